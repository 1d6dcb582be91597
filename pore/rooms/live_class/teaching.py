"""What a teacher can do to a class. Each decision gives the events that it calls for."""

from collections.abc import Callable, Sequence

from pore.language.users_text import clean_name

from ..codes import free_name
from ..limits import LONGEST_CLASS_NAME, RoomError
from ..room import HOST, DoorSet, Event, Member, Removed, Renamed, Room
from .state import (
    CLASS,
    AskedAgain,
    ClassNamed,
    ContentBrought,
    Stage,
    StageSet,
    class_in,
    pupil_in,
)

MOST_CONTENT = 4_000_000  # A class holds this many characters of a teacher's own files.


def as_teacher(
    decide: Callable[[Room], Sequence[Event]],
) -> Callable[[Room, Member], Sequence[Event]]:
    def checked(room: Room, member: Member) -> Sequence[Event]:
        if room.kind != CLASS or member.id != HOST:
            raise RoomError("not-the-host")
        return decide(room)

    return checked


def bringing(room: Room, key: str, content: str) -> list[Event]:
    """Puts a teacher's own file in the class, unless it is there."""
    contents = class_in(room).contents
    if not content or key in contents:
        return []
    if sum(map(len, (content, *contents.values()))) > MOST_CONTENT:
        raise RoomError("much-content", most=MOST_CONTENT // 1_000_000)
    return [ContentBrought(key=key, text=content)]


def staging(room: Room, stage: Stage, content: str = "") -> list[Event]:
    """Gives the events that set the stage.

    `content` is the text that `stage.content` stands for.
    """
    events = bringing(room, stage.content, content)
    return events if stage == class_in(room).stage else [*events, StageSet(stage=stage)]


def class_name_from(text: str) -> str:
    if not (name := clean_name(text)):
        raise RoomError("no-name")
    if len(name) > LONGEST_CLASS_NAME:
        raise RoomError("long-name", most=LONGEST_CLASS_NAME)
    return name


def naming(room: Room, text: str) -> list[Event]:
    name = class_name_from(text)
    return [] if name == class_in(room).name else [ClassNamed(name=name)]


def asking_again(room: Room, key: str, rounds: int) -> list[Event]:
    """Gives the event that asks a question again.

    `rounds` is as it was when the button was drawn, so that a repeated tap wipes nothing.
    """
    state = class_in(room)
    is_due = key == state.stage.asks and rounds == state.rounds.get(key, 0)
    return [AskedAgain(key=key)] if is_due else []


def setting_door(room: Room, *, is_open: bool) -> list[Event]:
    return [] if is_open == room.is_open else [DoorSet(is_open=is_open)]


def renaming(room: Room, member: int, text: str) -> list[Event]:
    if (pupil := pupil_in(room, member)) is None:
        return []
    name = free_name(room, text, of=member)
    return [] if name == pupil.name else [Renamed(member=member, name=name)]


def removing(room: Room, member: int) -> list[Event]:
    return [Removed(member=member)] if pupil_in(room, member) else []
