"""/teach: where a teacher begins."""

from collections.abc import Iterator

from pore.content.plans import plans
from pore.training.demonstration import FIRST_SEED
from pore.training.lab_set import LAB_SET_KEY, LabSet
from pore.training.match import MATCH_KEY, Match
from pore.training.records import record_params

from ...blocks import Block, Button, Group, Text, group, note
from ...visit import Page, Visit
from .plan_links import Place, last_place
from .reach import classroom_url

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
    themes = (_row(visit, visit.say(each.title), theme=each.id) for each in library.puzzle_sets)
    phones = "teach.phones-ready" if classroom_url(visit) else "teach.phones-local"
    return group(
        "page teach",
        group("hero-text", Text(words("teach.title"), "title"), Text(words("teach.lead"), "lead")),
        note("tip", "", words("teach.no-such-view")) if visit.param("view") else None,
        _in_progress(visit),
        group("teach-plans", (_plan(visit, plan_id) for plan_id in plans())),
        group("tiles", tools),
        group(
            "teach-shelf",
            Text(words("teach.anything"), "heading"),
            Text(words("teach.about-anything")),
            Text(words(phones), "small", icon="qr"),
        ),
        _shelf(words("teach.games"), _others(visit)),
        _shelf(words("teach.lessons"), lessons),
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
            Button(words("plan.start-now"), href=Place(visit, plan_id, 1).link, icon="teach"),
        ),
        label=visit.say(plan.title),
    )


def _others(visit: Visit) -> Iterator[Group]:
    words = visit.words
    yield _row(visit, words("present.demo"), demo=str(FIRST_SEED))
    if (match := visit.store.read(MATCH_KEY, Match)) and match.record.moves:
        yield _row(visit, words("teach.your-game"), **record_params(match.record))
    if (collected := visit.store.read(LAB_SET_KEY, LabSet)) and collected.tricks:
        yield _row(visit, collected.title or words("lab.set.untitled"), **collected.params)


def _shelf(title: str, rows: Iterator[Group]) -> Group:
    return group("teach-shelf", Text(title, "subheading"), group("teach-rows", rows))


def _row(visit: Visit, name: str, /, **params: str) -> Group:
    words = visit.words
    present = visit.link("teach", view="present", **params)
    share = visit.link("teach", view="share", **params)
    return group(
        "teach-row",
        Text(name, "teach-name"),
        Button(words("share.present"), href=present, style="quiet"),
        Button(words("share.named", title=name), href=share, style="icon", icon="qr"),
        label=name,
    )


PAGE = Page(_draw)
