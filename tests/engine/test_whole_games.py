"""Seeded random games at every table, under every combination of house rules."""

import hashlib
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from pore import Rules, events, new_game, parse_play, parse_trick
from pore.engine.notation import write_trick
from pore.engine.ranking import PACK
from pore.engine.rules import TABLES

EVERY_RULES = [
    Rules(table, chain, sets, barks)
    for table, chain, sets, barks in product(TABLES, *[(False, True)] * 3)
    if not chain or TABLES[table].seats == 4
]
SEEDS = range(6)
MOVES_IN_A_VERY_LONG_GAME = 3000


def random_game(rules, seed):
    chance, game = Random(seed), new_game(rules, seed)
    for _ in range(MOVES_IN_A_VERY_LONG_GAME):
        yield game
        if game.to_move is None:
            return
        moves = game.legal_moves()
        game = game.play(moves[int(chance.random() * len(moves))])
    pytest.fail(f"seed {seed} did not end")


@pytest.fixture(scope="module", params=EVERY_RULES, ids=repr)
def games(request):
    return [list(random_game(request.param, seed)) for seed in SEEDS]


@pytest.fixture
def positions(games):
    return [position for game in games for position in game]


def test_all_36_cards_are_accounted_for(positions):
    for game in positions:
        played = [play.cards for play in game.trick.plays]
        piles = [*game.hands, *game.won, *played, game.stock, game.discards]
        assert sorted(card for pile in piles for card in pile) == sorted(PACK)


def test_every_trick_starts_with_full_hands(positions):
    for game in positions:
        if game.to_move is not None and not game.trick.steps:
            assert [len(hand) for hand in game.hands] == [3] * game.rules.seats


def test_each_trick_won_is_a_card_in_front_of_its_side(positions):
    for game in positions:
        sides = game.rules.sides
        assert game.tricks == tuple(sum(map(len, game.won[s::sides])) for s in range(sides))


def test_the_game_ends_when_one_side_has_put_away_twelve(games):
    for game in games:
        last = game[-1]
        earned = [0] * last.rules.sides
        for event in (event for position in game for event in position.events):
            if isinstance(event, events.CountersPutAway):
                earned[event.side] += event.count
        assert last.counters == tuple(max(0, 12 - count) for count in earned)
        assert [side for side, left in enumerate(last.counters) if left == 0] == [last.winner]
        assert last.score[last.winner] == sum(last.counters)


def test_a_view_is_the_same_however_the_hidden_cards_lie(positions):
    chance = Random(0)
    for game in positions[::3]:
        for seat in range(game.rules.seats):
            known = {seat, (seat + 2) % 4} if game.rules.table == "two-double" else {seat}
            hidden = [c for s, hand in enumerate(game.hands) if s not in known for c in hand]
            hidden += game.stock
            chance.shuffle(hidden)
            hands = tuple(
                hand if s in known else tuple(hidden.pop() for _ in hand)
                for s, hand in enumerate(game.hands)
            )
            other = replace(game, hands=hands, stock=tuple(hidden), seed=-1)
            assert other.view(seat) == game.view(seat)


def test_notation_round_trips(positions):
    for game in positions[::3]:
        assert parse_trick(str(game.trick)) == game.trick.plays
        for move in game.legal_moves():
            assert parse_play(str(move)) == move
            assert game.play(str(move)) == game.play(move)


def test_only_two_double_shows_a_second_hand():
    game = new_game(Rules("two-double"), seed=1)
    assert game.view(1).other_hand == game.hands[3]
    assert new_game(Rules("four"), seed=1).view(1).other_hand == ()


def test_a_seed_gives_the_cards_that_it_always_gave():
    # Stored games hold a seed and moves, so these values may never change.
    game = new_game(Rules(), seed=7)
    assert (game.dealer, write_trick(game.hands[0])) == (3, "8H 6C 5D")
    positions = [p for table in TABLES for p in random_game(Rules(table), 7)]
    assert any(isinstance(e, events.Reshuffled) for p in positions for e in p.events)
    stocks = "\n".join(write_trick(position.stock) for position in positions)
    assert hashlib.sha256(stocks.encode()).hexdigest()[:16] == "efa32eafdcf5fa6a"
