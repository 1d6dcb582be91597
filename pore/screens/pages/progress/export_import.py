"""Exporting, importing and resetting progress, and guest mode."""

import json

from pore.belongings.file import MOST_BYTES
from pore.rooms.copy_limits import COPY_DAYS
from pore.rooms.limits import RoomError
from pore.screens.frame import guest_switch
from pore.screens.kit.actions import Action, CloseDialog, OpenDialog
from pore.screens.kit.blocks import Button, Group, Text, Upload, group
from pore.screens.kit.effects import CLOSE, Effects, Notice, Save
from pore.screens.kit.exporting import Export, export
from pore.screens.visit import Dialog, Visit
from pore.training.progress import file
from pore.training.progress.course import LessonRun

from . import other_device
from .importing import ImportFile, import_upload


class SetAside(Action):
    """Downloads what could not be read."""


class ResetAll(Action):
    pass


class ResetLesson(Action):
    lesson: str


def section(visit: Visit) -> Group:
    words, has_set_aside = visit.words, bool(file.set_aside(visit.store))
    files = group(
        "rule",
        Text(words("keeping.file"), "subheading"),
        Text(_why(visit), "small"),
        Button(words("keeping.export"), Export(), icon="download"),
        Upload(words("keeping.import"), ImportFile(), MOST_BYTES),
        Button(words("keeping.set-aside"), SetAside(), icon="warning") if has_set_aside else None,
    )
    resets = group(
        "rule",
        Text(words("keeping.start-over"), "subheading"),
        Text(words("keeping.about-reset"), "small"),
        Button(words("keeping.reset-lesson"), OpenDialog("lessons"), icon="undo"),
        Button(words("keeping.reset-all"), OpenDialog("reset-all"), icon="trash"),
    )
    guest = group("rule", Text(words("guest.title"), "subheading"), guest_switch(visit))
    return group(
        "chapter",
        Text(words("keeping.title"), "heading"),
        group("rule-list", other_device.card(visit), files, guest, resets),
        anchor="keeping",
    )


def act(visit: Visit, action: Action) -> Effects:
    store = visit.store
    match action:
        case Export():
            return export(visit)
        case SetAside():
            return (Save("pore-set-aside.json", json.dumps(file.set_aside(store)).encode()),)
        case ImportFile():
            return (import_upload(visit, action),)
        case other_device.MakeTransferCode():
            return other_device.make_code(visit)
        case other_device.UseTransferCode(text):
            return other_device.use_code(visit, text)
        case ResetAll():
            return (CLOSE, _reset_everything(visit))
        case ResetLesson(lesson_id) if run := _started(visit).get(lesson_id):
            run.reset()
            return (CLOSE, Notice("right", (visit.words("keeping.was-reset"),)))
    return ()


def _why(visit: Visit) -> str:
    if visit.is_guest:
        return visit.words("keeping.why-as-guest")
    if visit.is_copied:
        return visit.words("keeping.why-copied", days=COPY_DAYS)
    return visit.words("keeping.why")


def _reset_everything(visit: Visit) -> Notice:
    file.reset_progress(visit.store)
    try:
        if visit.copy and not visit.is_guest:
            visit.copy.delete(visit.store)
    except RoomError:
        return Notice("tip", (visit.words("keeping.was-reset"), visit.words("keeping.copy-stays")))
    return Notice("right", (visit.words("keeping.was-reset"),))


def _started(visit: Visit) -> dict[str, LessonRun]:
    runs = (LessonRun(visit.store, lesson) for lesson in visit.library.all_lessons)
    return {run.lesson.id: run for run in runs if run.is_started}


def _lessons(visit: Visit) -> Dialog:
    buttons = [
        Button(visit.say(run.lesson.title), OpenDialog("reset-lesson", lesson_id))
        for lesson_id, run in _started(visit).items()
    ]
    none = Text(visit.words("keeping.no-lessons"))
    return Dialog.of(visit.words("keeping.reset-lesson"), buttons or none)


def _confirm(visit: Visit, title: str, about: str, action: Action) -> Dialog:
    words = visit.words
    return Dialog.of(
        title,
        Text(about),
        Button(words("keeping.keep"), CloseDialog(), style="primary"),
        Button(words("keeping.confirm"), action, style="danger", icon="trash"),
    )


def _reset_lesson(visit: Visit) -> Dialog:
    if (run := _started(visit).get(visit.subject)) is None:
        return _lessons(visit)
    about = visit.words("keeping.about-lesson", title=visit.say(run.lesson.title))
    title = visit.words("keeping.reset-lesson")
    return _confirm(visit, title, about, ResetLesson(visit.subject))


def _reset_all(visit: Visit) -> Dialog:
    words = visit.words
    about = words("keeping.about-all-as-guest" if visit.is_guest else "keeping.about-all")
    if visit.copy and not visit.is_guest:
        about += f" {words('keeping.about-copy')}"
    return _confirm(visit, words("keeping.reset-all"), about, ResetAll())


DIALOGS = {"lessons": _lessons, "reset-lesson": _reset_lesson, "reset-all": _reset_all}
DIALOGS |= other_device.DIALOGS
