"""What happened in one move, in order, so that a table can show each step."""

from collections.abc import Container
from dataclasses import dataclass

from .cards import Card
from .plays import Play
from .rulebook import Rule
from .trick import Trick


@dataclass(frozen=True, slots=True)
class Dealt:
    dealer: int


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    play: Play


@dataclass(frozen=True, slots=True)
class TrickEnded:
    leader: int
    trick: Trick
    winner: int | None  # a seat
    tricks: tuple[int, ...]  # by side, this trick included

    @property
    def order(self) -> tuple[int, ...]:
        return tuple(self.trick.rules.clockwise_from(self.leader))


@dataclass(frozen=True, slots=True)
class CountersPutAway:
    side: int
    count: int  # as earned, even if the side had fewer left
    rule: Rule


@dataclass(frozen=True, slots=True)
class Reshuffled:
    cards: frozenset[Card]


@dataclass(frozen=True, slots=True)
class Drew:
    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class DealWon:
    side: int
    forest: tuple[int, ...]  # the sides without a trick


@dataclass(frozen=True, slots=True)
class GameWon:
    side: int


Event = Dealt | Played | TrickEnded | CountersPutAway | Reshuffled | Drew | DealWon | GameWon


def seen_from(seats: Container[int], events: tuple[Event, ...]) -> tuple[Event, ...]:
    """Gives the events without the cards that other seats drew."""
    return tuple(
        [Drew(e.seat, ()) if isinstance(e, Drew) and e.seat not in seats else e for e in events]
    )
