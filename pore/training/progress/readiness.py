"""Whether the learner has passed the test that ends the rules, and where it stands."""

from collections.abc import Sequence
from typing import Self

from pydantic import Field

from pore.content.lessons import Lesson
from pore.storage.store import Record, Store

from .course import LessonRun, next_lesson

READINESS_KEY = "test"
LAST_RULES_LESSON = "small-tables"


class Readiness(Record):
    """Records the test's results. It exists once the test has been taken to its end."""

    passed: bool = False  # ever
    best: int = Field(0, ge=0, le=1000)

    def merged(self, other: Self) -> "Readiness":
        return Readiness(passed=self.passed or other.passed, best=max(self.best, other.best))


def readiness_of(store: Store) -> Readiness | None:
    return store.read(READINESS_KEY, Readiness)


def is_ready(store: Store) -> bool:
    return (readiness := readiness_of(store)) is not None and readiness.passed


def is_test_next(store: Store, lessons: Sequence[Lesson]) -> bool:
    """Tells whether the test is the next thing to do, as it is after the lessons on the rules.

    Whoever fails it or skips it meets it again after the last lesson.
    """
    ids = [lesson.id for lesson in lessons]
    if is_ready(store) or LAST_RULES_LESSON not in ids:
        return False
    if (lesson := next_lesson(store, lessons)) is None:
        return True
    follows_rules = ids.index(lesson.id) == ids.index(LAST_RULES_LESSON) + 1
    return follows_rules and not (readiness_of(store) or LessonRun(store, lesson).is_started)
