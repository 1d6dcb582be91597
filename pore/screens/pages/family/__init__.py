"""/family: Pore's relatives. ?game=ID is one entry, and ?view= is rankings or compare."""

from ...visit import Page, Visit, one_of
from . import compare, entry, overview, rankings


def _view(visit: Visit) -> str:
    return visit.param("view") or ("entry" if visit.param("game") else "")


PAGE = one_of(
    {
        "": Page(overview.draw),
        "entry": Page(entry.draw),
        "rankings": Page(rankings.draw),
        "compare": compare.PAGE,
    },
    _view,
)
