"""The strongest bot: a network values each legal move from the seat's view."""

from math import tanh
from typing import NamedTuple

from pore.engine import scoring
from pore.engine.plays import Play
from pore.engine.trick import Trick
from pore.engine.view import View

from .choices import own_moves
from .features import encode
from .knowledge import sure_side
from .standing import counter_worth, gain, seen_from
from .steady import price

DOUBT = 0.01  # keeps an estimate from passing for a certainty


class Estimate(NamedTuple):
    play: Play
    value: float  # counters that the side can expect to gain on the others in the rest of the deal
    holds: float | None  # the chance that its side takes the trick; None unless it heads it


class Master:
    def choose(self, view: View) -> Play:
        return estimate(view)[0].play


def estimate(view: View) -> list[Estimate]:
    """Every legal move, the best first. What the rules settle is worked out, not estimated."""
    from . import network  # NumPy is slow to import, and most pages never need it

    moves, own = own_moves(view), view.rules.side_of(view.seat)
    # No hope is as good as winning the game, and no fear as bad as losing it.
    endings = [_value(view, side, left) for side, left in enumerate(view.counters)]
    estimates = []
    outputs = network.evaluate(encode(view, moves), network.load())
    for move, output in zip(moves, outputs, strict=True):
        trick = view.trick.add(move)
        side = sure_side(view, trick)
        if side is not None and (count := final_counters(view, trick, side)):
            value = _value(view, side, count)
        else:
            value = _within(output[network.VALUE], min(endings), max(endings))
        if trick.winner != len(view.trick.steps):
            holds = None
        else:
            holds = 1.0 if side == own else _within(0.5 + tanh(output[network.HOLDS] / 2) / 2, 0, 1)
        estimates.append(Estimate(move, value, holds))
    # Of equal plays, the one that spends least looks right to a learner.
    return sorted(estimates, key=lambda each: (-each.value, -each.play.barks, price(each.play)))


def final_counters(view: View, trick: Trick, side: int) -> int:
    """What `side` puts away if it ends the deal or the game by winning `trick`; else 0."""
    tricks = [count + trick.tricks * (each == side) for each, count in enumerate(view.tricks)]
    if scoring.deal_winner(tricks) is not None:
        return trick.counters + scoring.deal_counters(tricks)
    return trick.counters if trick.counters >= view.counters[side] else 0


def _value(view: View, side: int, count: int) -> float:
    """What it is worth to the seat that `side` puts `count` counters away."""
    rules, own = view.rules, view.rules.side_of(view.seat)
    left = seen_from(own, view.counters)
    change = gain(left, (side - own) % rules.sides, count, rules.single_deal)
    return change / counter_worth(left, rules.single_deal)


def _within(value: float, least: float, most: float) -> float:
    return max(least + DOUBT, min(value, most - DOUBT))
