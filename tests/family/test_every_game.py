"""What holds in every relative, at every table, under seeded random play."""

from dataclasses import replace
from hashlib import sha256
from random import Random

import pytest

from pore import IllegalMoveError, RulesError
from pore.engine.calls import parse_move
from pore.engine.cards import ALL_CARDS
from pore.engine.events import Drew
from pore.family.events import Noted
from pore.family.game import new_relative
from tests.family.tables import TABLES, random_game

SEEDS = range(4)
every_table = pytest.mark.parametrize(("name", "players"), TABLES)


@every_table
def test_a_game_ends_and_only_then_has_a_score(name, players):
    for seed in SEEDS:
        *playing, last = random_game(name, players, seed)[0]
        assert all(game.score is None and game.legal_moves() for game in playing)
        assert len(last.score) == last.sides
        assert {last.score[side] for side in last.winners} == {max(last.score)}
        assert last.legal_moves() == ()
        with pytest.raises(IllegalMoveError):
            last.play("JC")


@every_table
def test_no_card_is_lost_or_doubled(name, players):
    for seed in SEEDS:
        for game in random_game(name, players, seed)[0]:
            piles = (*game.hands, game.stock, game.exposed, game.gone, game.trick.cards)
            cards = [card for pile in (*piles, [game.face_down]) for card in pile if card]
            assert sorted(cards) == sorted(game.variant.ranking.pack.cards)


@every_table
def test_moves_come_back_from_their_notation(name, players):
    for game in random_game(name, players, 0)[0]:
        moves = game.legal_moves()
        assert tuple(parse_move(str(move)) for move in moves) == moves
        assert len(set(map(str, moves))) == len(moves)


@every_table
def test_a_seed_and_its_moves_replay(name, players):
    games, moves = random_game(name, players, 1)
    game = new_relative(name, 1, players=players)
    for move, expected in zip(moves, games[1:], strict=True):
        game = game.play(str(move).lower())
        assert game == expected


@every_table
def test_a_view_is_the_same_whatever_the_hidden_cards(name, players):
    chance = Random(0)
    for game in random_game(name, players, 2)[0][::3]:
        for seat in range(players):
            assert _with_hidden_cards_swapped(game, seat, chance).view(seat) == game.view(seat)


def _with_hidden_cards_swapped(game, seat, chance):
    """Also in what the last move drew, showed or gave out of this seat's sight."""
    view = game.view(seat)
    seen = {card for cards in (*view.known, *(r.cards for r in view.reminders)) for card in cards}
    piles = [*game.hands[:seat], *game.hands[seat + 1 :], game.stock]
    if seat != game.leader and game.face_down:
        piles.append((game.face_down,))
    hidden = [card for pile in piles for card in pile if card not in seen]
    swap = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    def is_unseen(event):
        if isinstance(event, Drew):
            return event.seat != seat
        return isinstance(event, Noted) and seat not in (event.witnesses or (seat,))

    return replace(
        game,
        seed=game.seed + 1,
        hands=tuple(map(swapped, game.hands)),
        stock=swapped(game.stock),
        face_down=swap.get(game.face_down, game.face_down),
        sightings=tuple(s._replace(card=swap.get(s.card, s.card)) for s in game.sightings),
        counts_as=tuple((swap.get(card, card), best) for card, best in game.counts_as),
        risked=frozenset(),
        events=tuple(
            replace(e, cards=swapped(e.cards)) if is_unseen(e) else e for e in game.events
        ),
    )


@every_table
def test_what_a_seat_knows_of_another_hand_is_true(name, players):
    for game in random_game(name, players, 3)[0]:
        for cards, hand in zip(game.view(0).known, game.hands, strict=True):
            assert set(cards) <= {*hand, game.face_down}


@every_table
def test_a_card_that_cannot_be_played_has_a_reason_and_is_refused(name, players):
    for game in random_game(name, players, 0)[0][:-1]:
        view = game.view(game.to_move)
        if not view.question:
            played = {card for m in view.moves if hasattr(m, "barks") for card in m.cards}
            assert set(dict(view.refusals)) == set(view.hand) - played
        stranger = next(card for card in ALL_CARDS if card not in view.hand)
        with pytest.raises(IllegalMoveError):
            game.play(stranger)


@every_table
def test_a_single_deal_ends_with_that_deal(name, players):
    game, chance = new_relative(name, 5, players=players, single_deal=True), Random(0)
    while game.to_move is not None:
        game = game.play(chance.choice(game.legal_moves()))
    assert game.deal_number == 1
    assert game.winners


def test_a_seed_gives_the_same_cards_in_every_release():
    games = (new_relative(name, 7, players=players) for name, players in TABLES)
    text = " ".join(f"{game.dealer} {game.hands} {game.stock}" for game in games)
    assert sha256(text.encode()).hexdigest()[:12] == "2ff616dec64d"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "kaiserspiel"}, "kaiserspiel"),
        ({"game": "alkort", "players": 3}, "3"),
        ({"game": "brus", "seed": "x"}, "seed"),
    ],
)
def test_an_impossible_game_is_refused_with_its_cause(arguments, cause):
    with pytest.raises(RulesError, match=cause):
        new_relative(**arguments)
