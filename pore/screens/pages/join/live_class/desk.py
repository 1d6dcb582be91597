"""The teacher's desk. It may be projected, so who erred is one tap further in."""

from collections.abc import Sequence
from dataclasses import replace

from pore.classroom.live import LEADING_KEY, OPENED, Leading, OpenedClass
from pore.classroom.places import SHOWINGS
from pore.rooms.classes import as_teacher, class_in, pupils_in
from pore.rooms.classes_report import Report
from pore.rooms.codes import in_groups
from pore.rooms.limits import IDLE_DAYS, RoomError
from pore.rooms.room import DoorSet, Event, Member, Removed, Renamed, Room
from pore.rooms.service import free_name, require_host
from pore.screens.address import Address
from pore.screens.kit.actions import Action, CloseDialog, OpenDialog
from pore.screens.kit.blocks import Block, Button, Field, Group, Text, group, note
from pore.screens.kit.controls import switch
from pore.screens.kit.effects import CLOSE, Effects, Goto, Save
from pore.screens.kit.room_page import Inside
from pore.screens.kit.rooms import room_link, rooms_of, watch
from pore.screens.kit.start_links import present_link
from pore.screens.kit.tiles import hero_text
from pore.screens.pages.teach.live.leading import Lead, forget_class
from pore.screens.pages.teach.live.opening import lobby_params
from pore.screens.pages.teach.live.seating import SeatClass, seat_button, seat_class
from pore.screens.pages.teach.presenter.deck import Deck
from pore.screens.pages.teach.subjects import remembered_subject
from pore.screens.visit import Dialog

from . import results


class LeadClass(Action):
    """From this tab, and from where the class was left."""


class SetCheckup(Action):
    pass


class SetClassDoor(Action):
    is_open: bool


class RenamePupil(Action):
    member: int
    name: str = ""


class RemovePupil(Action):
    member: int


class SaveResults(Action):
    pass


class DeleteClass(Action):
    pass


def draw(inside: Inside) -> Block:
    visit, room = inside.visit, inside.room
    words, report = visit.words, Report.of(room)
    opened = visit.store.read(OPENED + room.code, OpenedClass)
    about = (
        words("rooms.with-code", code=in_groups(room.code)),
        words("live.joined", count=len(report.results)),
    )
    heading = hero_text(opened.title if opened else words("live.open"), " · ".join(about))
    is_grid = visit.param("view") == "grid"
    onward = (
        Button(words("live.hide-grid"), href=room_link(visit, room), style="primary", icon="back")
        if is_grid
        else Button(words("live.project"), LeadClass(), style="primary", icon="teach")
    )
    save = Button(words("live.save"), SaveResults(), icon="download")
    parts: Sequence[Block] = (
        [Text(words("live.about-grid")), results.grid(visit, report), group("tags", save)]
        if is_grid
        else _controls(inside, report, save)
    )
    head = group("page-head", heading, onward)
    loss = words("live.stopped" if room.is_stopped else "live.lost-events")
    damage = note("tip", "", loss) if room.has_lost_events else None
    return group("page teach class-desk", head, damage, parts, watch(room, every_event=True))


def _controls(inside: Inside, report: Report, save: Button) -> list[Group]:
    visit, room, present = inside.visit, inside.room, inside.present()
    words, grid = visit.words, visit.link("join", code=room.code, view="grid")
    pupils = [
        results.pupil_button(p.id, p.name, "" if p.id in present else words("live.away"))
        for p in (each.pupil for each in report.results)
    ]
    door = SetClassDoor(not room.is_open)
    return [
        group(
            "tags",
            Button(words("live.grid"), href=grid, icon="eye"),
            save,
            Button(words("live.set-checkup"), SetCheckup(), icon="puzzles"),
            seat_button(visit, room),
        ),
        results.beliefs(visit, report),
        group(
            "teach-shelf",
            Text(words("live.pupils"), "heading"),
            Text(words("live.about-pupils" if pupils else "live.nobody"), "small"),
            group("class-pupils", pupils),
        ),
        group(
            "fields class-keeping",
            switch(words("live.door"), door, room.is_open),
            Text(words("live.kept", days=IDLE_DAYS), "small"),
            Button(words("live.delete"), OpenDialog("class-delete"), style="danger", icon="trash"),
        ),
    ]


