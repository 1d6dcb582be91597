"""`steady`'s search in Bräus, held to the engine."""

from random import Random

import pytest

from pore import make_bot
from pore.bots.relatives.odds import Odds
from pore.bots.relatives.playouts import Layout, play_out
from pore.bots.relatives.search import imagine
from pore.engine.notation import parse_cards
from pore.engine.ranking import SEVENS
from pore.family.game import new_relative
from pore.family.variants.braus import OUTCOME_CARD
from tests.family.tables import dealt, random_game

RANKED = parse_cards("JC 8S KH 9C 9S 9H 9D AC AS AH AD JS JH JD 6C 6S 6H 6D")
BITS = {card: 1 << place for place, card in enumerate(reversed(RANKED))}


def as_bits(cards):
    return sum(BITS.get(card, 0) for card in cards)


def open_layout(game):
    seat = game.to_move
    hands = [game.hands[each] for each in game.clockwise_from(seat)]
    return Layout(
        hands=list(map(as_bits, hands)),
        sevens=[sum(card in SEVENS for card in hand) for hand in hands],
        outcome_side=(game.holder_of(OUTCOME_CARD) - seat) % 2,
        tricks=(game.tricks[seat % 2], game.tricks[1 - seat % 2]),
        tricks_to_win=6,
        later=game.seats - len(game.trick.steps) - 1,
    )


def usual_move(game, side):
    """The lowest card, but `side` prefers one that nobody can beat, unless it plays last."""
    seat, moves = game.to_move, sorted(game.legal_moves(), key=lambda move: as_bits(move.cards))
    others = sum(as_bits(hand) for each, hand in enumerate(game.hands) if each != seat)
    sure = [move for move in moves if as_bits(move.cards) > others]
    return (sure if sure and seat % 2 == side and not game.trick.is_last_turn else moves)[0]


def test_a_playout_scores_as_the_engine_does():
    results = set()
    for seed in range(120):
        game = new_relative("braus", seed, players=6 if seed % 2 else 4, single_deal=True)
        while len(game.legal_moves()) == 1:
            game = game.play(game.legal_moves()[0])
        if game.score:
            continue
        side, move = game.to_move % 2, Random(seed).choice(game.legal_moves())
        strokes = play_out(open_layout(game), as_bits(move.cards), lambda: 0)
        game = game.play(move)
        while not game.score:
            game = game.play(usual_move(game, side))
        assert strokes == game.points[side] - game.points[1 - side]
        results.add(strokes)
    assert results == {-2, -1, 0, 1, 2}


@pytest.mark.parametrize("players", [4, 6])
def test_imagined_hands_fit_the_view(players):
    for game in random_game("braus", players, 0)[0][:-1:3]:
        view, real = game.view(game.to_move), open_layout(game)
        for layout in imagine(Odds(view), BITS, 2, Random(0).random):
            assert (layout.hands[0], layout.sevens[0]) == (real.hands[0], real.sevens[0])
            assert (layout.tricks, layout.later) == (real.tricks, real.later)
            assert sum(layout.hands) == sum(real.hands)
            for turn, seat in enumerate(game.clockwise_from(view.seat)):
                lacks = view.lacks[seat] if view.lacks else ()
                assert not layout.hands[turn] & as_bits(lacks)
                assert not (layout.sevens[turn] and SEVENS[0] in lacks)
                assert layout.hands[turn].bit_count() + layout.sevens[turn] <= view.hand_sizes[seat]


def test_steady_takes_the_trick_that_decides_the_deal():
    gone = " ".join(str(card) for card in RANKED if str(card) not in "JC 9S AD 6D")
    game = dealt("braus", "JC 6D/9S QH/QD QC/AD KC", gone=gone, taken=(5, 5, 0, 0))
    assert str(make_bot("steady").choose(game.view(0))) == "JC"
