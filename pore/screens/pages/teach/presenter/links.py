"""These links lead into the presenter."""

from collections.abc import Mapping
from urllib.parse import parse_qsl

from pore.classroom.showings import Showing
from pore.screens.kit.departures import Depart, presenting
from pore.screens.kit.plan_links import plan_params
from pore.screens.visit import Visit


def showing_link(visit: Visit, showing: Showing) -> str:
    return visit.link("teach", **{"view": "present", **dict(parse_qsl(showing.subject))})


def presenting_in_plan(visit: Visit, params: Mapping[str, str]) -> Depart:
    """Inside a lesson plan the presentation keeps its place, and elsewhere it begins afresh."""
    if plan := plan_params(visit):
        return Depart(visit.link("teach", view="present", **params, **plan))
    return presenting(visit, **params)
