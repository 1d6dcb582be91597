"""Chance from a seed, the same on every Python version and in every release.

Python promises a stable sequence only from `Random.random()`, so nothing else is used.
"""

from collections.abc import Iterable
from random import Random

from .cards import Card


def lot(seed: int, count: int) -> int:
    """One of range(count)."""
    return int(Random(f"pore {seed} lot").random() * count)


def shuffled(cards: Iterable[Card], seed: int, deal: int, shuffle: int) -> tuple[Card, ...]:
    """Each shuffle has a stream of its own, so a deal does not depend on the ones before it."""
    random = Random(f"pore {seed} deal {deal} shuffle {shuffle}").random
    pile = list(cards)
    for last in range(len(pile) - 1, 0, -1):
        other = int(random() * (last + 1))
        pile[last], pile[other] = pile[other], pile[last]
    return tuple(pile)
