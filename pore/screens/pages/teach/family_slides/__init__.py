"""/teach?view=family&slide=map: the family on the projector, revealed a press at a time."""

from collections.abc import Callable, Sequence

from pore.content.links import LinkError
from pore.screens.kit.blocks import Group
from pore.screens.visit import Visit

from ..frames import Frames
from . import comparison, history, rankings

# Each slide has its frames, and the page of the family that its QR code opens.
_SLIDES: dict[str, tuple[Callable[[Visit], Sequence[Callable[[], Group]]], str]] = {
    "map": (history.map_frames, "family"),
    "timeline": (history.timeline_frames, "family"),
    "rankings": (rankings.frames, "rankings"),
    "compare": (comparison.frames, "compare"),
}


def slide_frames(visit: Visit) -> Frames:
    if (name := visit.param("slide") or "map") not in _SLIDES:
        raise LinkError("link.nothing")
    drawings, page = _SLIDES[name]
    shared = {"open": page, "trick": visit.param("trick"), "chosen": visit.param("chosen")}
    return Frames(visit.words("family.title"), "wall kin", drawings(visit), shared)
