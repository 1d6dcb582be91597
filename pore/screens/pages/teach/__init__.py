"""/teach: a teacher's tools, chosen by ?view=."""

from dataclasses import replace

from pore.training.classroom import OUTING_KEY

from ...blocks import Block
from ...visit import Visit, one_of
from . import lab, overview, own, plan, present, printing, share, task
from .plan_links import remember_place
from .starting import start_if_asked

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
