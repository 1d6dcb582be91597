"""/teach: a teacher's tools, chosen by ?view=."""

from dataclasses import replace

from pore.classroom.places import OUTING_KEY
from pore.screens.kit.blocks import Block
from pore.screens.visit import Visit, one_of

from . import overview
from .lab import lab
from .own_files import own
from .plans import plan
from .plans.plan_links import remember_place
from .presenter import present
from .presenter.fresh_start import start_if_asked
from .printing import printing
from .pupils import share, task

VIEWS = {
    "": overview.PAGE,
    "plan": plan.PAGE,
    "present": present.PAGE,
    "share": share.PAGE,
    "task": task.PAGE,
    "lab": lab.PAGE,
    "print": printing.PAGE,
    "own": own.PAGE,
}
_VIEW = one_of(VIEWS, lambda visit: visit.param("view"))


def _draw(visit: Visit) -> Block:
    remember_place(visit)
    start_if_asked(visit)
    if visit.param("view") != "share":
        visit.store.remove(OUTING_KEY)
    return _VIEW.draw(visit)


PAGE = replace(_VIEW, draw=_draw)
