"""A side's chance of winning the deal after each play, from one seat's view.

A logistic mapping of `master`'s estimates and the score. `python -m benchmarks.coach` measures
it, and with --fit gives new weights, which are needed whenever `master` is retrained.
"""

from collections.abc import Iterator
from functools import cache
from math import exp, log

from pore.engine.cards import Card
from pore.engine.ranking import BARKERS
from pore.engine.rules import TRICKS_TO_WIN
from pore.engine.view import View

from .certainty import Fate, deal_fate
from .knowledge import seats_to_come, sure_side
from .master import DOUBT, Estimate, estimate
from .standing import seen_from

WEIGHTS = (0.02, -0.676, 0.802, 0.365, 1.133, 0.268, -1.031, -0.877, 0.084, -0.229, 0.018)
# These are rough chances of a trick that the seat does not head. The fitted weights make up for
# their error.
_PARTNER_HEADS, _PARTNER_TO_COME = 0.65, 0.3

Signs = tuple[float, ...]


def deal_chances(view: View) -> dict[tuple[Card, ...], float]:
    """Gives the chance of winning the deal after each play.

    Only a certainty is 0 or 1. The keys are the cards played, since a bark changes only the stake.
    """
    chances = {}
    for cards, signs in readings(view):
        if isinstance(signs, bool):
            chances[cards] = float(signs)
        else:
            log_odds = sum(weight * sign for weight, sign in zip(WEIGHTS, signs, strict=True))
            chances[cards] = min(1 - DOUBT, max(DOUBT, 1 / (1 + exp(-log_odds))))
    return chances


def readings(view: View) -> Iterator[tuple[tuple[Card, ...], Signs | bool]]:
    """Yields each play with the signs that its chance is computed from.

    If the play settles the deal, a boolean in their place says whether the deal is won.
    """
    for each in estimate(view):
        if not each.play.barks:
            fate = deal_fate(view, view.trick.add(each.play))
            yield each.play.cards, _signs(view, each) if fate is Fate.OPEN else fate is Fate.WON


def _signs(view: View, each: Estimate) -> Signs:
    own, size = view.side_of(view.seat), len(each.play.cards)
    ours, *theirs = seen_from(own, view.tricks)
    takes, head = _takes_trick(view, each), view.winning_side
    rivals = [(head - own) % view.sides] if head not in (None, own) else range(1, view.sides)
    lost = sum(_race(_plus((ours, *theirs), side, size)) for side in rivals) / len(rivals)
    race = takes * _race(_plus((ours, *theirs), 0, size)) + (1 - takes) * lost
    race = min(1 - DOUBT, max(DOUBT, race))
    is_three = view.sides == 3
    return (
        1,
        is_three,
        each.value,
        each.value * is_three,
        each.value * max(view.tricks) / TRICKS_TO_WIN,
        log(race / (1 - race)),
        # The network counts counters, some of which are not for winning the deal.
        view.trick.counters * (2 * takes - 1),
        sum(card in BARKERS for card in view.hand if card not in each.play.cards),
        (ours == 0) * (1 - takes) * max(theirs),
        (min(theirs) == 0) * takes * ours,
        takes,
    )


def _takes_trick(view: View, each: Estimate) -> float:
    own = view.side_of(view.seat)
    if each.holds is not None:
        return each.holds
    if (side := sure_side(view, view.trick.add(each.play))) is not None:
        return side == own
    if view.winning_side == own:
        return _PARTNER_HEADS
    is_partner_to_come = any(view.side_of(seat) == own for seat in seats_to_come(view))
    return _PARTNER_TO_COME if is_partner_to_come else 0


@cache
def _race(tricks: tuple[int, ...]) -> float:
    """Gives the first side's chance of the deal, if every trick went to a side at random."""
    if max(tricks) >= TRICKS_TO_WIN:
        return tricks[0] >= TRICKS_TO_WIN
    return sum(_race(_plus(tricks, side, 1)) for side in range(len(tricks))) / len(tricks)


def _plus(tricks: tuple[int, ...], side: int, count: int) -> tuple[int, ...]:
    return tuple(had + count if each == side else had for each, had in enumerate(tricks))
