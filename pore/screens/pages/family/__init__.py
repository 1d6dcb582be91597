"""/family: Pore's relatives. ?game=ID is one entry, and ?view= is rankings or compare."""

from dataclasses import replace

from pore.screens.kit.blocks import Block, group
from pore.screens.kit.plan_links import notes_dialog
from pore.screens.kit.presenter_tools import tour_keys
from pore.screens.lab.page import lab_page
from pore.screens.lab.state import IN_EVERY_GAME, LabHost
from pore.screens.visit import Page, Visit, one_of

from . import entry, overview, rankings


def _view(visit: Visit) -> str:
    return visit.param("view") or ("entry" if visit.param("game") else "")


_VIEWS = one_of(
    {
        "": Page(overview.draw),
        "entry": entry.PAGE,
        "rankings": Page(rankings.draw),
        "compare": lab_page(LabHost("family", "compare", IN_EVERY_GAME)),
    },
    _view,
)


def _draw(visit: Visit) -> Block:
    body, keys = _VIEWS.draw(visit), tour_keys(visit)
    is_lab = _view(visit) == "compare"  # The lab has buttons for the same keys.
    return group("", keys, body) if keys and not is_lab else body


PAGE = replace(_VIEWS, draw=_draw, dialogs={**_VIEWS.dialogs, "notes": notes_dialog})
