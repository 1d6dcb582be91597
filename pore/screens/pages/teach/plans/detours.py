"""?back= on the lab, a code or a side presentation: the way back to what it interrupted."""

from urllib.parse import parse_qsl

from pore.classroom.by_subject import fingerprint
from pore.classroom.showings import SHOWINGS, Showing
from pore.screens.kit.blocks import Button
from pore.screens.kit.plan_links import last_place, place_in_plan
from pore.screens.kit.rule_links import rule_left, rule_link
from pore.screens.visit import Visit

_PLAN = "plan"  # This stands for the plan's current step.
_SCORE_PAD = "cards"
# This stands for whatever was last presented. Any other value is a subject's fingerprint.
_LATEST = "present"


def showing_link(visit: Visit, showing: Showing) -> str:
    return visit.link("teach", **{"view": "present", **dict(parse_qsl(showing.subject))})


def interrupted(visit: Visit) -> Showing | None:
    mark = visit.param("back")
    return SHOWINGS.latest(visit.store) if mark == _LATEST else SHOWINGS.find(visit.store, mark)


def way_back(visit: Visit) -> Button | None:
    if rule := rule_left(visit):
        return Button(visit.words("rules.return"), href=rule_link(visit, rule))
    if showing := interrupted(visit):
        return Button(visit.words("lab.return"), href=showing_link(visit, showing))
    if visit.param("back") == _SCORE_PAD:
        return Button(visit.words("pad.back"), href=visit.link("cards"))
    if visit.param("back") == _PLAN and (place := last_place(visit)):
        return Button(visit.words("plan.return"), href=place.link)
    return None


def detour_params(visit: Visit, showing: Showing | None = None) -> dict[str, str]:
    """A link that leaves for a moment carries these. A detour's detour returns to the lesson."""
    if way_back(visit):
        return {"back": visit.param("back")}
    if showing:
        return {"back": fingerprint(showing.subject)}
    return {"back": _PLAN} if place_in_plan(visit) else {}
