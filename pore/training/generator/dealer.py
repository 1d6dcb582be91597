"""Drawing cards for a puzzle by a pattern, such as "7 F T": a seven, the feller, a trump."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TypeVar

from pore.engine import ranking
from pore.engine.cards import Card, Rank
from pore.engine.notation import parse_card

T = TypeVar("T")
Draft = dict[str, object]  # the keys of a puzzle file

_KINGS = tuple(card for card in ranking.WORTHLESS if card.rank is Rank.KING)
_DUDS = tuple(card for card in ranking.WORTHLESS if card not in _KINGS)
_KINDS: dict[str, Sequence[Card]] = {
    "T": ranking.TRUMPS,
    "B": sorted(ranking.BARKERS),
    "C": ranking.TRICK_CARDS,
    "c": ranking.TRICK_CARDS[-7:],
    "P": ranking.THE_18,
    "W": _DUDS,
    "K": _KINGS,
    "7": ranking.SEVENS,
    "F": (ranking.FELLER,),
}
_LURES = (*ranking.SEVENS, ranking.FELLER, *_KINGS, *ranking.TRICK_CARDS, *_DUDS[:7])
# At each difficulty, "?" stands for one of these cards.
_FILLERS = {1: _DUDS, 2: (*_DUDS, *_KINGS, *ranking.TRICK_CARDS), 3: _LURES}


@dataclass
class Dealer:
    """Deals with `Random.random` alone, so that a seed gives the same cards on any Python."""

    chance: Random
    difficulty: int
    dealt: list[Card] = field(default_factory=list)

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.chance.random() * len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self.chance.random())

    def card(self, kind: str) -> str:
        """Deals a card.

        `kind` is a letter of _KINDS, "?", a card, or "=" for the last card's rank.
        """
        if kind == "=":
            pool: Sequence[Card] = [c for c in ranking.PACK if c.rank is self.dealt[-1].rank]
        elif kind == "?":
            pool = _FILLERS[self.difficulty]
        else:
            pool = _KINDS.get(kind) or [parse_card(kind)]
        # A card dealt twice only spoils the draft, and the engine then refuses it.
        self.dealt.append(self.pick([card for card in pool if card not in self.dealt] or pool))
        return str(self.dealt[-1])

    def play(self, pattern: str) -> str:
        cards = "+".join(map(self.card, pattern.rstrip("!").split("+")))
        return f"{cards}!" if "!" in pattern else cards

    def trick(self, pattern: str, *, any_order: bool = False) -> str:
        """Deals the plays of `pattern`, with idle ones among them until the table is full."""
        plays = [self.play(each) for each in pattern.split()]
        size = plays[0].count("+") + 1
        hands = self.difficulty + 1 if size == 1 else min(self.difficulty + 1, 6 - size)
        for _ in range(hands - len(plays)):
            plays.insert(self.pick(range(1, len(plays) + 1)), self.play("+".join("?" * size)))
        return " ".join(self.shuffled(plays) if any_order else plays)

    def hand(self, *cards: str) -> str:
        return " ".join(self.shuffled([*cards, *(self.card("?") for _ in range(3 - len(cards)))]))
