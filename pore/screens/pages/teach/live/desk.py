"""The teacher's desk. It may be projected, so who erred is one tap further in."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial

from pore.classroom.showings import SHOWINGS
from pore.rooms.claims import waiting_claims
from pore.rooms.codes import in_groups
from pore.rooms.live_class.remembered import forget_class, start_leading
from pore.rooms.live_class.report import ClassReport
from pore.rooms.live_class.seating import seat_class
from pore.rooms.live_class.spreadsheet import as_csv
from pore.rooms.live_class.state import Stage, class_in, pupils_in
from pore.rooms.live_class.teaching import as_teacher, staging
from pore.rooms.service import require_host
from pore.screens.address import Address
from pore.screens.kit import phone_access
from pore.screens.kit.actions import Action, CloseDialog, OpenDialog
from pore.screens.kit.blocks import Block, Button, Text, group, note
from pore.screens.kit.claims import claim_rows
from pore.screens.kit.controls import switch
from pore.screens.kit.departures import Depart, depart, presenting
from pore.screens.kit.due import short_date
from pore.screens.kit.effects import CLOSE, Effects, Goto, Save
from pore.screens.kit.room_page import Inside
from pore.screens.kit.rooms import room_link, rooms_of, watch
from pore.screens.kit.tiles import hero_text
from pore.screens.visit import Dialog

from ..class_opening import class_name, lobby_params
from ..presenter.deck import Deck
from ..subjects import remembered_subject
from . import beliefs, homework, results, roster
from .cut_off import cut_off_warning
from .lesson_titles import lesson_title
from .seating import SeatClass, seat_button
from .table_panel import table_panel


class LeadClass(Action):
    """This tab takes the class on from where it was left."""


class SetCheckup(Action):
    pass


class StartLesson(Action):
    pass


class DeleteClass(Action):
    pass


_VIEWS = {"grid": results.draw, "homework": homework.draw, "pick": homework.draw_picker}


def draw(inside: Inside) -> Block:
    visit, room = inside.visit, inside.room
    words, view = visit.words, _VIEWS.get(visit.param("view"))
    about = (
        words("rooms.with-code", code=in_groups(room.code)),
        words("live.joined", count=len(pupils_in(room))),
    )
    heading = hero_text(class_name(visit, room), " · ".join(about))
    leave = words("live.hide-grid" if view is results.draw else "live.to-desk")
    back = Button(leave, href=room_link(visit, room), icon="back")
    head = group("page-head", heading, group("tags", back if view else _ways_on(inside)))
    loss = words("live.stopped" if room.is_stopped else "live.lost-events")
    return group(
        "page teach class-desk",
        head,
        note("tip", "", loss) if room.has_lost_events else None,
        cut_off_warning(visit, room),
        claim_rows(visit, room, waiting_claims(room)),
        view(inside) if view else _overview(inside),
        watch(room, every_event=True),
    )


def _ways_on(inside: Inside) -> list[Button]:
    """Today's lesson goes on, and on another day the next one begins."""
    words = inside.visit.words
    ways = [
        Button(words("live.project"), LeadClass(), icon="teach"),
        Button(words("live.next-lesson"), StartLesson(), icon="new"),
    ]
    if class_in(inside.room).day != inside.visit.now.date():
        ways.reverse()
    return [replace(ways[0], style="primary"), ways[1]]


def _overview(inside: Inside) -> list[Block | None]:
    visit, room = inside.visit, inside.room
    words, report = visit.words, ClassReport.of(room)
    end = datetime.fromtimestamp(rooms_of(visit)[0].log.end_of(room), visit.now.tzinfo)
    return [
        group(
            "tags",
            Button(words("live.set-checkup"), SetCheckup(), icon="puzzles"),
            seat_button(visit, room),
        ),
        table_panel(inside),
        group("class-panels", results.panel(inside, report), homework.panel(inside)),
        beliefs.panel(visit, report),
        roster.panel(inside),
        group(
            "fields class-keeping",
            switch(words("live.door"), roster.SetClassDoor(not room.is_open), room.is_open),
            Button(words("live.name-class"), OpenDialog("class-name")),
            Text(words("live.kept", day=short_date(visit, end.date())), "small"),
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
        case StartLesson():
            return (Goto(visit.link("teach", view="pick", to=room.code, **{"for": "class"})),)
        case SetCheckup():
            _begin_day(inside)
            return _lead_to(inside, Depart(visit.link("teach", view="share", open="checkup")))
        case beliefs.DrillClass(belief, is_together):
            _begin_day(inside)
            alone = Depart(visit.link("teach", view="share", drill=belief))
            return _lead_to(inside, presenting(visit, drill=belief) if is_together else alone)
        case SeatClass():
            seat_class(*rooms_of(visit), room.code, action.seatings)
            return _lead_to(inside, Depart(visit.link("teach", view="share", open="table")))
        case results.SaveResults():
            name = f"{visit.words.phrase('live.file')}-{visit.now.date()}.csv"
            titles = partial(lesson_title, visit, class_in(room))
            return (Save(name, as_csv(room, visit.words, titles, visit.now.tzinfo)),)
        case DeleteClass():
            rooms, caller = rooms_of(visit)
            rooms.delete(caller, room.code)
            forget_class(visit.store, room.code)
            return (Goto(visit.link("teach"), replace=True),)
        case homework.SetHomework() | homework.SetDueDate() | homework.SetHomeworkOpen():
            return homework.act(inside, action)
        case _:
            inside.act(as_teacher(lambda room: roster.deciding(room, action)))
    return (CLOSE,)


def _begin_day(inside: Inside) -> None:
    """Clears the stage on a new day, so that work left on it is set afresh and not resumed."""
    today = Stage(day=inside.visit.now.date())
    if class_in(inside.room).day != today.day:
        inside.act(as_teacher(lambda room: staging(room, today)))


def _lead_to(inside: Inside, link: Depart) -> Effects:
    start_leading(inside.visit.store, inside.room.code)
    return depart(inside.visit, link)


def _take_place(inside: Inside) -> None:
    """Moves this tab to the slide that the room is on, which a new tab does not know."""
    stage = class_in(inside.room).stage
    there = replace(inside.visit, address=Address.read(f"teach?{stage.address}"))
    if stage.kind == "slide" and (subject := remembered_subject(there, stage.address)):
        at = Deck(there, subject).showing.at(stage.step, stage.slide)
        SHOWINGS.keep(there.store, at.model_copy(update={"moves": stage.moves}))


def _name_dialog(inside: Inside) -> Dialog:
    return roster.name_dialog(inside.visit, class_in(inside.room).name)


def _delete_dialog(inside: Inside) -> Dialog:
    words = inside.visit.words
    return Dialog.of(
        words("live.delete"),
        Text(words("live.about-delete")),
        Button(words("live.keep"), CloseDialog(), style="primary"),
        results.save_button(inside.visit),
        Button(words("live.delete-now"), DeleteClass(), style="danger", icon="trash"),
    )


def _for_teacher(dialog: Callable[[Inside], Dialog]) -> Callable[[Inside], Dialog]:
    def checked(inside: Inside) -> Dialog:
        require_host(inside.me)
        return dialog(inside)

    return checked


DIALOGS = {
    "class-pupil": _for_teacher(roster.pupil_dialog),
    "class-name": _for_teacher(_name_dialog),
    "class-delete": _for_teacher(_delete_dialog),
    "homework": _for_teacher(homework.dialog),
    "phones": _for_teacher(lambda inside: phone_access.DIALOGS["phones"](inside.visit)),
}
