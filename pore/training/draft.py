"""A position that is still being set up, and so may be impossible."""

from random import Random
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from pore.engine.cards import Card
from pore.engine.game import Game
from pore.engine.position import Position
from pore.engine.ranking import PACK
from pore.engine.rules import FULL_COUNTERS, HAND_SIZE, TABLES, TRICKS_TO_WIN, Rules

from .store import Record

DRAFT_KEY = "table-position"
STOCK = "stock"
CARDS = {str(card): card for card in PACK}
# One step into the impossible is allowed, so that it can be explained.
MOST = {"tricks": TRICKS_TO_WIN, "counters": FULL_COUNTERS}


def hand(seat: int) -> str:
    return f"hand-{seat}"


def won(side: int) -> str:
    return f"won-{side}"


def _in_pack(card: str) -> str:
    if card not in CARDS:
        raise ValueError(f"{card} is not in the pack")
    return card


class Draft(Record):
    table: str
    places: dict[Annotated[str, AfterValidator(_in_pack)], str]  # card: pile, in the order picked
    leader: int = Field(0, ge=0)
    tricks: tuple[int, ...]
    counters: tuple[int, ...]

    @model_validator(mode="after")
    def _fits_its_table(self) -> Self:
        rules = Rules(self.table)
        fits = len(self.tricks) == len(self.counters) == rules.sides and self.leader < rules.seats
        if not fits or not set(self.places.values()) <= set(self.piles):
            raise ValueError("does not fit its table")
        return self

    @classmethod
    def empty(cls, table: str) -> "Draft":
        sides = TABLES[table].sides
        return cls(table=table, places={}, tricks=(0,) * sides, counters=(FULL_COUNTERS,) * sides)

    @classmethod
    def of(cls, game: Game) -> "Draft":
        """From a game at the start of a trick. The discards will go under the stock."""
        piles = [(hand(seat), cards) for seat, cards in enumerate(game.hands)]
        piles += [(won(game.rules.side_of(seat)), cards) for seat, cards in enumerate(game.won)]
        return cls(
            table=game.rules.table,
            places={str(c): pile for pile, cards in [*piles, (STOCK, game.stock)] for c in cards},
            leader=game.leader,
            tricks=game.tricks,
            counters=game.counters,
        )

    @property
    def hands(self) -> list[str]:
        return [hand(seat) for seat in range(TABLES[self.table].seats)]

    @property
    def piles(self) -> list[str]:
        return [*self.hands, STOCK, *map(won, range(TABLES[self.table].sides))]

    def cards(self, pile: str) -> tuple[Card, ...]:
        return tuple(CARDS[card] for card, place in self.places.items() if place == pile)

    def position(self) -> Position:
        return Position(
            hands=tuple(map(self.cards, self.hands)),
            stock=self.cards(STOCK),
            leader=self.leader,
            tricks=self.tricks,
            counters=self.counters,
            won=tuple(self.cards(won(side)) for side in range(len(self.tricks))),
        )

    def is_full(self, pile: str) -> bool:
        most = HAND_SIZE if pile in self.hands else len(PACK) if pile == STOCK else TRICKS_TO_WIN
        return len(self.cards(pile)) >= most

    def toggled(self, pile: str, card: str) -> "Draft":
        """The card taken out of `pile`, or else moved there. A won card is a trick."""
        places = {other: place for other, place in self.places.items() if other != card}
        places |= {} if self.places.get(card) == pile else {card: pile}
        moved = self.model_copy(update={"places": places})
        tricks = (
            moved._named(side) if self._named(side) == count else max(count, moved._named(side))
            for side, count in enumerate(self.tricks)
        )
        return moved.model_copy(update={"tricks": tuple(tricks)})

    def stepped(self, name: str, side: int, step: int) -> "Draft":
        numbers = list(getattr(self, name))
        numbers[side] = max(0, min(MOST[name], numbers[side] + step))
        return self.model_copy(update={name: tuple(numbers)})

    def at_table(self, table: str) -> "Draft":
        """With the hands that are at that table too, and the stock."""
        fresh = Draft.empty(table)
        kept = {card: pile for card, pile in self.places.items() if pile in (*fresh.hands, STOCK)}
        return self if table == self.table else fresh.model_copy(update={"places": kept})

    def filled(self, chance: Random) -> "Draft":
        """With the hands made up from the cards not placed, and then from the stock's bottom."""
        free = [card for card in CARDS if card not in self.places]
        spare = [*map(str, self.cards(STOCK)), *chance.sample(free, len(free))]
        draft = self
        for pile in self.hands:
            while spare and not draft.is_full(pile):
                draft = draft.toggled(pile, spare.pop())
        return draft

    def _named(self, side: int) -> int:
        return len(self.cards(won(side)))
