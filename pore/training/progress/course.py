"""A learner's way through the lessons. It is kept by id, so lessons can be edited and reordered."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from pore.bots.ideas import STRATEGY_LESSON
from pore.content.lessons import Lesson
from pore.content.steps import Step
from pore.engine.rulebook import Rule
from pore.storage.store import Record, Store, at_most

from ..attempts import Attempt
from .merging import greatest

LESSON = "lesson/"


class LessonProgress(Record):
    passed: tuple[str, ...] = at_most(10_000)  # ids of the steps behind the learner, this time
    step: str | None = None  # the step that `attempt` belongs to
    attempt: Attempt = Attempt()
    finished: bool = False  # ever
    round: int = 0  # how many times it has been started again

    def merged(self, other: Self) -> Self:
        further = greatest(
            *(each.model_copy(update={"finished": False}) for each in (self, other)),
            key=lambda p: (p.round, len(p.passed), len(p.attempt.done), p.attempt.misses),
        )
        return further.model_copy(update={"finished": self.finished or other.finished})


@dataclass(frozen=True)
class LessonRun:
    store: Store
    lesson: Lesson

    @property
    def key(self) -> str:
        return LESSON + self.lesson.id

    @property
    def progress(self) -> LessonProgress:
        return self.store.read(self.key, LessonProgress) or LessonProgress()

    @property
    def steps_left(self) -> list[Step]:
        return [step for step in self.lesson.steps if step.id not in self.progress.passed]

    @property
    def step(self) -> Step | None:
        """Gives the step in hand, or None at the end of the lesson.

        A step that has been begun stays in hand, even if another has since been put before it.
        """
        left, begun = self.steps_left, self.progress.step
        return next((step for step in left if step.id == begun), left[0] if left else None)

    @property
    def steps_passed(self) -> int:
        return len(self.lesson.steps) - len(self.steps_left)

    @property
    def is_finished(self) -> bool:
        # A lesson that has not been opened need not be read from its file.
        return self.progress.finished or (bool(self.progress.passed) and self.step is None)

    @property
    def attempt(self) -> Attempt:
        step, progress = self.step, self.progress
        return progress.attempt.checked(step) if step and step.id == progress.step else Attempt()

    def save(self, attempt: Attempt) -> None:
        if step := self.step:
            finished = self.is_finished or (len(self.steps_left) == 1 and attempt.is_solved(step))
            self._update(step=step.id, attempt=attempt, finished=finished)

    def go_on(self) -> None:
        if (step := self.step) and self.attempt.is_solved(step):
            finished = self.is_finished or len(self.steps_left) == 1
            passed = (*self.progress.passed, step.id)
            self._update(passed=passed, step=None, attempt=Attempt(), finished=finished)

    def go_back(self) -> None:
        if (step := self.step) and (place := self.lesson.steps.index(step)):
            previous = self.lesson.steps[place - 1].id
            passed = tuple(each for each in self.progress.passed if each != previous)
            self._update(passed=passed, step=previous, attempt=Attempt())

    def credit(self, steps: Sequence[Step]) -> None:
        """Passes steps that were learnt elsewhere, unless the lesson has been begun.

        A lesson that is credited whole counts as done, but still opens at its first step.
        """
        if not steps or self.is_started:
            return
        if len(steps) == len(self.lesson.steps):
            self._update(finished=True)
        else:
            self._update(passed=tuple(step.id for step in steps))

    def restart(self) -> None:
        again = LessonProgress(finished=self.is_finished, round=self.progress.round + 1)
        self.store.write(self.key, again)

    def reset(self) -> None:
        self.store.remove(self.key)

    @property
    def is_started(self) -> bool:
        return self.progress != LessonProgress()

    def _update(self, **changes: object) -> None:
        self.store.write(self.key, self.progress.model_copy(update=changes))


def next_lesson(store: Store, lessons: Sequence[Lesson]) -> Lesson | None:
    """Picks the first unfinished lesson that is half done, or else reached, or else any.

    So a look at a late lesson takes nobody off their path, and skipping ahead works too.
    """
    runs = [LessonRun(store, lesson) for lesson in lessons]

    def distance(index: int) -> tuple[bool, bool]:
        run = runs[index]
        is_reached = run.is_started or (index > 0 and runs[index - 1].is_finished)
        is_early = not run.progress.passed or 2 * run.steps_passed < len(run.lesson.steps)
        return is_early, not is_reached

    left = [index for index, run in enumerate(runs) if not run.is_finished]
    return lessons[min(left, key=distance)] if left else None


def has_finished_any(store: Store, lessons: Sequence[Lesson]) -> bool:
    return any(LessonRun(store, lesson).is_finished for lesson in lessons)


def knows_the_rules(store: Store, lessons: Sequence[Lesson]) -> bool:
    """Tells whether only lessons in strategy are left."""
    needed = (lesson for lesson in lessons if not lesson.id.startswith(STRATEGY_LESSON))
    return all(LessonRun(store, lesson).is_finished for lesson in needed)


def comes_before(lessons: Sequence[Lesson], step: Step, rule: Rule) -> bool:
    """Tells whether the course asks `step` first, and teaches `rule` only later."""
    is_met = False
    for each in (each for lesson in lessons for each in lesson.steps):
        if rule in each.teaches:
            return is_met
        is_met = is_met or each is step
    return False


def parts(lessons: Sequence[Lesson]) -> list[list[Lesson]]:
    found: list[list[Lesson]] = []
    for lesson in lessons:
        if lesson.part or not found:
            found.append([])
        found[-1].append(lesson)
    return found
