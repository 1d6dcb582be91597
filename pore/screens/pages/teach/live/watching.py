"""Slides that ask nothing of the phones, as they are shown to a live class."""

from functools import partial

from pore.rooms.live_class.state import Stage
from pore.screens.kit.plan_links import place_in_plan
from pore.screens.visit import Page, Visit

from .. import frames
from ..class_opening import teach_query
from ..plans import plan
from ..slide_tools import Phones
from .leading import Lead


def _phones(visit: Visit) -> Phones:
    lead = Lead.of(visit)
    return Phones(bar=lead.status(), lobby=lead.lobby, cut_off=lead.cut_off())


def _call_attention(visit: Visit) -> None:
    """Tells the phones to watch the big screen."""
    Lead.of(visit).show(Stage(address=teach_query(visit)))


def _settle_plan(visit: Visit) -> None:
    if place_in_plan(visit):
        _call_attention(visit)


def page_of_frames(frames_at: frames.FramesAt) -> Page:
    draw = partial(frames.draw, frames_at)
    return Page(lambda visit: draw(visit, _phones(visit)), frames.act, settle=_call_attention)


PLAN_PAGE = Page(lambda visit: plan.draw(visit, _phones(visit)), plan.act, settle=_settle_plan)
