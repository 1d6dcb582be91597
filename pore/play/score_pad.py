"""An evening with real cards: what was tapped, and the score that follows from it."""

from dataclasses import dataclass, replace
from functools import reduce
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from pore.engine import scoring
from pore.engine.rules import TRICKS_TO_WIN, Rules
from pore.storage.store import Record, at_most

PAD_KEY = "score-pad"
MOST_ENTRIES = 1000
LONGEST_NAME = 16

Table = Literal["two", "three", "four"]
Earning = Literal["deal", "forest", "bark"]
_WORTH: dict[Earning, int] = {
    "deal": scoring.deal_counters((TRICKS_TO_WIN, 1)),
    "forest": scoring.deal_counters((TRICKS_TO_WIN, 0)),
    "bark": 1,
}


class Entry(Record):
    what: Earning | Literal["next-game"]
    side: int = Field(0, ge=0)


@dataclass(frozen=True)
class Standing:
    counters: tuple[int, ...]  # Each side has this many left in this game.
    dealer: int
    scores: tuple[tuple[int, ...], ...] = ()  # Each finished game has a score by side.
    put_away: int = 0  # The last entry put this many counters away.

    @property
    def winner(self) -> int | None:
        return self.counters.index(0) if 0 in self.counters else None

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(*self.scores, strict=True)))


class ScorePad(Record):
    table: Table = "four"
    # The names go by seat, clockwise. An empty one has not been given yet.
    names: tuple[Annotated[str, Field(max_length=LONGEST_NAME)], ...] = ("",) * 4
    first_dealer: int = Field(0, ge=0)
    entries: tuple[Entry, ...] = at_most(MOST_ENTRIES)

    @model_validator(mode="after")
    def _fits_its_table(self) -> Self:
        if len(self.names) != 4 or any(entry.side >= self.rules.sides for entry in self.entries):
            raise ValueError("no such seat or side")
        return self

    @property
    def rules(self) -> Rules:
        return Rules(self.table)

    @property
    def standing(self) -> Standing:
        full = (self.rules.counters,) * self.rules.sides
        return reduce(
            self._after, self.entries, Standing(full, self.first_dealer % self.rules.seats)
        )

    def entering(self, entry: Entry) -> Self:
        """An entry that does not fit is ignored: a finished game takes only the next game."""
        is_over = self.standing.winner is not None
        if is_over != (entry.what == "next-game") or entry.side >= self.rules.sides:
            return self
        return self.model_copy(update={"entries": (*self.entries, entry)})

    def undone(self) -> Self:
        return self.model_copy(update={"entries": self.entries[:-1]})

    def naming(self, seat: int, name: str) -> Self:
        names = tuple(name if n == seat else each for n, each in enumerate(self.names))
        return self.model_copy(update={"names": names})

    def cleared(self, table: Table) -> "ScorePad":
        """Gives an empty pad that keeps the players' names."""
        return ScorePad(table=table, names=self.names)

    def dealt_by(self, seat: int) -> Self:
        shift = seat - self.standing.dealer
        return self.model_copy(
            update={"first_dealer": (self.first_dealer + shift) % self.rules.seats}
        )

    def _after(self, standing: Standing, entry: Entry) -> Standing:
        rules, next_dealer = self.rules, (standing.dealer + 1) % self.rules.seats
        if entry.what == "next-game":
            return Standing((rules.counters,) * rules.sides, next_dealer, standing.scores)
        count = min(_WORTH[entry.what], standing.counters[entry.side])
        left = tuple(
            n - count if side == entry.side else n for side, n in enumerate(standing.counters)
        )
        standing = replace(standing, counters=left, put_away=count)
        if left.count(0) == 1:
            return replace(standing, scores=(*standing.scores, scoring.final_score(rules, left)))
        return standing if entry.what == "bark" else replace(standing, dealer=next_dealer)
