"""/teach: where a teacher begins."""

from collections.abc import Iterator
from urllib.parse import parse_qsl

from pore.classroom.demonstration import FIRST_SEED
from pore.classroom.lab_set import LAB_SET_KEY, LabSet
from pore.classroom.places import SHOWINGS
from pore.content.plans import plans
from pore.play.match import MATCH_KEY, Match
from pore.play.records import record_params
from pore.rooms.location import is_off
from pore.screens.kit.blocks import Block, Button, Group, Text, group, note
from pore.screens.kit.start_links import START, present_link
from pore.screens.visit import Page, Visit

from .live.opening import open_button, open_classes
from .plans.detours import showing_link
from .plans.plan_links import Place, last_place
from .presenter.deck import TITLE, Deck
from .projector import progress
from .pupils.server_address import classroom_url
from .subjects import remembered_subject

_TOOLS = {"lab": "puzzles", "print": "print", "own": "upload"}  # views, and their icons


def _draw(visit: Visit) -> Block:
    words, library = visit.words, visit.library
    tools = (
        group(
            "tile teach-tool",
            group(
                "tile-text",
                Text(words(f"teach.{view}.title"), "tile-title", icon=icon),
                Text(words(f"teach.{view}.about"), "small"),
            ),
            href=visit.link("teach", view=view),
        )
        for view, icon in _TOOLS.items()
    )
    lessons = (_row(visit, visit.say(each.title), lesson=each.id) for each in library.lessons)
    kin = (_row(visit, visit.say(each.title), lesson=each.id) for each in library.family_lessons)
    themes = (_row(visit, visit.say(each.title), theme=each.id) for each in library.puzzle_sets)
    phones = "teach.phones-ready" if classroom_url(visit) else "teach.phones-local"
    return group(
        "page teach",
        group("hero-text", Text(words("teach.title"), "title"), Text(words("teach.lead"), "lead")),
        note("tip", "", words("teach.no-such-view")) if visit.param("view") else None,
        open_classes(visit),
        _in_progress(visit),
        _interrupted(visit),
        group("teach-plans", (_plan(visit, plan_id) for plan_id in plans())),
        group("tiles", tools),
        group(
            "teach-shelf",
            Text(words("teach.anything"), "heading"),
            Text(words("teach.about-anything")),
            Text(
                words("rooms.refused.off" if is_off(visit.site.rooms) else "live.about"),
                icon="people",
            ),
            Text(words(phones), "small", icon="qr"),
        ),
        _shelf(words("teach.games"), _others(visit)),
        _shelf(words("teach.lessons"), lessons),
        _shelf(words("teach.family-lessons"), kin),
        _shelf(words("teach.themes"), themes),
    )


def _in_progress(visit: Visit) -> Group | None:
    words, place = visit.words, last_place(visit)
    if place is None or place.following is None:
        return None
    return group(
        "teach-resume",
        group("tile-text", Text(place.title, "tile-title"), Text(place.timing, "small")),
        Button(words("plan.resume"), href=place.link),
        Button(place.coming, href=place.following.link, style="primary"),
    )


def _interrupted(visit: Visit) -> Group | None:
    """Present starts afresh, so a presentation that was left halfway has its own way back."""
    at = SHOWINGS.latest(visit.store)
    if at is None or "plan" in dict(parse_qsl(at.subject)):
        return None
    subject = remembered_subject(visit, at.subject)
    steps = Deck(visit, subject).steps if subject else 0
    if subject is None or not TITLE < at.step <= steps:
        return None
    return group(
        "teach-resume",
        group("tile-text", Text(subject.title, "tile-title"), progress(visit, at.step, steps)),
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
                icon="notes",
            ),
            Button(
                words("plan.start-now"), href=Place(visit, plan_id, 1).anew(START), icon="teach"
            ),
            open_button(visit, Place(visit, plan_id, 1).address),
        ),
        label=visit.say(plan.title),
    )


def _others(visit: Visit) -> Iterator[Group]:
    words = visit.words
    yield _row(visit, words("present.demo"), demo=str(FIRST_SEED))
    yield _row(visit, words("room.title"), demo=str(FIRST_SEED), room="1")
    if (match := visit.store.read(MATCH_KEY, Match)) and match.record.moves:
        yield _row(visit, words("teach.your-game"), **record_params(match.record))
    if (collected := visit.store.read(LAB_SET_KEY, LabSet)) and collected.tricks:
        yield _row(visit, collected.title or words("lab.set.untitled"), **collected.params)


def _shelf(title: str, rows: Iterator[Group]) -> Group:
    return group("teach-shelf", Text(title, "subheading"), group("teach-rows", rows))


def _row(visit: Visit, name: str, /, **params: str) -> Group:
    words = visit.words
    present = present_link(visit, **params)
    share = visit.link("teach", view="share", **params)
    return group(
        "teach-row",
        Text(name, "teach-name"),
        Button(words("share.present"), href=present, style="quiet"),
        open_button(visit, {"view": "present", **params}, "icon"),
        Button(words("share.named", title=name), href=share, style="icon", icon="qr"),
        label=name,
    )


PAGE = Page(_draw)
