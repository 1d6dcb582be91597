"""Hands and plays as bit masks, for searches that visit too many positions for `Game`.

What beats what is asked of the judge's `beaters`, so no ranking is repeated here.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations, permutations

from .cards import Card
from .duels import beaters
from .ranking import PACK, POWER, SEVENS
from .rules import HAND_SIZE

BIT = {card: 1 << place for place, card in enumerate(PACK)}
_CARD = {bit: card for card, bit in BIT.items()}


def mask_of(cards: Iterable[Card]) -> int:
    return sum([BIT[card] for card in cards])


SEVEN_BITS = mask_of(SEVENS)
POWER_BITS = mask_of(card for card in PACK if POWER[card])


def cards_in(mask: int) -> list[Card]:
    cards = []
    while mask:
        cards.append(_CARD[lowest := mask & -mask])
        mask ^= lowest
    return cards


@cache
def plays_in(hand: int, size: int) -> tuple[int, ...]:
    """Gives the plays of `size` cards, or the leads if `size` is 0, with the strongest first."""
    cards = sorted(cards_in(hand), key=POWER.__getitem__, reverse=True)
    return tuple(
        mask_of(play)
        for count in ([size] if size else range(HAND_SIZE, 0, -1))
        for play in combinations(cards, count)
        if size or all(card.rank is play[0].rank for card in play)
    )


@lru_cache(maxsize=1 << 16)
def takes_over(play: int, head: int, seven_led: bool, chain: bool) -> bool:
    stronger = [beaters(card, seven_led, chain) for card in cards_in(head)]
    orders = permutations(cards_in(play))
    return any(all(map(frozenset.__contains__, stronger, order)) for order in orders)


def can_score(head: int, seven_led: bool, worthless_sets_score: bool) -> bool:
    """Tells whether the play that heads a finished trick wins it. If not, the trick is void."""
    return bool(seven_led or head & POWER_BITS or (worthless_sets_score and head & (head - 1)))
