"""/teach: a teacher's tools, chosen by ?view=."""

from dataclasses import replace

from pore.classroom.live import LEADING_KEY
from pore.classroom.places import OUTING_KEY
from pore.rooms.classes import Stage
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block
from pore.screens.kit.effects import CLOSE, Effects
from pore.screens.kit.plan_links import place_in_plan, remember_place
from pore.screens.visit import Visit, one_of

from . import overview, picker
from .editor import editor
from .lab import lab
from .live import lobby
from .live.leading import AskAgain, Lead, led_code, teach_query
from .live.opening import OpenClass, StopLeading, open_class
from .own_files import own
from .plans import plan
from .presenter import present
from .presenter.fresh_start import start_if_asked
from .printing import printing
from .pupils import share, task

VIEWS = {
    "": overview.PAGE,
    "pick": picker.PAGE,
    "plan": plan.PAGE,
    "present": present.PAGE,
    "share": share.PAGE,
    "class": lobby.PAGE,
    "task": task.PAGE,
    "lab": lab.PAGE,
    "print": printing.PAGE,
    "own": own.PAGE,
    "edit": editor.PAGE,
}


def _view(visit: Visit) -> str:
    is_for_class = visit.param("view") == "share" and led_code(visit) and lobby.sets_work(visit)
    return "class" if is_for_class else visit.param("view")


_VIEW = one_of(VIEWS, _view)


def _draw(visit: Visit) -> Block:
    remember_place(visit)
    start_if_asked(visit)
    if visit.param("view") != "share":
        visit.store.remove(OUTING_KEY)
    if visit.param("view") in ("plan", "lab") and place_in_plan(visit):
        Lead.of(visit).showing(Stage(address=teach_query(visit)))  # Nothing here is for phones.
    return _VIEW.draw(visit)


def _act(visit: Visit, action: Action) -> Effects:
    match action:
        case OpenClass():
            return open_class(visit, action)
        case StopLeading():
            visit.store.remove(LEADING_KEY)
        case AskAgain():
            Lead.of(visit).ask_again(action)
            return (CLOSE,)
        case _:
            return _VIEW.act(visit, action)
    return ()


PAGE = replace(_VIEW, draw=_draw, act=_act)