def _pupil(room: Room, member: object) -> Member | None:
    return next((each for each in pupils_in(room) if str(each.id) == str(member)), None)


def _changes(room: Room, action: Action) -> list[Event]:
    match action:
        case SetClassDoor(is_open) if is_open != room.is_open:
            return [DoorSet(is_open=is_open)]
        case RenamePupil(member, text) if pupil := _pupil(room, member):
            name = free_name(room, text, of=member)
            return [Renamed(member=member, name=name)] if name != pupil.name else []
        case RemovePupil(member) if _pupil(room, member):
            return [Removed(member=member)]
    return []


def act(inside: Inside, action: Action) -> Effects:
    visit, room = inside.visit, inside.room
    match action:
        case LeadClass():
            _take_place(inside)
            return _lead_to(
                inside, visit.link("teach", **lobby_params(class_in(room).stage.address))
            )
        case SetCheckup():
            return _lead_to(inside, visit.link("teach", view="share", open="checkup"))
        case results.DrillClass(belief, is_together):
            alone = visit.link("teach", view="share", drill=belief)
            return _lead_to(inside, present_link(visit, drill=belief) if is_together else alone)
        case SeatClass():
            seat_class(Lead(visit, room), action)
            return _lead_to(inside, visit.link("teach", view="share", open="table"))
        case SaveResults():
            name = f"{visit.words.phrase('live.file')}-{visit.now.date()}.csv"
            return (Save(name, Report.of(room).as_csv(visit.words)),)
        case DeleteClass():
            rooms, caller = rooms_of(visit)
            rooms.delete(caller, room.code)
            forget_class(visit, room.code)
            return (Goto(visit.link("teach"), replace=True),)
    inside.act(as_teacher(lambda room: _changes(room, action)))
    return (CLOSE,)


def _lead_to(inside: Inside, href: str) -> Effects:
    inside.visit.store.write(LEADING_KEY, Leading(code=inside.room.code))
    return (Goto(href),)


def _take_place(inside: Inside) -> None:
    """A new tab does not know the slide, but the room does."""
    stage = class_in(inside.room).stage
    there = replace(inside.visit, address=Address.read(f"teach?{stage.address}"))
    if stage.kind == "slide" and (subject := remembered_subject(there, stage.address)):
        at = Deck(there, subject).showing.at(stage.step, stage.slide)
        SHOWINGS.keep(there.store, at.model_copy(update={"moves": stage.moves}))


def _pupil_dialog(inside: Inside) -> Dialog:
    require_host(inside.me)
    words = inside.visit.words
    if (pupil := _pupil(inside.room, inside.visit.subject)) is None:
        raise RoomError("no-pupil")
    return Dialog.of(
        words("live.pupil"),
        Field(words("live.name"), RenamePupil(pupil.id), words("live.rename"), pupil.name),
        Text(words("live.about-remove"), "small"),
        Button(words("live.remove"), RemovePupil(pupil.id), style="danger", icon="trash"),
    )


def _delete_dialog(inside: Inside) -> Dialog:
    require_host(inside.me)
    words = inside.visit.words
    return Dialog.of(
        words("live.delete"),
        Text(words("live.about-delete")),
        Button(words("live.keep"), CloseDialog(), style="primary"),
        Button(words("live.save"), SaveResults(), icon="download"),
        Button(words("live.delete-now"), DeleteClass(), style="danger", icon="trash"),
    )


DIALOGS = {"class-pupil": _pupil_dialog, "class-delete": _delete_dialog}
