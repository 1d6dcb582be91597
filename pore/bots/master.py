"""The strongest bot: a network values each legal move from the seat's view.

One network serves every table and house rule. A play that is sure to end the deal or the game is
valued from the rules instead, so the bot never passes up a sure win or walks into a sure loss.
"""

from collections.abc import Hashable
from math import tanh
from typing import NamedTuple

from pore.engine.duels import beaters
from pore.engine.errors import RulesError
from pore.engine.plays import Play
from pore.engine.protocol import AnyView
from pore.engine.trick import Trick
from pore.engine.view import View

from .certainty import Fate, ends_deal_anyway, game_fate
from .choices import own_moves
from .endings import final_counters, value_of
from .features import encode
from .knowledge import still_out, sure_side
from .steady import price

DOUBT = 0.01  # keeps an estimate from passing for a certainty


class Estimate(NamedTuple):
    play: Play
    value: float  # counters that the side can expect to gain on the others in the rest of the deal
    holds: float | None  # the chance that its side takes the trick; None unless it heads it
    fate: Fate  # of the game


class Master:
    def choose(self, view: AnyView) -> Play:
        if not isinstance(view, View):
            raise RulesError("master-plays-pore")
        return estimate(view)[0].play


def estimate(view: View) -> list[Estimate]:
    """Values every legal move, and gives the best first.

    What the rules settle is worked out, not estimated.
    """
    from . import network  # NumPy is slow to import, and most pages never need it

    moves, own = own_moves(view), view.rules.side_of(view.seat)
    outputs = network.evaluate(encode(view, moves), network.load())
    # An estimate must stay between the values of losing the game and of winning it.
    endings = [value_of(view, side, left) for side, left in enumerate(view.counters)]
    alike: dict[Hashable, float] = {}
    estimates = []
    for move, output in zip(moves, outputs, strict=True):
        trick = view.trick.add(move)
        side = sure_side(view, trick)
        value = _within(output[network.VALUE], min(endings), max(endings))
        if ends_deal_anyway(view, trick):
            if side is None:
                value = alike.setdefault(_contest(view, trick), value)
            else:
                value = value_of(view, side, final_counters(view, trick, side))
        if (fate := game_fate(view, trick)) is Fate.WON and not view.rules.single_deal:
            value = endings[own]
        holds = None
        if trick.last_play_wins:
            holds = 1.0 if side == own else _within(_chance(output[network.HOLDS]), 0, 1)
        estimates.append(Estimate(move, value, holds, fate))
    # Among equal plays, the one that spends least looks right to a learner.
    return sorted(estimates, key=lambda each: (-each.fate, -each.value, price(each.play)))


def _contest(view: View, trick: Trick) -> Hashable:
    """Sums up a deal's last trick by who heads it, the stake, and what could beat it."""
    unplayed = still_out(view).union(view.other_hand)
    head = trick.steps[trick.head].play.cards
    threats = [sorted(beaters(c, trick.seven_led, view.rules.chain) & unplayed) for c in head]
    return trick.head, trick.counters, tuple(sorted(map(tuple, threats)))


def _chance(log_odds: float) -> float:
    return 0.5 + tanh(log_odds / 2) / 2


def _within(value: float, least: float, most: float) -> float:
    return max(least + DOUBT, min(value, most - DOUBT))
