"""What a trick is worth to the side that ends the deal or the game with it."""

from pore.engine import scoring
from pore.engine.trick import Trick
from pore.engine.view import View

from .standing import counter_worth, gain, seen_from


def tricks_after(view: View, trick: Trick, side: int | None) -> list[int]:
    """Gives every side's tricks once `side` has taken `trick`. A side of None means void."""
    size = len(trick.steps[0].play.cards)
    return [count + size if each == side else count for each, count in enumerate(view.tricks)]


def takes_deal(view: View, trick: Trick, side: int) -> bool:
    """Tells whether `side` has its fifth trick if it wins `trick`."""
    return scoring.deal_winner(tricks_after(view, trick, side)) is not None


def final_counters(view: View, trick: Trick, side: int) -> int:
    """Gives the counters that `side` puts away if winning `trick` ends the deal or the game.

    If it ends neither, the result is 0.
    """
    if takes_deal(view, trick, side):
        return trick.counters + scoring.deal_counters(tricks_after(view, trick, side))
    return trick.counters if trick.counters >= view.counters[side] else 0


def runs_out(view: View, trick: Trick, side: int) -> bool:
    """Tells whether `side` puts its last counter away if it wins `trick`."""
    return final_counters(view, trick, side) >= view.counters[side]


def stake_to_win_game(view: View, trick: Trick, side: int) -> int:
    """Gives the least stake with which `side` wins the game by winning `trick`.

    A single deal is a game too.
    """
    if not takes_deal(view, trick, side):
        return view.counters[side]
    if view.rules.single_deal:
        return 0
    return view.counters[side] - scoring.deal_counters(tricks_after(view, trick, side))


def value_of(view: View, side: int, count: int) -> float:
    """Tells what it is worth to the seat that `side` puts `count` counters away."""
    rules, own = view.rules, view.rules.side_of(view.seat)
    left = seen_from(own, view.counters)
    change = gain(left, (side - own) % rules.sides, count, rules.single_deal)
    return change / counter_worth(left, rules.single_deal)
