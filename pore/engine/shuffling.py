"""Chance from a seed, the same on every Python version and in every release.

Python promises a stable sequence only from `Random.random()`, so nothing else is used.
"""

import secrets
from collections.abc import Iterable
from random import Random

from .cards import Card
from .errors import RulesError


def checked_seed(seed: int | None) -> int:
    """Gives the seed as a whole number, or a random one if there is none."""
    if seed is not None and not hasattr(seed, "__index__"):
        raise RulesError("not-a-seed", value=seed)
    return secrets.randbits(48) if seed is None else int(seed)


def lot(seed: int, count: int) -> int:
    """Draws a number from `range(count)`, as the seed decides."""
    return int(Random(f"pore {seed} lot").random() * count)


def shuffled(cards: Iterable[Card], seed: int, deal: int, shuffle: int) -> tuple[Card, ...]:
    """Each shuffle has a stream of its own, so a deal does not depend on the ones before it."""
    random = Random(f"pore {seed} deal {deal} shuffle {shuffle}").random
    pile = list(cards)
    for last in range(len(pile) - 1, 0, -1):
        other = int(random() * (last + 1))
        pile[last], pile[other] = pile[other], pile[last]
    return tuple(pile)
