"""The frame of whatever is projected: the whole screen, and one bar of controls."""

from collections.abc import Iterable
from dataclasses import replace

from pore.engine.cards import Card
from pore.engine.errors import PoreError
from pore.engine.ranking import TRUMPS
from pore.screens.kit.actions import Fullscreen
from pore.screens.kit.blocks import Block, Button, Children, Group, Text, group, note
from pore.screens.kit.departures import back_button
from pore.screens.kit.plan_links import place_in_plan, way_out
from pore.screens.kit.presenter_tools import notes_tool, ranking_tool, tool
from pore.screens.kit.relative_cards import painter_for
from pore.screens.visit import Visit
from pore.screens.ways_back import BACK_KEYS, FORWARD_KEYS


def projector(
    visit: Visit,
    style: str,
    *parts: Children,
    head: Children,
    tools: Children = None,
    back: Button,
    forward: Button,
    is_rapid: bool = False,
    warning: Block | None = None,
) -> Group:
    """Draws the projector's frame. Unless `is_rapid`, a double click goes forward only once."""
    words, place = visit.words, place_in_plan(visit)
    out = Button(words("plan.back" if place else "present.leave"), href=way_out(visit))
    leave = replace(out if place else back_button(visit) or out, style="icon", icon="close")
    bar = group(
        "buttons projector-bar",
        leave,
        group("projector-head", head),
        group(
            "projector-tools",
            tools,
            notes_tool(visit) if place else None,
            ranking_tool(visit),
            tool(words("present.fullscreen"), "fullscreen", "f", Fullscreen()),
        ),
        replace(back, style="projector-back rapid", icon="back", keys=BACK_KEYS),
        replace(forward, style="primary rapid" if is_rapid else "primary", keys=FORWARD_KEYS),
    )
    return group(f"projector {style}", *parts, bar, warning)


def title_card(
    visit: Visit,
    title: str,
    *parts: Children,
    cover: Iterable[Card] = TRUMPS,
    relative: str | None = None,
) -> Group:
    cards = painter_for(visit, relative).row(cover, "spread")
    return group("banner interlude-felt", cards, Text(title, "title"), *parts)


def progress(visit: Visit, count: int, total: int) -> Block | None:
    """Shows the place in figures, so that a teacher and a class can speak of trick 5."""
    label = visit.words("present.place", count=count, total=total)
    return Text(label, "small") if total > 1 else None


def broken_link(visit: Visit, cause: PoreError, onward: Button | None = None) -> Block:
    words = visit.words
    onward = onward or Button(words("teach.title"), href=visit.link("teach"))
    return group(
        "page finale",
        Text(words("present.broken"), "title"),
        note("tip", "", words("present.about-broken"), cause.tell(words)),
        group("button-stack", replace(onward, style="primary")),
    )
