"""The table, the house rules and the length of a game, as one value."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from .errors import RulesError
from .rulebook import HOUSE_RULES

HAND_SIZE = 3
TRICKS_TO_WIN = 5
FULL_COUNTERS = 12


class Seating(NamedTuple):
    seats: int
    sides: int
    people: int


TABLES = {
    "two": Seating(seats=2, sides=2, people=2),
    "three": Seating(seats=3, sides=3, people=3),
    "four": Seating(seats=4, sides=2, people=4),
    "two-double": Seating(seats=4, sides=2, people=2),
}
CHAIN_SEATS = 4


@dataclass(frozen=True, slots=True)
class Rules:
    game: ClassVar[str] = "pore"

    table: str = "four"
    chain: bool = False
    worthless_sets_score: bool = True
    last_seat_barks: bool = True
    counters: int = FULL_COUNTERS
    single_deal: bool = False

    def __post_init__(self) -> None:
        if not isinstance(self.table, str) or self.table not in TABLES:
            raise RulesError("no-table", table=self.table, tables=", ".join(TABLES))
        for name in ("chain", "worthless_sets_score", "last_seat_barks", "single_deal"):
            if not isinstance(value := getattr(self, name), bool):
                raise RulesError("not-a-bool", name=name, value=value)
        if type(self.counters) is not int or not 1 <= self.counters <= FULL_COUNTERS:
            raise RulesError("game-length", most=FULL_COUNTERS, value=self.counters)
        if self.chain and self.seats != CHAIN_SEATS:
            raise RulesError("chain-seats", count=self.seats)

    @property
    def seats(self) -> int:
        return TABLES[self.table].seats

    @property
    def sides(self) -> int:
        return TABLES[self.table].sides

    @property
    def minus_points(self) -> bool:
        return TABLES[self.table].people > 2

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_held_with(self, seat: int) -> range:
        """Gives the seats whose cards the person at `seat` holds, that seat included."""
        people = TABLES[self.table].people
        return range(seat % people, self.seats, people)

    def clockwise_from(self, seat: int) -> list[int]:
        return [(seat + step) % self.seats for step in range(self.seats)]


USUAL = Rules()  # Whatever has a default for a house rule takes it from here.


def unusual(holder: object) -> dict[str, bool]:
    """Gives the house rules in which `holder` differs from USUAL."""
    usual = {name: getattr(USUAL, name) for name in HOUSE_RULES.values()}
    return {name: not on for name, on in usual.items() if getattr(holder, name, on) != on}


def table_for(hands: int) -> str:
    """Gives the usual table at which a trick has this many plays."""
    for name, seating in TABLES.items():
        if seating.seats == hands:
            return name
    raise RulesError("trick-length", count=hands)
