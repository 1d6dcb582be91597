"""The teacher's desk. It may be projected, so who erred is one tap further in."""

from collections.abc import Sequence
from dataclasses import replace

from pore.classroom.showings import SHOWINGS
from pore.rooms.codes import in_groups
from pore.rooms.limits import IDLE_DAYS, RoomError
from pore.rooms.live_class.remembered import forget_class, opened_class, start_leading
from pore.rooms.live_class.report import ClassReport
from pore.rooms.live_class.seating import seat_class
from pore.rooms.live_class.state import class_in, pupil_in
from pore.rooms.live_class.teaching import as_teacher, removing, renaming, setting_door
from pore.rooms.service import require_host
from pore.screens.address import Address
from pore.screens.kit.actions import Action, CloseDialog, OpenDialog
from pore.screens.kit.blocks import Block, Button, Field, Group, Text, group, note
from pore.screens.kit.controls import switch
from pore.screens.kit.departures import Depart, depart, presenting
from pore.screens.kit.effects import CLOSE, Effects, Goto, Save
from pore.screens.kit.room_page import Inside
from pore.screens.kit.rooms import room_link, rooms_of, watch
from pore.screens.kit.tiles import hero_text
from pore.screens.visit import Dialog

from ..class_opening import lobby_params
from ..presenter.deck import Deck
from ..subjects import remembered_subject
from . import results
from .seating import SeatClass, seat_button


class LeadClass(Action):
    """This tab takes the class on from where it was left."""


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
    words, report = visit.words, ClassReport.of(room)
    opened = opened_class(visit.store, room.code)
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


def _controls(inside: Inside, report: ClassReport, save: Button) -> list[Group]:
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


def act(inside: Inside, action: Action) -> Effects:
    visit, room = inside.visit, inside.room
    match action:
        case LeadClass():
            _take_place(inside)
            lobby = visit.link("teach", **lobby_params(class_in(room).stage.address))
            return _lead_to(inside, Depart(lobby))
        case SetCheckup():
            return _lead_to(inside, Depart(visit.link("teach", view="share", open="checkup")))
        case results.DrillClass(belief, is_together):
            alone = Depart(visit.link("teach", view="share", drill=belief))
            return _lead_to(inside, presenting(visit, drill=belief) if is_together else alone)
        case SeatClass():
            seat_class(*rooms_of(visit), room.code, action.seatings)
            return _lead_to(inside, Depart(visit.link("teach", view="share", open="table")))
        case SaveResults():
            name = f"{visit.words.phrase('live.file')}-{visit.now.date()}.csv"
            return (Save(name, ClassReport.of(room).as_csv(visit.words)),)
        case DeleteClass():
            rooms, caller = rooms_of(visit)
            rooms.delete(caller, room.code)
            forget_class(visit.store, room.code)
            return (Goto(visit.link("teach"), replace=True),)
        case SetClassDoor(is_open):
            inside.act(as_teacher(lambda room: setting_door(room, is_open=is_open)))
        case RenamePupil(member, text):
            inside.act(as_teacher(lambda room: renaming(room, member, text)))
        case RemovePupil(member):
            inside.act(as_teacher(lambda room: removing(room, member)))
    return (CLOSE,)


def _lead_to(inside: Inside, link: Depart) -> Effects:
    start_leading(inside.visit.store, inside.room.code)
    return depart(inside.visit, link)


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
    if (pupil := pupil_in(inside.room, inside.visit.subject)) is None:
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
