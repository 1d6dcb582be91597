"""/family: Pore's relatives. ?game=ID is one entry, and ?view= is rankings or compare."""

from pore.screens.lab.page import lab_page
from pore.screens.lab.state import IN_EVERY_GAME, LabHost
from pore.screens.visit import Page, Visit, one_of

from . import entry, overview, rankings


def _view(visit: Visit) -> str:
    return visit.param("view") or ("entry" if visit.param("game") else "")


PAGE = one_of(
    {
        "": Page(overview.draw),
        "entry": entry.PAGE,
        "rankings": Page(rankings.draw),
        "compare": lab_page(LabHost("family", "compare", IN_EVERY_GAME)),
    },
    _view,
)
