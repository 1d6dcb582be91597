"""What happened in one move, in order, so that a table can show each step."""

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
