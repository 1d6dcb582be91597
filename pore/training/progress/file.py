"""All of a learner's progress: read from a progress file, merged, and wiped."""

from collections.abc import Iterator, Mapping
from datetime import date
from typing import Any

from pydantic import ValidationError

from pore.content.document import Document, parse_document
from pore.content.problems import FileError
from pore.engine.errors import KeyPath, PoreError, excerpt
from pore.play.tips import TIPS_KEY
from pore.storage import migrations
from pore.storage.old_records import Fields
from pore.storage.store import HERE, SET_ASIDE, TAB, Record, Store

from ..diagnosis.findings import ANSWERS_KEY, BELIEF, Finding, RecentAnswers
from ..practice.checkup import CHECKUP_KEY
from ..practice.exam import EXAM_KEY
from ..practice.modes import DAILY_KEY, Streak
from ..practice.sitting import PRACTICE
from ..practice.sprint import BEST_KEY, RUN_KEY, Best
from .aid import AID_KEY, EarnedAid
from .course import LESSON, LessonProgress
from .past_games import PAST_GAMES_KEY, PastGames
from .puzzle_log import MISTAKES_KEY, PUZZLES_KEY, Mistakes, PuzzleLog
from .rating import RATING_KEY, Rating, rating_of
from .readiness import READINESS_KEY, Readiness
from .review import RULE, Memory

# These are found by a key or its start. Each record can be `merged` with another of its kind.
_KINDS: dict[str, type[Record]] = {
    LESSON: LessonProgress,
    RULE: Memory,
    BELIEF: Finding,
    ANSWERS_KEY: RecentAnswers,
    PUZZLES_KEY: PuzzleLog,
    MISTAKES_KEY: Mistakes,
    RATING_KEY: Rating,
    DAILY_KEY: Streak,
    BEST_KEY: Best,
    PAST_GAMES_KEY: PastGames,
    READINESS_KEY: Readiness,
    AID_KEY: EarnedAid,
}
EXPORTED_KEY = "copy"
# These are wiped too, but never merged.
_PASSING = (
    PRACTICE,
    TAB + PRACTICE,
    HERE,
    CHECKUP_KEY,
    RUN_KEY,
    TIPS_KEY,
    EXAM_KEY,
    EXPORTED_KEY,
)
_WORK_IN_A_LESSON, _MUCH_WORK = 5, 30  # in puzzles
_DAYS_BETWEEN_REMINDERS = 7
MOST_RECORDS = 1000


class ProgressFileError(PoreError):
    SECTION = "keeping.refused"


class _Copy(Record):
    """Records when progress was last exported, and how much work it held."""

    day: date
    work: int


def note_copy(store: Store, today: date) -> None:
    store.write(EXPORTED_KEY, _Copy(day=today, work=_work(store)))


def needs_a_copy(store: Store, today: date) -> bool:
    """Tells whether much has been added since the last export."""
    copy = store.read(EXPORTED_KEY, _Copy) or _Copy(day=date.min, work=0)
    is_old = (today - copy.day).days >= _DAYS_BETWEEN_REMINDERS
    return is_old and _work(store) - copy.work >= _MUCH_WORK


def _work(store: Store) -> int:
    keys = [key for key in store.entries if key.startswith(LESSON)]
    lessons = sum(each.finished for key in keys if (each := store.read(key, LessonProgress)))
    return rating_of(store).count + _WORK_IN_A_LESSON * lessons


def read_progress(raw: bytes) -> dict[str, Record]:
    """Reads a progress file, which is YAML. Raises ProgressFileError."""
    try:
        return dict(_records(parse_document(raw)))
    except FileError as error:
        code = "unreadable" if error.line else "whole-file"
        raise ProgressFileError(code, detail=error, line=error.line) from error


def merge_progress(store: Store, records: Mapping[str, Record]) -> None:
    for key, record in records.items():
        mine: Any = store.read(key, type(record)) or record
        store.write(key, mine.merged(record))


def reset_progress(store: Store) -> None:
    """Removes progress, but not settings, the game, a teacher's files or set-aside records."""
    for key in list(store.entries):
        if kind_of_progress(key) or key.startswith(_PASSING):
            store.remove(key)


def set_aside(store: Store) -> dict[str, str]:
    return {key: text for key, text in store.entries.items() if key.startswith(SET_ASIDE)}


def kind_of_progress(key: str) -> type[Record] | None:
    start, slash, _ = key.partition("/")
    return _KINDS.get(start + slash)


def _records(document: Document) -> Iterator[tuple[str, Record]]:
    def refusal(code: str, keys: KeyPath, detail: object = "") -> ProgressFileError:
        return ProgressFileError(code, line=document.line_of(keys), detail=excerpt(str(detail), 80))

    data = document.data
    if not isinstance(data, dict) or str(data.get("pore")).lower() != "progress":
        raise refusal("not-progress", ())
    try:
        version = migrations.known_format(int(str(data.get("format"))))
    except ValueError as error:
        code = "newer" if isinstance(error, migrations.NewerFormatError) else "value"
        raise refusal(code, ("format",), "format") from error
    for name in data.keys() - {"pore", "format", "saved", "records"}:
        raise refusal("unknown", (name,), name)
    if not isinstance(items := data.get("records"), list):
        raise refusal("value", ("records",), "records")
    if len(items) > MOST_RECORDS:
        raise refusal("too-many", ("records",), MOST_RECORDS)
    written: dict[str, Fields] = {}
    for index, item in enumerate(items):
        if not isinstance(item, dict) or not isinstance(key := item.pop("key", None), str):
            raise refusal("value", ("records", index), "key")
        if key in written:
            raise refusal("repeated", ("records", index, "key"), key)
        written[key] = item
    places = {key: ("records", index) for index, key in enumerate(written)}
    records = migrations.migrated({version: written})
    for key in sorted(records.damaged):
        raise refusal("value", places.get(key, ("records",)), key)
    for key, fields in records.items():
        place = places.get(key, ("records",))
        if (kind := kind_of_progress(key)) is None:
            raise refusal("unknown", (*place, "key"), key)
        try:
            yield key, kind.model_validate(fields)
        except ValidationError as error:
            first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
            name = next((part for part in reversed(first["loc"]) if isinstance(part, str)), key)
            code = "unknown" if first["type"] == "extra_forbidden" else "value"
            raise refusal(code, (*place, *first["loc"]), name) from error
