"""/teach: a teacher's tools, chosen by ?view=."""

from dataclasses import replace

from pore.belongings.server_copy import resume_copying
from pore.rooms.live_class.remembered import led_code, stop_leading
from pore.screens.kit.actions import Action
from pore.screens.kit.claims import AnswerClaim
from pore.screens.kit.departures import end_finished_detours
from pore.screens.kit.effects import CLOSE, Effects
from pore.screens.kit.plan_links import remember_place
from pore.screens.kit.rooms import get_ready_to_open
from pore.screens.visit import Visit, one_of

from . import class_opening, family_slides, lab, picker, what_if
from .class_opening import GiveLesson, OpenClass, OpenNewClass
from .editor.actions import EditText
from .editor.page import EDITOR, save_writing
from .live import class_list, lobby, roster, voting, watching
from .live.leading import AskAgain, Lead
from .plans import notes_window
from .presenter.fresh_start import start_if_asked
from .printing import printing
from .pupils import share, task

VIEWS = {
    "": class_list.PAGE,
    "pick": picker.PAGE,
    "plan": watching.PLAN_PAGE,
    "notes": notes_window.PAGE,
    "family": watching.page_of_frames(family_slides.slide_frames),
    "what-if": watching.page_of_frames(what_if.frames),
    "present": voting.PAGE,
    "share": share.PAGE,
    "class": lobby.PAGE,
    "task": task.PAGE,
    "lab": lab.PAGE,
    "print": printing.PAGE,
    "own": EDITOR,
    "edit": EDITOR,
}


def _view(visit: Visit) -> str:
    view = visit.param("view")
    return "class" if view == "share" and led_code(visit.store) and lobby.sets_work(visit) else view


_VIEW = one_of(VIEWS, _view)


def _settle(visit: Visit) -> None:
    if visit.param("view") != "task":  # That view is a pupil's, and opens no class.
        get_ready_to_open(visit)
        resume_copying(visit.store)
    remember_place(visit)
    start_if_asked(visit)
    end_finished_detours(visit)
    _VIEW.settle(visit)


def _act(visit: Visit, action: Action) -> Effects:
    match action:
        case OpenClass():
            return class_opening.open_class(visit, action)
        case OpenNewClass():
            return class_opening.open_new_class(visit, action)
        case GiveLesson():
            return class_opening.give_lesson(visit, action)
        case class_list.StopLeading():
            stop_leading(visit.store)
        case EditText():
            save_writing(visit, action)
        case AnswerClaim():
            Lead.of(visit).act(lambda room: roster.deciding(room, action))
        case AskAgain():
            Lead.of(visit).ask_again(action)
            return (CLOSE,)
        case _:
            return _VIEW.act(visit, action)
    return ()


PAGE = replace(_VIEW, act=_act, dialogs={**_VIEW.dialogs, **class_opening.DIALOGS}, settle=_settle)
