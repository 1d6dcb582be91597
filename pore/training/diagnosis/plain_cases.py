"""Each rule of the ranking at its plainest: the cards that it is about, and idle ones.

A false belief is often partial. Someone may let a trump beat a led seven, and yet be reminded of
the rule by a K♣ in the trick, so a busy trick that is answered right proves little.
"""

from functools import cache
from itertools import permutations
from random import Random
from typing import NamedTuple

from pore.engine.cards import Card
from pore.engine.notation import parse_cards
from pore.engine.ranking import PACK

FIRST_CASE = "a trump on a led seven"
_IDLE = parse_cards("5C 5S 5H 5D 8C 8H 8D")
_SEVEN = "7C 7S 7H 7D"
_SIX = "6C 6S 6H 6D"
_SIZE = 4
_DRAWS = 60  # of each case


class _PlainCase(NamedTuple):
    """Describes a trick by strings of cards, from each of which one is drawn.

    The `others` follow the lead in any order.
    """

    lead: str
    others: tuple[str, ...]


_CASES = {
    FIRST_CASE: _PlainCase(_SEVEN, ("JC KH 8S",)),
    "a higher seven and the wrong black king": _PlainCase("7H 7D", ("7C 7S", "KS")),
    "the seven-feller": _PlainCase(_SEVEN, ("KC",)),
    "a seven that is not led": _PlainCase("5C 5S QH QD", (_SIX, _SEVEN)),
    "no seven to fell": _PlainCase(_SIX, ("KC",)),
    "a nine and an ace": _PlainCase("AC AS", ("9H 9D",)),
    "two aces and a jack": _PlainCase("JS JH JD", ("AC", "AS AH AD")),
    "nothing of worth": _PlainCase("5C 5S 5H 5D", ("QC QS QH QD KD",)),
    "the lowest trump": _PlainCase("9C 9S 9H 9D", ("8S",)),
    "the middle trump": _PlainCase("9C 9S 9H 9D", ("KH",)),
    "the highest trump": _PlainCase("KH", ("JC",)),
}


@cache
def plain_tricks() -> dict[tuple[Card, ...], str]:
    """Gives a fixed pool of tricks, each with the name of its case."""
    chance = Random("plain cases")
    return {_drawn(case, chance): name for name, case in _CASES.items() for _ in range(_DRAWS)}


@cache
def duel_tricks() -> list[tuple[Card, ...]]:
    """Gives a trick for every pair of cards, filled up with idle ones.

    These tell apart the beliefs that miss the same case.
    """
    chance = Random("duels")
    pairs = permutations((card for card in PACK if card not in _IDLE), 2)
    return [_among_idle(lead, [other], chance) for lead, other in pairs]


def _drawn(case: _PlainCase, chance: Random) -> tuple[Card, ...]:
    lead, *others = (chance.choice(parse_cards(cards)) for cards in (case.lead, *case.others))
    return _among_idle(lead, others, chance)


def _among_idle(lead: Card, others: list[Card], chance: Random) -> tuple[Card, ...]:
    idle = chance.sample([card for card in _IDLE if card != lead], _SIZE - 1 - len(others))
    return lead, *chance.sample([*others, *idle], _SIZE - 1)
