"""A room is its log, folded. These are the events that every kind of room has."""

from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict

HOST = 0  # This member opened the room.

_EVENTS: dict[str, type["Event"]] = {}


@dataclass(frozen=True)
class Member:
    id: int  # This is its place in `Room.members`.
    token_hash: str
    name: str
    is_removed: bool = False
    since: float = 0  # They joined at this time.
    pace: tuple[int, int] = (0, 0)  # In the minute of its last act, it has made so many.
    earlier_hashes: tuple[str, ...] = ()  # They keep these browsers from before a claim.

    @property
    def token_hashes(self) -> tuple[str, ...]:
        """A member who has been signed out has none."""
        return (*self.earlier_hashes, self.token_hash) if self.token_hash else ()


@dataclass(frozen=True)
class Claim:
    """A browser that is not in the room says that it is this member's."""

    token_hash: str
    member: int
    is_refused: bool = False

    @property
    def id(self) -> str:
        return sha256(f"{self.member} {self.token_hash}".encode()).hexdigest()[:16]

    @property
    def number(self) -> str:
        """Gives a number for both screens, which tells apart two browsers that claim one name."""
        return str(1000 + int(self.id, 16) % 9000)


@dataclass(frozen=True)
class Room:
    code: str
    channel: str  # It is random, and lets a browser hear that something changed, but no more.
    kind: str
    owner: str | None = None  # A class's table has that class's channel here.
    length: int = 0  # The log has so many events.
    at: float = 0  # This is the time of its last event.
    members: tuple[Member, ...] = ()
    is_open: bool = True  # Newcomers may join.
    claims: tuple[Claim, ...] = ()
    claims_pace: tuple[int, int] = (0, 0)  # On the day of the last claim, so many were made.
    state: Any = None  # Each kind of room folds its own events into this.
    has_lost_events: bool = False  # The database has been damaged.
    is_stopped: bool = False  # Later events build on a lost one, so the room can only be read.

    @property
    def current_members(self) -> tuple[Member, ...]:
        return tuple(member for member in self.members if not member.is_removed)

    def member_with(self, token_hash: str) -> Member | None:
        return next((each for each in self.members if token_hash in each.token_hashes), None)

    def changing(self, member: int, **changes: Any) -> "Room":
        changed = replace(self.members[member], **changes)
        return replace(self, members=(*self.members[:member], changed, *self.members[member + 1 :]))


class Event(BaseModel):
    """An event is stored under its class's name, so changing that or a field takes a migration."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    # Most of a class's events are answers, and each would otherwise redraw every phone.
    concerns_all: ClassVar[bool] = True
    # The rest of the log still means the same if such an event is lost.
    is_dispensable: ClassVar[bool] = False

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if _EVENTS.setdefault(cls.__name__, cls) is not cls:
            raise TypeError(f"two events are named {cls.__name__}")

    def apply(self, room: Room) -> Room:
        raise NotImplementedError


def read_event(name: str, text: str) -> Event:
    return _EVENTS[name].model_validate_json(text)


def is_dispensable(name: str) -> bool:
    return _EVENTS.get(name, Event).is_dispensable


class Joined(Event):
    token_hash: str
    name: str

    def apply(self, room: Room) -> Room:
        member = Member(len(room.members), self.token_hash, self.name, since=room.at)
        return replace(room, members=(*room.members, member))


class Renamed(Event):
    is_dispensable = True

    member: int
    name: str

    def apply(self, room: Room) -> Room:
        return room.changing(self.member, name=self.name)


class Removed(Event):
    member: int

    def apply(self, room: Room) -> Room:
        return room.changing(self.member, is_removed=True)


class DoorSet(Event):
    is_open: bool

    def apply(self, room: Room) -> Room:
        return replace(room, is_open=self.is_open)
