"""A slide that asks nothing of the phones, and is revealed a frame at a time."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from urllib.parse import urlencode

from pore.classroom.by_subject import fingerprint
from pore.classroom.showings import SHOWINGS, Showing
from pore.engine.errors import PoreError
from pore.engine.trick import Trick
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Button, Children, Text, group
from pore.screens.kit.departures import Depart, as_detour
from pore.screens.kit.effects import Effects
from pore.screens.kit.plan_links import place_in_plan
from pore.screens.kit.presenter_tools import tool
from pore.screens.visit import Visit

from .projector import broken_link, projector
from .slide_tools import Phones, lab_tool, sharing_tools

_NAMING = ("view", "slide", "trick", "plan", "part")


@dataclass(frozen=True)
class Frames:
    title: str
    style: str
    drawings: Sequence[Callable[[], Children]]  # Only the frame on show is ever drawn.
    shared: Mapping[str, str]  # These parameters of `view=share` give pupils the same thing.
    tricks: Sequence[Trick] = ()  # If each frame has one, it can be taken to the lab.


class ShowFrame(Action):
    frame: int


FramesAt = Callable[[Visit], Frames]  # It raises a PoreError if the link is broken.


def _subject(visit: Visit) -> str:
    names = (*_NAMING, "set") if visit.param("set") else _NAMING
    return urlencode({name: visit.param(name) for name in names})


def draw(frames_at: FramesAt, visit: Visit, phones: Phones) -> Block:
    words, place = visit.words, place_in_plan(visit)
    try:
        frames = frames_at(visit)
    except PoreError as error:
        return broken_link(visit, error)
    stored = SHOWINGS.find(visit.store, fingerprint(_subject(visit)))
    last = len(frames.drawings) - 1
    at = min(stored.slide if stored else 0, last)
    back = Button(words("back"), ShowFrame(at - 1), disabled=at == 0)
    forward = Button(words("present.next"), ShowFrame(at + 1), disabled=at == last)
    skip = Button(words("present.skip"), ShowFrame(last), disabled=at == last)
    if place:
        skip = place.stop(place.at_stop + 1)
        back = replace(place.stop(place.at_stop - 1), label=back.label) if at == 0 else back
        forward = skip if at == last else forward
    here = visit.link("teach", **visit.address.params)
    share = as_detour(visit, Depart(visit.link("teach", view="share", **frames.shared)), here)
    tools = [
        lab_tool(visit, frames.tricks[at], here) if frames.tricks else None,
        *sharing_tools(visit, share, phones.lobby),
        None if skip.disabled else tool(words("present.skip"), "redo", "s", skip.action, skip.href),
    ]
    return projector(
        visit,
        frames.style,
        frames.drawings[at](),
        group("keys-only", Button(words("present.again"), ShowFrame(0), keys=("Home",))),
        head=[Text(place.shown_title if place else frames.title, "title"), *phones.bar],
        tools=tools,
        back=back,
        forward=forward,
        warning=phones.cut_off,
    )


def act(visit: Visit, action: Action) -> Effects:
    if isinstance(action, ShowFrame):
        showing = Showing(subject=_subject(visit), slide=max(0, action.frame))
        SHOWINGS.keep(visit.store, showing, is_latest=False)
    return ()
