"""The presenter's tools, each of which has a key."""

from ..visit import Visit
from .actions import Action, OpenDialog
from .blocks import Button


def notes_tool(visit: Visit) -> Button:
    return tool(visit.words("plan.notes"), "notes", "n", OpenDialog("notes"))


def ranking_tool(visit: Visit) -> Button:
    return tool(visit.words("ranking.button"), "ranking", "r", OpenDialog("ranking"))


def tool(label: str, icon: str, key: str, action: Action | None = None, href: str = "") -> Button:
    return Button(label, action, href, "projector-tool", icon, keys=(key, key.upper()))
