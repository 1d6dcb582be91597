"""/teach?view=family&slide=map: the family on the projector, revealed a press at a time."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from urllib.parse import urlencode

from pore.classroom.by_subject import fingerprint
from pore.classroom.showings import SHOWINGS, Showing
from pore.content.links import LinkError
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Button, Group, Text
from pore.screens.kit.effects import Effects
from pore.screens.kit.plan_links import place_in_plan
from pore.screens.visit import Page, Visit

from ..projector import broken_link, projector
from . import comparison, history, rankings

_SLIDES: dict[str, Callable[[Visit], Sequence[Callable[[], Group]]]] = {
    "map": history.map_frames,
    "timeline": history.timeline_frames,
    "rankings": rankings.frames,
    "compare": comparison.frames,
}


class ShowFrame(Action):
    frame: int


def _subject(visit: Visit) -> str:
    names = ("view", "slide", "trick", "plan", "part")
    return urlencode({name: visit.param(name) for name in names})


def _draw(visit: Visit) -> Block:
    words, name, place = visit.words, visit.param("slide") or "map", place_in_plan(visit)
    if name not in _SLIDES:
        return broken_link(visit, LinkError("link.nothing"))
    frames = _SLIDES[name](visit)
    stored = SHOWINGS.find(visit.store, fingerprint(_subject(visit)))
    at = min(stored.slide if stored else 0, len(frames) - 1)
    back = Button(words("back"), ShowFrame(at - 1), disabled=at == 0)
    forward = Button(words("present.next"), ShowFrame(at + 1), disabled=at == len(frames) - 1)
    if place and back.disabled:
        back = replace(place.stop(place.at_stop - 1), label=back.label)
    if place and forward.disabled:
        forward = place.stop(place.at_stop + 1)
    return projector(
        visit,
        "wall kin",
        frames[at](),
        head=Text(place.shown_title if place else words("family.title"), "title"),
        back=back,
        forward=forward,
    )


def _act(visit: Visit, action: Action) -> Effects:
    if isinstance(action, ShowFrame):
        showing = Showing(subject=_subject(visit), slide=max(0, action.frame))
        SHOWINGS.keep(visit.store, showing, is_latest=False)
    return ()


PAGE = Page(_draw, _act)
