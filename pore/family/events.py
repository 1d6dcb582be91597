"""What happens in a relative, and how much of it each seat sees."""

from dataclasses import dataclass, replace

from pore.engine.cards import Card
from pore.engine.events import Dealt, Drew, Played

from .rankings import Chosen
from .tricks import RelativeTrick


@dataclass(frozen=True, slots=True)
class TrickTaken:
    order: tuple[int, ...]  # the seat of each play
    trick: RelativeTrick
    winner: int  # a seat
    tricks: tuple[int, ...]  # by side, this trick included


@dataclass(frozen=True, slots=True)
class Scored:
    side: int
    count: int  # no more than the side still needed
    why: str


@dataclass(frozen=True, slots=True)
class Noted:
    """Records an event that has no class of its own.

    Each `what` has its sentence in the catalogues.
    """

    what: str
    seat: int | None = None
    cards: tuple[Card, ...] = ()
    other: int | None = None  # a second seat
    side: int | None = None
    count: int = 0
    suits: Chosen = ()
    witnesses: tuple[int, ...] | None = None  # the seats that see the cards, if not all do
    is_secret: bool = False  # the others do not even know that it happened


@dataclass(frozen=True, slots=True)
class DealEnded:
    pass


Event = Dealt | Played | Drew | TrickTaken | Scored | Noted | DealEnded


def seen_from(seat: int, events: tuple[Event, ...]) -> tuple[Event, ...]:
    seen: list[Event] = []
    for event in events:
        if isinstance(event, Drew) and event.seat != seat:
            seen.append(Drew(event.seat, ()))
        elif not isinstance(event, Noted) or event.witnesses is None or seat in event.witnesses:
            seen.append(event)
        elif not event.is_secret:
            seen.append(replace(event, cards=()))
    return tuple(seen)
