"""What `master` plays for: counters, and with them the game.

Early on, every counter is worth the same. Near the end, one that wins or loses the game is
worth several others.
"""

from functools import cache
from math import exp, sqrt

WIN = 16  # what winning the game is worth beside the score, in counters


@cache
def standing(left: tuple[int, ...], single_deal: bool) -> float:
    """Scores how well a side stands. `left` holds every side's counters, its own first."""
    own, *others = left
    lead = sum(others) / len(others) - own
    return lead if single_deal else lead + WIN * _chance_to_win(left)


@cache
def gain(left: tuple[int, ...], side: int, count: int, single_deal: bool) -> float:
    """Gives the change in the first side's standing when `side` puts `count` counters away."""
    after = tuple(max(0, n - count) if each == side else n for each, n in enumerate(left))
    return standing(after, single_deal) - standing(left, single_deal)


@cache
def counter_worth(left: tuple[int, ...], single_deal: bool) -> float:
    """Gives the standing that the next counter is worth, which is the network's unit."""
    return sum(abs(gain(left, side, 1, single_deal)) for side in range(len(left))) / 2


def seen_from(side: int, by_side: tuple[int, ...]) -> tuple[int, ...]:
    return by_side[side:] + by_side[:side]


def _chance_to_win(left: tuple[int, ...]) -> float:
    if 0 in left:
        return float(left[0] == 0)
    # The game is a race, in which a lead counts for less the further there is to go.
    spread = sqrt(sum(left) / len(left))
    odds = [exp(-count / spread) for count in left]
    return odds[0] / sum(odds)
