"""What a link asks to have presented or shared: a lesson, some puzzles, or a game."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from urllib.parse import parse_qsl

from pore.classroom.demonstration import demonstration, seed_from
from pore.classroom.drills import drill
from pore.content.lessons import Lesson
from pore.content.links import PUZZLE_KEYS, LinkError, address_params, puzzle_from, puzzle_params
from pore.content.puzzles import PuzzleSet
from pore.content.set_links import set_from_link, unpacked
from pore.content.steps import Step
from pore.engine.cards import Card
from pore.engine.errors import PoreError
from pore.engine.ranking import TRUMPS
from pore.language.users_text import clean_name
from pore.play.games import relative_named
from pore.play.records import GameRecord, record_from_params, record_params
from pore.screens.address import Address
from pore.screens.visit import Visit
from pore.training.diagnosis.misconceptions import BELIEFS

_LONGEST_TITLE = 60


@dataclass(frozen=True)
class Subject:
    title: str
    params: Mapping[str, str]  # that name it in a link
    steps: tuple[Step, ...] = ()
    game: GameRecord | None = None
    summary: str = ""
    cover: tuple[Card, ...] = TRUMPS
    own: Lesson | PuzzleSet | None = None  # content that only this browser has
    room_plays: bool = False  # one seat of `game`, in place of its bot
    relative: str | None = None  # the game of the cover's cards


def subject_of(visit: Visit) -> Subject:
    """Raises a PoreError if the link is broken."""
    subject = _named(visit)
    if "demo" not in subject.params or visit.param("room") != "1":
        return subject
    return replace(
        subject,
        title=visit.words("room.title"),
        summary=visit.words("room.about"),
        params={**subject.params, "room": "1"},
        room_plays=True,
    )


def _named(visit: Visit) -> Subject:
    params, words = visit.address.params, visit.words
    if "lesson" in params or "theme" in params:
        return _from_library(visit, "lesson" if "lesson" in params else "theme")
    if text := params.get("content"):
        return of_content(visit, unpacked(text), {"content": text})
    if text := params.get("set"):
        title = clean_name(visit.param("title"))[:_LONGEST_TITLE].strip()
        named = {"set": text} | ({"title": title} if title else {})
        steps = tuple(map(_without_badges, set_from_link(text)))
        return Subject(title or words("present.who-wins"), named, steps)
    if "drill" in params:
        if (belief := params["drill"]) not in BELIEFS:
            raise LinkError("link.no-theme")
        title = words("live.drill", rule=words(f"rule.{BELIEFS[belief].rule}.title"))
        return Subject(title, {"drill": belief}, tuple(map(_without_badges, drill(belief))))
    if "demo" in params:
        seed = seed_from(params["demo"])
        title, summary = words("present.demo"), words("present.about-demo")
        relative = relative_named(visit.param("relative"))
        named = {"demo": str(seed)} | ({"relative": relative} if relative else {})
        return _of_game(
            visit, Subject(title, named, summary=summary), demonstration(seed, relative)
        )
    if "game" in params:
        record = record_from_params(params)
        if not record.moves:
            raise LinkError("link.no-moves")
        return _of_game(visit, Subject(words("present.game"), record_params(record)), record)
    if params.keys() & PUZZLE_KEYS:
        puzzle = puzzle_from(params)
        title = words("present.who-wins" if puzzle.kind == "winner" else "present.puzzle")
        # Stored places and answers are found by a link's spelling, so an older link keeps its own.
        plain = puzzle_params(puzzle)
        named = plain if plain.keys() <= params.keys() else address_params(puzzle)
        return Subject(title, named, (_without_badges(puzzle),))
    raise LinkError("link.nothing")


def remembered_subject(visit: Visit, query: str) -> Subject | None:
    """Gives the subject that a stored `query` names, or None if its file has since gone."""
    params = {**dict(parse_qsl(query)), "lang": visit.words.language}
    try:
        return subject_of(replace(visit, address=Address("teach", params)))
    except PoreError:
        return None


def _of_game(visit: Visit, subject: Subject, record: GameRecord) -> Subject:
    if not record.description.needs_introduction:
        return replace(subject, game=record)
    facts = record.description.facts
    title = f"{facts.name.in_language(visit.words.language)} · {subject.title}"
    return replace(subject, title=title, game=record, cover=facts.cover, relative=facts.id)


def _from_library(visit: Visit, key: str) -> Subject:
    shelf = "all_lessons" if key == "lesson" else "puzzle_sets"
    content = next((c for c in getattr(visit.library, shelf) if c.id == visit.param(key)), None)
    if content is None:
        raise LinkError("link.no-lesson" if key == "lesson" else "link.no-theme")
    is_served = any(each is content for each in getattr(visit.site.library, shelf))
    return of_content(visit, content, {key: content.id}, is_own=not is_served)


def of_content(
    visit: Visit, content: Lesson | PuzzleSet, params: dict[str, str], *, is_own: bool = False
) -> Subject:
    return Subject(
        visit.say(content.title),
        params,
        content.steps if isinstance(content, Lesson) else content.puzzles,
        summary=visit.say(content.summary),
        cover=getattr(content, "cover", ()) or TRUMPS,
        own=content if is_own else None,
        relative=getattr(content, "relative", None),
    )


def _without_badges(step: Step) -> Step:
    """Hides the badges, which would give the answer away and which a link cannot ask for."""
    return step.model_copy(update={"badges": False})
