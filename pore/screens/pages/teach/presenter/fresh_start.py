"""A link that begins a presentation anew resets what the tab remembers of it."""

from contextlib import suppress
from urllib.parse import parse_qsl

from pore.classroom.showings import SHOWINGS, Showing
from pore.engine.errors import PoreError
from pore.screens.kit.departures import is_at
from pore.screens.kit.plan_links import StepInPlan, place_at, place_in_plan
from pore.screens.visit import Visit
from pore.storage.way_back import take_beginning

from ..subjects import subject_of
from .deck import TITLE, Deck


def start_if_asked(visit: Visit) -> None:
    """Starts the presentation anew if the link asked for that, and a plan's later steps too."""
    href, how = take_beginning(visit.store) or ("", None)
    if how is None or not is_at(visit, href):
        return
    if place := place_in_plan(visit):
        for showing in SHOWINGS.every(visit.store):
            if _is_from(place, showing):
                anew = Showing(subject=showing.subject) if how == "afresh" else showing.at(TITLE, 0)
                SHOWINGS.keep(visit.store, anew)
        return
    with suppress(PoreError):  # The presenter says what is wrong with the link.
        SHOWINGS.keep(visit.store, Deck(visit, subject_of(visit)).beginning, is_latest=False)


def _is_from(place: StepInPlan, showing: Showing) -> bool:
    params = dict(parse_qsl(showing.subject))
    its = place_at(place.visit, params.get("plan", ""), params.get("part", ""))
    return its is not None and its.plan_id == place.plan_id and its.number >= place.number
