"""What a deal and a game are worth. All sequences are by side."""

from collections.abc import Sequence

from .errors import RulesError
from .rules import TRICKS_TO_WIN, Rules


def deal_winner(tricks: Sequence[int]) -> int | None:
    return next((side for side, count in enumerate(tricks) if count >= TRICKS_TO_WIN), None)


def in_the_forest(tricks: Sequence[int]) -> tuple[int, ...]:
    """Gives the sides that ended a deal without a trick."""
    return tuple(side for side, count in enumerate(tricks) if count == 0)


def deal_counters(tricks: Sequence[int]) -> int:
    """Tells how many counters the winner of a finished deal puts away."""
    if sum(count >= TRICKS_TO_WIN for count in tricks) != 1:
        raise RulesError("deal-end")
    return 2 if in_the_forest(tricks) else 1


def final_score(rules: Rules, counters: Sequence[int]) -> tuple[int, ...]:
    """Gives the points for a game that ended with these counters left."""
    if rules.single_deal:
        return tuple(rules.counters - left for left in counters)
    if list(counters).count(0) != 1:
        raise RulesError("game-end")
    return tuple(
        sum(counters) if left == 0 else -left if rules.minus_points else 0 for left in counters
    )
