"""Tricks that end the deal or the game, where the rules settle what a play is worth."""

from itertools import combinations

from pore.engine import scoring
from pore.engine.cards import Card
from pore.engine.plays import Play
from pore.engine.trick import Trick
from pore.engine.view import View

from .knowledge import seats_to_come, still_out, sure_side
from .standing import counter_worth, gain, seen_from


def final_counters(view: View, trick: Trick, side: int) -> int:
    """What `side` puts away if it ends the deal or the game by winning `trick`; else 0."""
    tricks = [count + trick.tricks * (each == side) for each, count in enumerate(view.tricks)]
    if scoring.deal_winner(tricks) is not None:
        return trick.counters + scoring.deal_counters(tricks)
    return trick.counters if trick.counters >= view.counters[side] else 0


def runs_out(view: View, trick: Trick, side: int) -> bool:
    """Whether `side` puts its last counter away if it wins `trick`."""
    return final_counters(view, trick, side) >= view.counters[side]


def surely_wins_game(view: View, trick: Trick) -> bool:
    """Whether the seat, having added its play, can win the game in this trick against any cards.

    A single deal is a game too.
    """
    own = view.rules.side_of(view.seat)
    if sure_side(view, trick) == own and _ends_game(view, trick):
        return True
    if not view.other_hand or len(seats_to_come(view)) < 2:
        return False
    # The person's other hand is still to play, after an opponent. A bark there only helps.
    out = still_out(view)
    return all(
        _other_hand_wins(view, trick.add(Play(answer)), out.difference(answer))
        for answer in combinations(out, len(trick.plays[0].cards))
    )


def _other_hand_wins(view: View, so_far: Trick, out: frozenset[Card]) -> bool:
    rules = view.rules
    return any(
        trick.winner is not None
        and rules.side_of(view.leader + trick.winner) == rules.side_of(view.seat)
        and _ends_game(view, trick)
        and (trick.is_complete or not trick.beaten_by(out))
        for trick in map(so_far.add, so_far.legal_plays(view.other_hand))
    )


def _ends_game(view: View, trick: Trick) -> bool:
    own = view.rules.side_of(view.seat)
    if view.rules.single_deal:
        return final_counters(view, trick, own) > 0
    return runs_out(view, trick, own)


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
