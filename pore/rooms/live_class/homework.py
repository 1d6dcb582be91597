"""Work that waits for each pupil, whatever is on the stage. Home reads it, so it stays light."""

from datetime import date, datetime, tzinfo
from itertools import dropwhile
from typing import Literal

from ..limits import MOST_HOMEWORK, RoomError
from ..room import Event, Member, Room
from .state import Homework, HomeworkSet, LiveClass, class_in, pupils_in
from .teaching import bringing

Standing = Literal["done", "started", "not-started"]
STANDINGS: tuple[Standing, ...] = ("done", "started", "not-started")


def next_key(state: LiveClass) -> str:
    """Gives the next homework's key, which its button carries so that a repeated tap is
    harmless.
    """
    return f"h{len(state.homework) + 1}"


def setting(room: Room, homework: Homework, content: str = "") -> list[Event]:
    """Gives the events that set a homework.

    Its key may have been taken since, by this same tap or by another tab's homework.
    """
    state = class_in(room)
    since = dropwhile(lambda each: each.key != homework.key, state.homework.values())
    if any(each.task.address == homework.task.address for each in since):
        return []
    task = homework.task.model_copy(update={"asks": next_key(state)})
    homework = homework.model_copy(update={"task": task})
    if len(state.homework) >= MOST_HOMEWORK:
        raise RoomError("much-homework", most=MOST_HOMEWORK)
    return [*bringing(room, homework.task.content, content), HomeworkSet(homework=homework)]


def changing(room: Room, key: str, **changes: date | bool | None) -> list[Event]:
    if (homework := class_in(room).homework.get(key)) is None:
        return []
    changed = homework.model_copy(update=changes)
    return [] if changed == homework else [HomeworkSet(homework=changed)]


def due_date(text: str, today: date) -> date | None:
    """Reads what a browser's date field sends."""
    if not text:
        return None
    try:
        due = date.fromisoformat(text)
    except ValueError:
        raise RoomError("not-a-date") from None
    if due < today:
        raise RoomError("past-date")
    return due


def standing_of(state: LiveClass, homework: Homework, pupil: int) -> Standing:
    if (run := state.runs.get(homework.key, {}).get(pupil)) is None:
        return "not-started"
    return "done" if run.is_done else "started"


def is_late(state: LiveClass, homework: Homework, pupil: int, zone: tzinfo | None) -> bool:
    """The server's clock and the teacher's time zone decide, so a pupil's clock cannot."""
    at = state.handed_in.get(homework.key, {}).get(pupil)
    return bool(at and homework.due and datetime.fromtimestamp(at, zone).date() > homework.due)


def by_standing(room: Room, homework: Homework) -> dict[Standing, list[Member]]:
    pupils: dict[Standing, list[Member]] = {standing: [] for standing in STANDINGS}
    for pupil in sorted(pupils_in(room), key=lambda each: each.name.casefold()):
        pupils[standing_of(class_in(room), homework, pupil.id)].append(pupil)
    return pupils


def waiting_for(state: LiveClass, pupil: int) -> list[Homework]:
    """Gives the pupil's unfinished homework, in the order in which it is due."""
    waiting = (
        each
        for each in state.homework.values()
        if each.is_open and standing_of(state, each, pupil) != "done"
    )
    return sorted(waiting, key=lambda each: each.due or date.max)
