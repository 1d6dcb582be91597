"""The button that gives a lesson to a new or an old class. Any teacher's tool may offer it."""

from dataclasses import replace
from functools import partial
from urllib.parse import urlencode

from pore.rooms.codes import code_from
from pore.rooms.limits import RoomError
from pore.rooms.live_class.remembered import (
    OpenedClass,
    note_opened,
    opened_class,
    opened_codes,
    start_leading,
)
from pore.rooms.live_class.state import CLASS, ClassNamed, Stage, StageSet, class_in, pupils_in
from pore.rooms.live_class.teaching import as_teacher, class_name_from, staging
from pore.rooms.room import HOST, Event, Room
from pore.screens.address import Address
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Button, Field, Text, group, verbatim
from pore.screens.kit.departures import Depart, depart
from pore.screens.kit.effects import Effects, Open
from pore.screens.kit.plan_links import place_in_plan
from pore.screens.kit.rooms import open_room, opening_request, rooms_of
from pore.screens.visit import Dialog, Visit

from .subjects import remembered_subject


class OpenClass(Action):
    request: str
    query: str  # The class begins on the /teach page with this query.
    is_afresh: bool = True


class OpenNewClass(Action):
    request: str
    query: str
    is_afresh: bool
    name: str = ""


class GiveLesson(Action):
    query: str
    is_afresh: bool
    code: str


def teach_query(visit: Visit) -> str:
    return urlencode({k: v for k, v in visit.address.params.items() if k != "lang"})


def open_button(
    visit: Visit, params: dict[str, str] | None = None, style: str = "plain"
) -> Button | None:
    """Without `params`, the class joins this page where it stands."""
    if not visit.site.has_rooms:
        return None
    query = urlencode(params) if params else teach_query(visit)
    action = OpenClass(opening_request(visit), query, bool(params))
    return Button(visit.words("live.open"), action, style=style, icon="people")


def lobby_params(query: str) -> dict[str, str]:
    params = dict(Address.read(f"teach?{query}").params)
    return params | {"view": "class", "then": params.get("view", "")}


def title_of(visit: Visit, query: str) -> str:
    there = replace(visit, address=Address.read(f"teach?{query}"))
    if place := place_in_plan(there):
        return visit.say(place.plan.title)
    if there.param("open") == "checkup":
        return visit.words("share.checkup")
    subject = remembered_subject(visit, query)
    return subject.title if subject else visit.words("live.open")


def own_class(visit: Visit, code: str) -> Room | None:
    """This is not counted as a guess at a code, since it tells nothing of anyone else's room."""
    rooms, caller = rooms_of(visit)
    room = rooms.log.read(code) if code.isascii() and code.isdigit() else None
    if room and room.kind == CLASS and caller.member_in(room) == room.members[HOST]:
        return room
    return None


def class_name(visit: Visit, room: Room) -> str:
    """A class of release 0.1 has only the title that its teacher's browser remembers."""
    opened = opened_class(visit.store, room.code)
    name = class_in(room).name or (opened.title if opened else "")
    return verbatim(name) or visit.words("live.unnamed")


def _own_classes(visit: Visit) -> list[Room]:
    """Gives the teacher's classes, starting with the one that had the latest lesson."""
    rooms: list[Room | None] = []
    for code in opened_codes(visit.store):
        try:
            rooms.append(own_class(visit, code))
        except RoomError as error:
            if error.code != "damaged":
                raise
    usable = (room for room in rooms if room and not room.is_stopped)
    return sorted(usable, key=lambda room: -room.at)


def open_class(visit: Visit, asked: OpenClass) -> Effects:
    """A teacher who has a class already is asked whose lesson this is, unless the address says."""
    codes = [room.code for room in _own_classes(visit)]
    if visit.param("to") in codes:
        return give_lesson(visit, GiveLesson(asked.query, asked.is_afresh, visit.param("to")))
    if codes:
        return (Open("which-class" if asked.is_afresh else "which-class-here", asked.query),)
    return open_new_class(visit, OpenNewClass(asked.request, asked.query, asked.is_afresh))


def open_new_class(visit: Visit, asked: OpenNewClass) -> Effects:
    today = visit.now.date()
    events: list[Event] = [StageSet(stage=Stage(address=asked.query, day=today))]
    if asked.name.strip():
        events.append(ClassNamed(name=class_name_from(asked.name)))
    request = f"{asked.request} {asked.query}"
    room = open_room(visit, CLASS, visit.words("live.teacher"), request, *events)
    note_opened(visit.store, room.code, OpenedClass(title="", day=today))
    return _to_lobby(visit, asked.query, is_afresh=asked.is_afresh)


def give_lesson(visit: Visit, asked: GiveLesson) -> Effects:
    rooms, caller = rooms_of(visit)
    stage = Stage(address=asked.query, day=visit.now.date())
    rooms.act(caller, code_from(asked.code), as_teacher(lambda room: staging(room, stage)))
    start_leading(visit.store, asked.code)
    return _to_lobby(visit, asked.query, is_afresh=asked.is_afresh)


def _to_lobby(visit: Visit, query: str, *, is_afresh: bool) -> Effects:
    lobby = visit.link("teach", **lobby_params(query))
    return depart(visit, Depart(lobby, "afresh" if is_afresh else None))


def _which_class(visit: Visit, *, is_afresh: bool) -> Dialog:
    words, query = visit.words, visit.subject
    try:
        rooms = _own_classes(visit)
    except RoomError as error:
        return Dialog.of(words("live.which"), Text(error.tell(words)))
    classes = (
        Button(
            f"{class_name(visit, room)} · {words('live.size', count=len(pupils_in(room)))}",
            GiveLesson(query, is_afresh, room.code),
            style="plain" if number else "primary",
        )
        for number, room in enumerate(rooms)
    )
    new = OpenNewClass(opening_request(visit), query, is_afresh)
    entry = Field(words("live.new-name"), new, words("live.new"), placeholder=words("live.example"))
    return Dialog.of(
        words("live.which"), classes, group("field", Text(entry.label, "label"), entry)
    )


DIALOGS = {
    "which-class": partial(_which_class, is_afresh=True),
    "which-class-here": partial(_which_class, is_afresh=False),
}
