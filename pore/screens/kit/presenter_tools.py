"""The presenter's keys and tools, which also go along to the pages that a lesson plan visits."""

from dataclasses import replace

from ..visit import Visit
from ..ways_back import BACK_KEYS, FORWARD_KEYS
from .actions import Action, OpenDialog
from .blocks import Button, Group, group
from .plan_links import place_in_plan


def tour_keys(visit: Visit) -> Group | None:
    """On a page that a plan only visits, the presenter's keys still work."""
    place = place_in_plan(visit)
    if place is None or not (stop := place.at_stop):
        return None
    return group(
        "keys-only",
        replace(place.stop(stop - 1), keys=BACK_KEYS),
        replace(place.stop(stop + 1), keys=FORWARD_KEYS),
        notes_tool(visit),
        ranking_tool(visit),
    )


def notes_tool(visit: Visit) -> Button:
    return tool(visit.words("plan.notes"), "notes", "n", OpenDialog("notes"))


def ranking_tool(visit: Visit) -> Button:
    return tool(visit.words("ranking.button"), "ranking", "r", OpenDialog("ranking"))


def tool(label: str, icon: str, key: str, action: Action | None = None, href: str = "") -> Button:
    return Button(label, action, href, "projector-tool", icon, keys=(key, key.upper()))
