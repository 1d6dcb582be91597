"""/teach: where a teacher begins."""

from urllib.parse import parse_qsl

from pore.classroom.showings import SHOWINGS
from pore.content.plans import plans
from pore.screens.kit.blocks import Block, Button, Group, Text, group, note
from pore.screens.kit.departures import Depart
from pore.screens.kit.no_rooms import no_rooms
from pore.screens.kit.plan_links import StepInPlan, last_place
from pore.screens.kit.tiles import hero_text, tile_text
from pore.screens.visit import Visit

from .presenter.deck import TITLE, Deck
from .presenter.links import showing_link
from .projector import progress
from .subjects import remembered_subject

_TOOLS = {"edit": "new", "lab": "puzzles", "print": "print"}  # Each view has its icon.


def tool_heading(visit: Visit, title: str, lead: str) -> Block:
    back = Button(visit.words("nav.teach"), None, visit.link("teach"), "bare own-back", "back")
    return group("", back, Text(title, "title"), Text(lead, "lead"))


def draw(visit: Visit, classes: Block | None) -> Block:
    words, has_rooms = visit.words, visit.site.has_rooms
    starts = (
        _start(visit, "pick", "teach", {"view": "pick"}),
        _start(visit, "class", "people", {"view": "pick", "for": "class"}) if has_rooms else None,
        *(_start(visit, view, icon, {"view": view}) for view, icon in _TOOLS.items()),
    )
    return group(
        "page teach",
        hero_text(words("teach.title"), words("teach.lead")),
        note("tip", "", words("teach.no-such-view")) if visit.param("view") else None,
        classes,
        _in_progress(visit),
        _interrupted(visit),
        group("teach-plans", (_plan(visit, plan_id) for plan_id in plans())),
        group("tiles teach-starts", starts),
        None if has_rooms else group("teach-phones", no_rooms(visit, "teach", "small")),
    )


def _start(visit: Visit, name: str, icon: str, params: dict[str, str]) -> Group:
    words = visit.words
    text = group(
        "tile-text",
        Text(words(f"teach.{name}.title"), "tile-title", icon=icon),
        Text(words(f"teach.{name}.about"), "small"),
    )
    return group("tile teach-tool", text, href=visit.link("teach", **params))


def _in_progress(visit: Visit) -> Group | None:
    words, place = visit.words, last_place(visit)
    if place is None or place.following is None:
        return None
    return group(
        "teach-resume",
        tile_text(place.title, place.timing),
        Button(words("plan.resume"), href=place.link),
        Button(place.coming, href=place.following.link, style="primary"),
    )


def _interrupted(visit: Visit) -> Group | None:
    """Offers a way back to a presentation that was left halfway, since Present starts afresh."""
    at = SHOWINGS.latest(visit.store)
    if at is None or "plan" in dict(parse_qsl(at.subject)):
        return None
    subject = remembered_subject(visit, at.subject)
    steps = Deck(visit, subject).steps if subject else 0
    if subject is None or not TITLE < at.step <= steps:
        return None
    # Showing how many tricks are to come would tell the class how its deal is going.
    place = None if subject.room_plays else progress(visit, at.step, steps)
    return group(
        "teach-resume",
        group("tile-text", Text(subject.title, "tile-title"), place),
        Button(visit.words("lab.return"), href=showing_link(visit, at)),
    )


def _plan(visit: Visit, plan_id: str) -> Group:
    words, plan = visit.words, plans()[plan_id]
    return group(
        "banner teach-plan",
        group(
            "teach-minutes", Text(str(plan.minutes), "teach-figure"), Text(words.phrase("plan.min"))
        ),
        group("tile-text", Text(visit.say(plan.title), "heading"), Text(visit.say(plan.summary))),
        group(
            "tags",
            Button(
                words("plan.read"),
                href=visit.link("teach", view="plan", plan=plan_id),
                style="bark",
            ),
            Depart(StepInPlan(visit, plan_id, 1).link, "afresh").button(words("plan.start-now")),
        ),
        label=visit.say(plan.title),
    )
