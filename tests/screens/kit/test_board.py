from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from pore.engine.events import Drew
from pore.engine.notation import parse_cards, parse_play
from pore.engine.plays import Play
from pore.engine.protocol import Figure
from pore.engine.rules import TABLES, Rules
from pore.language.words import words_in
from pore.play.moments import Moment, Viewpoint, ends_trick
from pore.screens.kit.blocks import as_json
from pore.screens.kit.board import Board
from pore.screens.kit.cards import Painter
from pore.screens.kit.commentary import commentary
from pore.screens.kit.guide import GUIDES
from pore.screens.pages.table.retry import TryMove
from tests.seated import random_record
from tests.tab import blocks_in

WORDS = words_in("en")


def drawn(game, before, you):
    moment = Moment(game, before, Viewpoint(you=you))
    board = Board(Painter(WORDS, badges=True), moment, TryMove, shows_won=True)
    aids = board.guide.tracker(board.seat_in_hand), list(board.guide.tips(()).values())
    return as_json([board.score(), *board.draw(), commentary(WORDS, moment), *aids])


def moments(table):
    record = random_record(Rules(table, counters=3), 5)
    for count, game in enumerate(record.games()):
        yield game, None
        if ends_trick(record, count):
            yield game, record.after(count - 1)


def with_other_secrets(game, you, chance):
    known = game.seats_held_with(you)
    hidden = [c for s, hand in enumerate(game.hands) if s not in known for c in hand]
    hidden += game.stock
    chance.shuffle(hidden)
    hands = tuple(
        hand if seat in known else tuple(hidden.pop() for _ in hand)
        for seat, hand in enumerate(game.hands)
    )
    events = tuple(
        Drew(e.seat, hands[e.seat][: len(e.cards)])
        if isinstance(e, Drew) and e.seat not in known
        else e
        for e in game.events
    )
    return replace(game, hands=hands, stock=tuple(hidden), seed=game.seed + 1, events=events)


def styled(block, style):
    return [each for each in blocks_in(block) if style in each.get("style", "").split()]


def texts(block, style):
    return [each["text"] for each in styled(block, style)]


@pytest.mark.parametrize("table", TABLES)
def test_nothing_drawn_depends_on_the_seed_or_on_hidden_cards(table):
    chance = Random(0)
    for game, before in moments(table):
        for you in range(game.seats):
            other = with_other_secrets(game, you, chance)
            assert other.view(you) == game.view(you)
            earlier = before and with_other_secrets(before, you, chance)
            assert drawn(other, earlier, you) == drawn(game, before, you)


@pytest.mark.parametrize("table", TABLES)
def test_any_seat_as_you_sees_what_seat_0_would_in_its_place(table):
    for game, before in moments(table):
        for you in range(1, game.seats):
            if before:
                ended = Moment(game, before).ended
                is_yours = ended.winner in game.seats_held_with(you)
                headline = texts(drawn(game, before, you)[3], "note-title")[0]
                assert headline.startswith("You won") == is_yours
            elif game.to_move is not None:
                score, felt, _, said, *aids = drawn(game, None, you)
                first = drawn(turned(game, you), None, 0)
                assert [score, said, *aids] == [first[0], *first[3:]]
                assert unanchored(felt) == unanchored(first[1])


def turned(game, you):
    def by(items, first):
        return items[first:] + items[:first]

    return replace(
        game,
        hands=by(game.hands, you),
        won=by(game.won, you),
        tricks=by(game.tricks, game.side_of(you)),
        counters=by(game.counters, game.side_of(you)),
        dealer=(game.dealer - you) % game.seats,
        leader=(game.leader - you) % game.seats,
    )


def unanchored(felt):
    """Anchors go by a seat's number."""
    unseen = ("anchor", "origin", "exit", "children")
    return [{k: v for k, v in block.items() if k not in unseen} for block in blocks_in(felt)]


@pytest.fixture
def other_game(monkeypatch):
    """A board for a game that has nothing of Pore's but the protocol."""
    guide = SimpleNamespace(
        painter=lambda badges=False: Painter(WORDS),
        piles=dict,
        move_name=str.upper,
        refusals=dict,
        known=lambda seat: (),
        won=lambda seat: (),
        chips=int,
        cues=list,
    )
    monkeypatch.setitem(GUIDES, "other", lambda *given: guide)

    def board(seats, order, plays=(), moves=(), face_down=False):
        view = SimpleNamespace(
            game="other",
            seat=0,
            seats=seats,
            sides=2,
            side_of=lambda seat: seat % 2,
            seats_held_with=lambda seat: [seat],
            to_move=0,
            is_automatic=False,
            legal_moves=lambda: moves,
            hand=parse_cards("JC KH 8S 9D 9C AS AH QD 6C"),
            hand_sizes=(9,) * seats,
            dealer=1,
            order=order,
            trick=SimpleNamespace(plays=plays, winner=0 if plays else None, is_complete=False),
            face_down=face_down,
            tricks=(2, 0),
            tricks_to_win=0,
            standing=((Figure("point", 3),), ()),
        )
        game = SimpleNamespace(**vars(view), view=lambda seat: view)
        return Board(Painter(WORDS), Moment(game), TryMove)

    return board


def test_a_seat_may_play_twice_to_a_trick_or_pass(other_game):
    felt = as_json(other_game(2, (0, 1, 1, 0), (parse_play("7D"), Play(()))).draw()[0])
    [near], [far] = styled(felt, "near"), styled(felt, "far")
    assert texts(near, "order") == ["1", "4"]
    assert texts(far, "order") == ["2", "3"]
    assert "\N{EN DASH}" in texts(far, "body")


def test_only_legal_cards_are_tapped_and_a_call_is_a_button(other_game):
    board = other_game(2, (0, 1), moves=(parse_play("KH"), "seize"))
    [hand] = styled(as_json(board.draw()[0]), "hand")
    assert [face["action"] for face in hand["children"] if "action" in face] == [["try", "KH"]]
    assert [(call.label, call.action) for call in board.calls()] == [("SEIZE", TryMove("seize"))]


def test_six_seats_a_face_down_lead_and_a_games_own_figures(other_game):
    board = other_game(6, (1, 2, 3, 4, 5, 0), face_down=True)
    felt = as_json(board.draw()[0])
    assert len(set(texts(felt, "seat-name"))) == 6
    [lead] = [place for place in styled(felt, "place") if place.get("label") == "South-west"]
    assert [block["card"] for block in blocks_in(lead) if "card" in block] == ["back"]
    assert texts(as_json(board.score()), "small") == ["2 tricks", "3 points", "0 tricks"]
