"""A position that is still being set up, and so may be impossible."""

from itertools import islice
from random import Random
from typing import Annotated, Self

from pydantic import Field, model_validator

from pore.bots.steady import PRICE
from pore.engine.cards import Card
from pore.engine.game import Game
from pore.engine.position import Position
from pore.engine.ranking import PACK, SPADE_KING
from pore.engine.rules import FULL_COUNTERS, HAND_SIZE, TABLES, TRICKS_TO_WIN, Rules
from pore.storage.store import Record

from .moments import Viewpoint

DRAFT_KEY = "table-position"
STOCK, DISCARDS = "stock", "discards"
CARDS = {str(card): card for card in PACK}
FIGURES = ("tricks", "counters")
_InPack = Annotated[str, Field(pattern=f"^({'|'.join(CARDS)})$")]


def hand(seat: int) -> str:
    return f"hand-{seat}"


def won(side: int) -> str:
    return f"won-{side}"


class Draft(Record):
    table: str
    places: dict[_InPack, str]  # Each card has its pile, in the order picked.
    leader: int = Field(0, ge=0)
    tricks: tuple[int, ...]
    counters: tuple[int, ...]
    dealer: int | None = Field(None, ge=0)  # None is the seat before the leader
    length: int = Field(FULL_COUNTERS, ge=1, le=FULL_COUNTERS)  # Each side starts with this many.
    single_deal: bool = False
    seats: tuple[int, ...] | None = None  # These mean the same as in Viewpoint.

    @model_validator(mode="after")
    def _fits_its_table(self) -> Self:
        rules = Rules(self.table)
        seats = {self.leader, self.dealer or 0, *(self.seats or ())}
        fits = len(self.tricks) == len(self.counters) == rules.sides
        fits = fits and seats <= set(range(rules.seats))
        if not fits or not set(self.places.values()) <= set(self.piles):
            raise ValueError("does not fit its table")
        return self

    @classmethod
    def empty(cls, table: str) -> "Draft":
        sides = TABLES[table].sides
        return cls(table=table, places={}, tricks=(0,) * sides, counters=(FULL_COUNTERS,) * sides)

    @classmethod
    def of(cls, game: Game, seats: tuple[int, ...] | None) -> "Draft":
        """Copies a game that is at the start of a trick."""
        piles = [(hand(seat), cards) for seat, cards in enumerate(game.hands)]
        piles += [(won(game.rules.side_of(seat)), cards) for seat, cards in enumerate(game.won)]
        piles += [(STOCK, game.stock), (DISCARDS, game.discards)]
        return cls(
            table=game.rules.table,
            places={str(c): pile for pile, cards in piles for c in cards},
            leader=game.leader,
            tricks=game.tricks,
            counters=game.counters,
            dealer=game.dealer,
            length=game.rules.counters,
            single_deal=game.rules.single_deal,
            seats=seats,
        )

    @property
    def viewpoint(self) -> Viewpoint:
        return Viewpoint(self.seats)

    @property
    def dealing_seat(self) -> int:
        return (self.leader - 1) % len(self.hands) if self.dealer is None else self.dealer

    @property
    def hands(self) -> list[str]:
        return [hand(seat) for seat in range(TABLES[self.table].seats)]

    @property
    def piles(self) -> list[str]:
        return [*self.hands, STOCK, DISCARDS, *map(won, range(TABLES[self.table].sides))]

    def cards(self, pile: str) -> tuple[Card, ...]:
        return tuple(CARDS[card] for card, place in self.places.items() if place == pile)

    @property
    def stand_ins(self) -> tuple[Card, ...]:
        """Gives the free cards that matter least, for the tricks whose cards are not named."""
        free = (card for name, card in CARDS.items() if name not in self.places)
        idlest = sorted(free, key=lambda card: (PRICE[card], card == SPADE_KING))
        return tuple(idlest[: sum(map(self._unnamed, range(len(self.tricks))))])

    def position(self) -> Position:
        stand_ins = iter(self.stand_ins)
        return Position(
            hands=tuple(map(self.cards, self.hands)),
            stock=self.cards(STOCK),
            leader=self.leader,
            tricks=self.tricks,
            counters=self.counters,
            won=tuple(
                (*self.cards(won(side)), *islice(stand_ins, self._unnamed(side)))
                for side in range(len(self.tricks))
            ),
            dealer=self.dealer,
            discards=self.cards(DISCARDS),
        )

    def is_full(self, pile: str) -> bool:
        if pile in (STOCK, DISCARDS):
            return len(self.cards(pile)) == len(PACK)
        return len(self.cards(pile)) >= (HAND_SIZE if pile in self.hands else TRICKS_TO_WIN)

    def most(self, figure: str) -> int:
        """Gives the most that can be entered.

        One trick too many is allowed, so that the editor can explain why it is impossible.
        """
        return TRICKS_TO_WIN if figure == "tricks" else self.length

    def toggled(self, pile: str, card: str) -> "Draft":
        """Takes the card out of `pile`, or else moves it there. A won card is a trick."""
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
        numbers[side] = max(0, min(self.most(name), numbers[side] + step))
        return self.model_copy(update={name: tuple(numbers)})

    def lasting(self, length: int, *, single_deal: bool) -> "Draft":
        """Sets the game's length. A side that had put no counter away still has them all."""
        counters = tuple(length if n == self.length else min(n, length) for n in self.counters)
        update = {"length": length, "single_deal": single_deal, "counters": counters}
        return self.model_copy(update=update)

    def at_table(self, table: str) -> "Draft":
        """Keeps the stock, the discards, the length and the hands that the new table has too."""
        fresh = Draft.empty(table).lasting(self.length, single_deal=self.single_deal)
        piles = (*fresh.hands, STOCK, DISCARDS)
        kept = {card: pile for card, pile in self.places.items() if pile in piles}
        return self if table == self.table else fresh.model_copy(update={"places": kept})

    def filled(self, chance: Random) -> "Draft":
        """Fills the hands from the free cards, the stock's bottom and the discards."""
        taken = {*self.places, *map(str, self.stand_ins)}
        free = [card for card in CARDS if card not in taken]
        placed = (*self.cards(DISCARDS), *self.cards(STOCK))
        spare = [*map(str, (*self.stand_ins, *placed)), *chance.sample(free, len(free))]
        draft = self
        for pile in self.hands:
            while spare and not draft.is_full(pile):
                draft = draft.toggled(pile, spare.pop())
        return draft

    def _named(self, side: int) -> int:
        return len(self.cards(won(side)))

    def _unnamed(self, side: int) -> int:
        return max(0, self.tricks[side] - self._named(side))
