"""/teach: a teacher's tools, chosen by ?view=."""

from dataclasses import replace

from ...blocks import Block
from ...visit import Visit, one_of
from . import lab, overview, own, plan, present, printing, share, task
from .plan_links import remember_place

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
    return _VIEW.draw(visit)


PAGE = replace(_VIEW, draw=_draw)
