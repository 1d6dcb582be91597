"""The frame of whatever is projected: the whole screen, and one bar of controls."""

from dataclasses import replace

from pore.content.problems import translated
from pore.training.records import RecordError

from ...blocks import FULLSCREEN, Action, Block, Button, Children, Group, Meter, Text, group, note
from ...visit import Visit
from .plan_links import place_in_plan

FORWARD_KEYS = ("ArrowRight", "ArrowDown", "PageDown", " ")
BACK_KEYS = ("ArrowLeft", "ArrowUp", "PageUp")
_MOST_METERED = 16


def projector(
    visit: Visit,
    style: str,
    *parts: Children,
    head: Children,
    tools: Children = None,
    back: Button,
    forward: Button,
    is_rapid: bool = False,
) -> Group:
    """Unless `is_rapid`, the second click of a double click does not go forward."""
    words, place = visit.words, place_in_plan(visit)
    leave = Button(
        words("plan.back" if place else "present.leave"),
        href=place.plan_link if place else visit.link("teach"),
        style="icon",
        icon="close",
    )
    bar = group(
        "buttons projector-bar",
        leave,
        group("projector-head", head),
        group(
            "projector-tools",
            tools,
            tool(words("plan.notes"), "notes", "n", ("open", "notes")) if place else None,
            tool(words("ranking.button"), "ranking", "r", ("open", "ranking")),
            tool(words("present.fullscreen"), "fullscreen", "f", FULLSCREEN),
        ),
        replace(back, style="projector-back rapid", icon="back", keys=BACK_KEYS),
        replace(forward, style="primary rapid" if is_rapid else "primary", keys=FORWARD_KEYS),
    )
    return group(f"projector {style}", *parts, bar)


def tour_keys(visit: Visit) -> Group | None:
    """On a page that a plan only visits, the clicker still leads on and back."""
    place, stop = place_in_plan(visit), visit.param("stop")
    if place is None or stop not in map(str, range(1, len(place.step.links) + 1)):
        return None
    back, forward = place.stop(int(stop) - 1), place.stop(int(stop) + 1)
    return group("keys-only", replace(back, keys=BACK_KEYS), replace(forward, keys=FORWARD_KEYS))


def tool(label: str, icon: str, key: str, action: Action = (), href: str = "") -> Button:
    return Button(label, action, href, "projector-tool", icon, keys=(key, key.upper()))


def progress(visit: Visit, count: int, total: int) -> Block | None:
    label = visit.words("present.place", count=count, total=total)
    if total > _MOST_METERED:
        return Text(label, "small")
    return Meter(count, total, label, "steps") if total > 1 else None


def broken_link(visit: Visit, cause: Exception, onward: Button) -> Block:
    words = visit.words
    detail = cause.tell(words) if isinstance(cause, RecordError) else translated(words, str(cause))
    if words.language != "en" and detail == str(cause):
        detail = ""
    return group(
        "page finale",
        Text(words("present.broken"), "title"),
        note("tip", "", words("present.about-broken"), detail),
        group("button-stack", replace(onward, style="primary")),
    )
