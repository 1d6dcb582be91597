"""The teacher sets homework, and sees by name who has done it."""

from dataclasses import replace
from urllib.parse import urlencode

from pore.classroom.shelf.contents import is_unfinished
from pore.language.words import LANGUAGES
from pore.rooms.limits import RoomError
from pore.rooms.live_class.homework import (
    by_standing,
    changing,
    due_date,
    is_late,
    next_key,
    setting,
)
from pore.rooms.live_class.state import Homework, Stage, class_in
from pore.rooms.live_class.teaching import as_teacher
from pore.rooms.room import Member
from pore.screens.address import Address
from pore.screens.kit.actions import Action, OpenDialog
from pore.screens.kit.blocks import Block, Button, Field, Group, Text, group, note, verbatim
from pore.screens.kit.controls import segments, switch
from pore.screens.kit.effects import Effects, Goto, Notice
from pore.screens.kit.homework import about_due
from pore.screens.kit.room_page import Inside
from pore.screens.kit.rooms import room_link
from pore.screens.kit.tiles import tile_text
from pore.screens.visit import Dialog, Visit

from .. import picker
from ..class_opening import title_of
from ..subjects import remembered_subject
from .leading import content_of
from .lesson_titles import desk_link, lesson_number

_CHECKUP = "open=checkup"
_ON_DESK = 3


class SetHomework(Action):
    key: str
    query: str  # This /teach query names its subject.
    due: str = ""


class SetDueDate(Action):
    key: str
    due: str = ""


class SetHomeworkOpen(Action):
    key: str
    is_open: bool


def panel(inside: Inside) -> Group:
    words, every = inside.visit.words, list(class_in(inside.room).homework.values())
    pick = Button(words("homework.set"), href=desk_link(inside, view="pick"), icon="new")
    more = Button(words("homework.all"), href=desk_link(inside, view="homework"))
    return group(
        "teach-shelf",
        Text(words("homework.title"), "heading"),
        (_row(inside, each) for each in every[::-1][:_ON_DESK]),
        group("tags", pick, more if len(every) > _ON_DESK else None),
    )


def _row(inside: Inside, homework: Homework) -> Group:
    visit, words = inside.visit, inside.visit.words
    counts = " · ".join(
        f"{words(f'homework.standing.{standing}')}: {len(pupils)}"
        for standing, pupils in by_standing(inside.room, homework).items()
    )
    title = verbatim(homework.title_in(words.language))
    about = about_due(visit, homework) if homework.is_open else words("homework.closed")
    text = tile_text(title, about, Text(counts, "small"))
    return group("tile", text, href=desk_link(inside, view="homework", of=homework.key))


def _name_tag(inside: Inside, homework: Homework, pupil: Member) -> Text:
    visit, name = inside.visit, verbatim(pupil.name)
    if is_late(class_in(inside.room), homework, pupil.id, visit.now.tzinfo):
        return Text(visit.words("homework.late", name=name), "tag")
    return Text(name, "tag")


def draw(inside: Inside) -> list[Block]:
    """Shows the homework that the address names, or else lists them all."""
    visit, state = inside.visit, class_in(inside.room)
    words = visit.words
    if (homework := state.homework.get(visit.param("of"))) is None:
        rows = (_row(inside, each) for each in reversed(list(state.homework.values())))
        return [Text(words("homework.title"), "heading"), group("tiles", rows)]
    title = words("homework.titled", title=verbatim(homework.title_in(words.language)))
    standings = (
        group(
            f"teach-shelf homework-{standing}",
            Text(f"{words(f'homework.standing.{standing}')}: {len(pupils)}", "label"),
            group("tags", (_name_tag(inside, homework, pupil) for pupil in pupils)),
        )
        for standing, pupils in by_standing(inside.room, homework).items()
    )
    number = lesson_number(state, homework.key)
    results = Button(words("live.grid"), href=desk_link(inside, view="grid", of=number), icon="eye")
    due = str(homework.due or "")
    entry = Field(
        words("homework.due-date"),
        SetDueDate(homework.key),
        words("homework.save-date"),
        due,
        is_date=True,
    )
    is_open = switch(
        words("homework.is-open"),
        SetHomeworkOpen(homework.key, not homework.is_open),
        homework.is_open,
    )
    return [
        Text(title, "heading"),
        Text(about_due(visit, homework)),
        group("homework-standings", standings),
        *([group("tags", results)] if number else []),
        group("fields class-keeping", group("field", Text(entry.label, "label"), entry), is_open),
    ]


def draw_picker(inside: Inside) -> list[Block]:
    visit, words = inside.visit, inside.visit.words
    shelves = {each: words(f"teach.shelf.{each}") for each in picker.SHELVES if each != "games"}
    shelf = visit.param("shelf") if visit.param("shelf") in shelves else picker.SHELVES[0]
    offers = [(each.title, each.key) for each in picker.items(visit) if each.shelf == shelf]
    if shelf == picker.SHELVES[0]:
        offers.insert(0, (words("share.checkup"), _CHECKUP))
    rows = [picker.row(title, OpenDialog("homework", query)) for title, query in offers]
    return [
        Text(words("homework.set"), "heading"),
        segments(
            words("teach.shelves"),
            shelves,
            shelf,
            lambda to: desk_link(inside, view="pick", shelf=to),
        ),
        group("teach-rows", rows) if rows else Text(words("teach.nothing-own")),
    ]


def dialog(inside: Inside) -> Dialog:
    visit, words = inside.visit, inside.visit.words
    action = SetHomework(next_key(class_in(inside.room)), visit.subject)
    entry = Field(words("homework.due-date"), action, words("homework.give"), is_date=True)
    own = subject.own if (subject := remembered_subject(visit, visit.subject)) else None
    is_partial = own is not None and is_unfinished(visit.store, visit.library, own)
    return Dialog.of(
        title_of(visit, visit.subject),
        note("tip", words("edit.unfinished"), words("homework.unfinished")) if is_partial else None,
        Text(words("homework.about")),
        group("field", Text(entry.label, "label"), entry),
    )


def _homework(visit: Visit, asked: SetHomework) -> tuple[Homework, str]:
    """Gives the homework, with the text of its file if that is the teacher's own."""
    today = visit.now.date()
    task, text = Stage(kind="checkup", address=_CHECKUP, asks=asked.key, day=today), ""
    if asked.query != _CHECKUP:
        subject = remembered_subject(visit, asked.query)
        if subject is None or not subject.steps:
            raise RoomError("no-homework")
        content, text = content_of(subject)
        address = urlencode(subject.params)
        task = Stage(kind="task", address=address, content=content, asks=asked.key, day=today)
    titles: dict[str, str] = {
        each: title_of(replace(visit, address=Address("teach", {"lang": each})), task.address)
        for each in LANGUAGES
    }
    return Homework(task=task, titles=titles, due=due_date(asked.due, today)), text


def act(inside: Inside, action: SetHomework | SetDueDate | SetHomeworkOpen) -> Effects:
    visit = inside.visit
    match action:
        case SetHomework():
            homework, text = _homework(visit, action)
            inside.act(as_teacher(lambda room: setting(room, homework, text)))
            return Goto(room_link(visit, inside.room)), Notice(
                "right", (visit.words("homework.given"),)
            )
        case SetDueDate(key, text):
            due = due_date(text, visit.now.date())
            inside.act(as_teacher(lambda room: changing(room, key, due=due)))
        case SetHomeworkOpen(key, is_open):
            inside.act(as_teacher(lambda room: changing(room, key, is_open=is_open)))
    return ()
