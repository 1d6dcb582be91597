"""The points that a trick can earn besides itself: for a risk or a dare, or for beating one."""

from collections.abc import Sequence

from pore.engine.cards import Card
from pore.engine.notation import parse_cards
from pore.engine.plays import Play
from pore.family.tricks import RelativeTrick
from pore.family.variants import VARIANTS

from .odds import Odds

_STRIKERS = frozenset(parse_cards("JC KH 3D"))  # the cards that can turn a stake round


def points_now(odds: Odds, trick: RelativeTrick) -> int:
    """Gives this side's points if `trick` ended as it stands.

    The opponents' points count as negative.
    """
    return _points(odds, trick, odds.view.order)


def points_expected(odds: Odds, play: Play) -> float:
    """Gives the points to expect from `play`, allowing that an opponent may yet strike it."""
    view, trick = odds.view, odds.after(play)
    if not (now := points_now(odds, trick)):
        return 0
    expected, played = float(now), view.order[: len(trick.steps)]
    padding = sorted(odds.out - _STRIKERS, key=odds.worth)[: trick.tricks - 1]
    opponents = {seat for seat in view.order[len(played) :] if view.side_of(seat) != odds.side}
    for card in sorted(odds.out & _STRIKERS) if len(padding) == trick.tricks - 1 else ():
        struck = trick.add(Play((card, *padding)))
        for seat in opponents:
            loss = min(0, _points(odds, struck, (*played, seat)) - now)
            expected += loss * odds.holds_one(seat, frozenset([card]))
    return expected


def _points(odds: Odds, trick: RelativeTrick, order: Sequence[int]) -> int:
    view = odds.view
    if not trick.steps:
        return 0
    sides = [view.side_of(seat) for seat in order]
    stake = VARIANTS[view.game].stake(trick, sides, _risked(odds, trick, order))
    if stake is None:
        return 0
    return stake.points if sides[stake.play] == odds.side else -stake.points


def _risked(odds: Odds, trick: RelativeTrick, order: Sequence[int]) -> frozenset[Card]:
    """Gives the cards of `trick` that ran a risk, as far as this seat can tell.

    It supposes that no other player holds the card that would make their own one safe.
    """
    view, risked = odds.view, set[Card]()
    for index, play in enumerate(trick.plays if view.are_risks_open else ()):
        before, held = trick.upto(index), view.hand if order[index] == view.seat else ()
        accounted = frozenset((*view.gone, *before.cards, *play.cards, *held))
        risked.update(VARIANTS[view.game].risks(before, play, accounted))
    return frozenset(risked)
