"""What one hand puts on the table in one turn."""

from dataclasses import dataclass

from .cards import Card


@dataclass(frozen=True, slots=True, eq=False)
class Play:
    """A play is one to three cards, with or without a bark.

    The order of the cards is kept but means nothing.
    """

    cards: tuple[Card, ...]
    barks: bool = False

    def __str__(self) -> str:
        return "+".join(map(str, self.cards)) + ("!" if self.barks else "")

    def __repr__(self) -> str:
        return f"<{self}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Play):
            return NotImplemented
        return self.barks == other.barks and sorted(self.cards) == sorted(other.cards)

    def __hash__(self) -> int:
        return hash((frozenset(self.cards), self.barks))
