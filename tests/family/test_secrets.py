"""What a seat is shown, and when, does not depend on what it may not know."""

from collections import defaultdict
from dataclasses import fields, is_dataclass, replace
from random import Random

import pytest

from pore.engine.cards import Card
from pore.engine.notation import parse_card
from pore.engine.shuffling import shuffled
from pore.family.game import new_relative
from tests.family.tables import TABLES, after, at_deal, moves_of, random_game

every_table = pytest.mark.parametrize(("name", "players"), TABLES)


def cards_in(value):
    if isinstance(value, Card):
        return {value}
    if is_dataclass(value):
        value = tuple(getattr(value, field.name) for field in fields(value))
    return set().union(*map(cards_in, value)) if isinstance(value, tuple) else set()


def redealt(game, swap, monkeypatch):
    def pack(*arguments):
        return tuple(swap.get(card, card) for card in shuffled(*arguments))

    monkeypatch.setattr("pore.family.variant.shuffled", pack)
    return game.variant.deal(replace(game, deal_number=game.deal_number - 1, ask=None, events=()))


def leaks(name, players, monkeypatch, *, asks_everyone):
    """Plays the start of each deal twice, the second time with the unseen cards shuffled."""
    chance, found, compared = Random(0), [], 0
    whole = random_game(name, players, 0, asks_everyone)[0][:-1]
    for start in [*{game.deal_number: game for game in reversed(whole)}.values()] * 3:
        seat, games, moves = chance.randrange(players), [redealt(start, {}, monkeypatch)], []
        while len(moves) < 12 and games[-1].to_move is not None:
            moves.append(chance.choice(games[-1].legal_moves()))
            games.append(games[-1].play(moves[-1]))
        seen = cards_in(tuple(game.view(seat) for game in games))
        unseen = sorted(start.variant.ranking.pack.cards - seen)
        swap = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
        twin = redealt(start, swap, monkeypatch)
        if twin.hands[seat] != games[0].hands[seat]:
            continue  # One of the two shuffles had to be done again.
        for game, move, following in zip(games, moves, games[1:], strict=False):
            if twin.view(seat).events != game.view(seat).events or _is_forced(game, twin):
                break  # The rules themselves have shown the difference, or are about to.
            compared += 1
            if (twin.to_move, twin.view(seat)) != (game.to_move, game.view(seat)):
                found.append(game)
                break
            outcomes = map(twin.play, sorted(twin.legal_moves(), key=lambda m: m != move))
            told = following.view(seat).events
            if not (twin := next((g for g in outcomes if g.view(seat).events == told), None)):
                assert told  # A move that shows nothing is open to any hand.
                break
    assert compared
    return found


def _is_forced(*games):
    return any(game.variant.is_automatic(game) for game in games)


@every_table
def test_among_people_nothing_shown_depends_on_an_unseen_card(name, players, monkeypatch):
    assert not leaks(name, players, monkeypatch, asks_everyone=True)


def test_that_check_notices_a_question_put_to_one_seat_only(monkeypatch):
    assert leaks("knuffeln", 4, monkeypatch, asks_everyone=False)


@every_table
def test_moves_that_are_told_alike_look_alike(name, players):
    for game in random_game(name, players, 1, True)[0][:200]:
        calls = [move for move in game.legal_moves() if not hasattr(move, "barks")]
        outcomes = [game.play(call) for call in calls]
        for seat in set(range(players)) - {game.to_move}:
            views = defaultdict(set)
            for outcome in outcomes:
                if not outcome.variant.is_automatic(outcome):
                    views[outcome.view(seat).events].add(outcome.view(seat))
            assert all(len(alike) == 1 for alike in views.values())


@every_table
def test_among_people_whoever_is_on_turn_has_a_move_and_no_quick_answer_tells(name, players):
    for game in random_game(name, players, 1, True)[0][:-1]:
        assert {game.view(seat).to_move for seat in range(players)} == {game.to_move}
        view = game.view(game.to_move)
        assert view.moves
        assert not view.is_automatic or view.question in ("", "seize-lead")


def test_a_bought_card_stays_known_while_the_lead_lies_face_down():
    game = after(new_relative("knuffeln", 1), "trade 10C+JC, trade 10H+9H")
    bought, opponent = parse_card("9H"), game.order[1]
    assert bought in game.view(opponent).known[game.leader]
    turns = [move for move in moves_of(game) if move.startswith("turn")]
    assert len({game.play(turn).view(opponent) for turn in turns}) == 1
    assert bought not in after(game, "turn 9H, look").view(opponent).known[game.leader]


@pytest.mark.parametrize(
    ("name", "stock", "hands", "twin_hands", "moves", "twin_moves"),
    [
        ("alkort", "9C", "AC/3C/JC/JD", "AC/AS/JC/JD", "ready, pass, ready", "ready, ready, ready"),
        ("bruus", "9C", "AC/6C 6S 6D/JC/JD", "AC/6C 6S 7D/JC/JD", "claim, pass", "claim, claim"),
        (  # The last chance of a trader, and then a stock with or without stikkar.
            "styrivolt",
            "7H AH 3S 7C",
            "QC/5H/JC/JD",
            "QC/4D/JC/JD",
            "take, pass, ready, ready, pick 7H, keep",
            "take, ready, ready, ready, pick 7H, keep",
        ),
    ],
)
def test_a_rare_choice_leaves_no_trace(name, stock, hands, twin_hands, moves, twin_moves):
    game, twin = (at_deal(name, each, stock, asks_everyone=True) for each in (hands, twin_hands))
    for move, twin_move in zip(moves.split(","), twin_moves.split(","), strict=True):
        game, twin = game.play(move), twin.play(twin_move)
        assert game.view(2) == twin.view(2)


def test_nobody_sees_whether_the_stock_that_was_taken_had_stikkar():
    games = [
        at_deal("styrivolt", "QC/QD/JC/JD", f"3H 3S 7C {card}", asks_everyone=True).play("take")
        for card in ("2H", "KD")
    ]
    assert [moves_of(game) for game in games] == [["ready"], ["keep", "swap-back", "keep-both"]]
    assert games[0].view(1) == games[1].view(1)
    assert games[0].play("ready").view(1) == games[1].play("keep").view(1)


def test_in_bruus_the_answer_given_at_the_deal_decides_whether_the_lead_is_seized():
    game = at_deal("bruus", "AC AS 7C/6C 6S 6D/JC 9C 9S/JD QD QS", "9D", asks_everyone=True)
    seizing = after(game, "pass, claim, claim, pass")
    assert (seizing.to_move, seizing.view(1).is_automatic) == (1, True)
    assert seizing.play(*seizing.legal_moves()).leader == 1
    assert after(game, "claim, pass, claim, claim").ask is None
