"""/family: Pore's relatives. ?game=ID is one entry, and ?view= is rankings or compare."""

from dataclasses import replace

from pore.screens.kit.blocks import Block, group
from pore.screens.kit.plan_links import notes_dialog
from pore.screens.kit.presenter_tools import tour_keys
from pore.screens.visit import Page, Visit, one_of

from . import compare, entry, overview, rankings


def _view(visit: Visit) -> str:
    return visit.param("view") or ("entry" if visit.param("game") else "")


_VIEWS = one_of(
    {
        "": Page(overview.draw),
        "entry": entry.PAGE,
        "rankings": Page(rankings.draw),
        "compare": compare.PAGE,
    },
    _view,
)


def _draw(visit: Visit) -> Block:
    body, keys = _VIEWS.draw(visit), tour_keys(visit)
    return group("", keys, body) if keys else body


PAGE = replace(_VIEWS, draw=_draw, dialogs={**_VIEWS.dialogs, "notes": notes_dialog})
