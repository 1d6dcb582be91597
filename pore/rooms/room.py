"""A room is its log, folded. These are the events that every kind of room has."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict

HOST = 0  # the member who opened the room

_EVENTS: dict[str, type["Event"]] = {}


@dataclass(frozen=True)
class Member:
    id: int  # its place in `Room.members`
    token_hash: str
    name: str
    is_removed: bool = False
    since: float = 0  # when they joined
    pace: tuple[int, int] = (0, 0)  # the minute of its last act, and its acts in that minute


@dataclass(frozen=True)
class Room:
    code: str
    channel: str  # random; it lets a browser hear that something changed, and no more
    kind: str
    owner: str | None = None  # the channel of the class whose table this is
    length: int = 0  # of the log
    at: float = 0  # the time of its last event
    members: tuple[Member, ...] = ()
    is_open: bool = True  # to newcomers
    state: Any = None  # what this kind of room has folded from its own events
    has_lost_events: bool = False  # to damage in the database
    is_stopped: bool = False  # at a lost event that later ones build on, so it can only be read

    @property
    def current_members(self) -> tuple[Member, ...]:
        return tuple(member for member in self.members if not member.is_removed)

    def member_with(self, token_hash: str) -> Member | None:
        return next((each for each in self.members if each.token_hash == token_hash), None)

    def changing(self, member: int, **changes: Any) -> "Room":
        changed = replace(self.members[member], **changes)
        return replace(self, members=(*self.members[:member], changed, *self.members[member + 1 :]))


class Event(BaseModel):
    """Stored under its class's name, so neither that nor its fields change without a migration."""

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
