"""Tricks that end the deal or the game, where the rules settle what a play is worth."""

from pore.engine import scoring
from pore.engine.trick import Trick
from pore.engine.view import View

from .knowledge import seats_to_come, sure_side
from .standing import counter_worth, gain, seen_from


def final_counters(view: View, trick: Trick, side: int) -> int:
    """What `side` puts away if it ends the deal or the game by winning `trick`; else 0."""
    tricks = [count + trick.tricks * (each == side) for each, count in enumerate(view.tricks)]
    if scoring.deal_winner(tricks) is not None:
        return trick.counters + scoring.deal_counters(tricks)
    return trick.counters if trick.counters >= view.counters[side] else 0


def is_last_trick(view: View, trick: Trick) -> bool:
    """Whether `trick` ends the deal whoever takes it, so that the cards kept do not matter."""
    if trick.winner is None:
        return False
    rivals = seats_to_come(view) if sure_side(view, trick) is None else []
    sides = {view.rules.side_of(seat) for seat in (view.leader + trick.winner, *rivals)}
    return all(final_counters(view, trick, side) for side in sides)


def value_of(view: View, side: int, count: int) -> float:
    """What it is worth to the seat that `side` puts `count` counters away."""
    rules, own = view.rules, view.rules.side_of(view.seat)
    left = seen_from(own, view.counters)
    change = gain(left, (side - own) % rules.sides, count, rules.single_deal)
    return change / counter_worth(left, rules.single_deal)
