"""/teach?view=pick: any lesson, puzzle set or game, and then the three ways to a class."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pore.classroom.demonstration import FIRST_SEED
from pore.content.lessons import Lesson
from pore.content.plans import plans
from pore.content.puzzles import PuzzleSet
from pore.play.match import MATCH_KEY, Match
from pore.play.records import record_params
from pore.screens.kit.actions import Action, OpenDialog
from pore.screens.kit.blocks import Block, Button, Group, Text, group
from pore.screens.kit.controls import explained, segments
from pore.screens.kit.departures import presenting
from pore.screens.kit.no_rooms import no_rooms
from pore.screens.kit.phone_access import phones_status
from pore.screens.kit.plan_links import StepInPlan
from pore.screens.kit.tiles import hero_text
from pore.screens.visit import Dialog, Page, Visit

from .class_opening import open_button
from .pupils import share

SHELVES = ("lessons", "puzzles", "family", "games", "own")


@dataclass(frozen=True)
class Item:
    shelf: str
    key: str
    title: str
    summary: str
    params: dict[str, str]  # They name it in a link.
    part: str = ""  # A part of the course may begin with it.


def items(visit: Visit) -> Iterator[Item]:
    words, library = visit.words, visit.library
    if library.first_deal:
        yield _of_content(visit, "lessons", library.first_deal)
    yield from (_of_content(visit, "lessons", each) for each in library.lessons)
    yield from (_of_content(visit, "puzzles", each) for each in library.puzzle_sets)
    yield from (_of_content(visit, "family", each) for each in library.family_lessons)
    demo = {"demo": str(FIRST_SEED)}
    yield Item("games", "demo", words("present.demo"), words("present.about-demo"), demo)
    yield Item("games", "room", words("room.title"), words("room.about"), demo | {"room": "1"})
    if (match := visit.store.read(MATCH_KEY, Match)) and match.record.moves:
        yield Item("games", "game", words("teach.your-game"), "", record_params(match.record))


def _of_content(visit: Visit, shelf: str, content: Lesson | PuzzleSet) -> Item:
    kind, served = "lesson" if isinstance(content, Lesson) else "theme", visit.site.library
    alike = served.all_lessons if kind == "lesson" else served.puzzle_sets
    shelf = shelf if any(each is content for each in alike) else "own"
    return Item(
        shelf,
        f"{kind}={content.id}",
        visit.say(content.title),
        visit.say(content.summary),
        {kind: content.id},
        visit.say(content.part) if shelf == "lessons" and isinstance(content, Lesson) else "",
    )


def _is_for_class(visit: Visit) -> bool:
    return visit.param("for") == "class" and visit.site.has_rooms


def _draw(visit: Visit) -> Block:
    words, start = visit.words, "class" if _is_for_class(visit) else "pick"
    shelf = visit.param("shelf") if visit.param("shelf") in SHELVES else SHELVES[0]
    here = {"view": "pick", "for": visit.param("for"), "to": visit.param("to")}
    names = {each: words(f"teach.shelf.{each}") for each in SHELVES}
    rows: list[Block] = list(_plans(visit)) if _is_for_class(visit) and shelf == "lessons" else []
    for item in items(visit):
        if item.shelf == shelf:
            rows += [Text(item.part, "heading")] if item.part else []
            rows.append(row(item.title, OpenDialog("picked", item.key)))
    return group(
        "page teach-picker",
        hero_text(words(f"teach.{start}.title"), words("teach.choose")),
        phones_status(visit) if _is_for_class(visit) else None,
        _no_class(visit),
        segments(
            words("teach.shelves"), names, shelf, lambda to: visit.link("teach", **here, shelf=to)
        ),
        group("teach-rows", rows) if rows else Text(words("teach.nothing-own")),
        _making(visit) if shelf == "own" else None,
        None if _is_for_class(visit) else phones_status(visit),
    )


def _no_class(visit: Visit) -> Group | None:
    if visit.site.has_rooms or visit.param("for") != "class":
        return None
    return group("teach-phones", no_rooms(visit, "teach", "small", **visit.address.params))


def _plans(visit: Visit) -> Iterator[Group]:
    """Yields a row for each plan. A plan has nothing more to choose, so its row opens the class."""
    for plan_id, plan in plans().items():
        if button := open_button(visit, StepInPlan(visit, plan_id, 1).address):
            yield row(visit.say(plan.title), button.action, "people")


def row(title: str, action: Action | None, icon: str = "forward") -> Group:
    return group("teach-row", Text(title, "teach-name"), Text("", "link", icon=icon), action=action)


def _making(visit: Visit) -> Group:
    shelf = visit.link("teach", view="edit")
    make = Button(visit.words("teach.edit.title"), href=shelf, icon="new")
    return group("button-row", make, Button(visit.words("own.upload"), href=shelf, icon="upload"))


def _picked(visit: Visit) -> Dialog:
    words = visit.words
    item = next((each for each in items(visit) if each.key == visit.subject), None)
    if item is None:  # Another tab has removed it.
        return Dialog(words("teach.pick.title"), Text(words("teach.gone")))
    present = presenting(visit, **item.params).button(words("share.present"), icon="teach")
    live = open_button(visit, {"view": "present", **item.params})
    code = visit.link("teach", view="share", **item.params)
    ways = [("present", present), ("live", live)]
    if _is_for_class(visit):
        ways.reverse()
    ways.append(("share", Button(words("share.tool"), href=code, icon="qr")))
    offered = [(name, button) for name, button in ways if button]
    fields = (
        explained(button if n else replace(button, style="primary"), words(f"teach.way.{name}"))
        for n, (name, button) in enumerate(offered)
    )
    return Dialog.of(item.title, Text(item.summary) if item.summary else None, fields)


PAGE = Page(_draw, share.PAGE.act, {"picked": _picked})
