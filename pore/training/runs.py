"""A run of questions: a pupil's task, the check-up, the table test or the sprint.

A source gives the questions, a policy says when one is over, and a keeper is the place for the
answers, which may be a browser's storage or a class's log.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Generic, Protocol, TypeVar

from pore.content.library import Library
from pore.content.steps import Step
from pore.engine.rulebook import Rule
from pore.storage.store import Record, at_most

from .attempts import Attempt
from .progress.puzzle_log import KeptPuzzle

_MOST_MADE_UP = 1000


class Asked(Record):
    """A question that was made up for a run is kept, so that it outlives whatever made it."""

    kept: KeptPuzzle
    rule: Rule | None = None  # It was made up to test this rule.
    answer: str | None = None  # This was the first answer to it.


class RunRecord(Record):
    first_tries: tuple[bool, ...] = ()  # Each question that is over was right at once, or not.
    attempt: Attempt = Attempt()  # This is at the question in hand.
    asked: tuple[Asked, ...] = at_most(_MOST_MADE_UP)
    is_done: bool = False

    @property
    def passed(self) -> int:
        """Counts the questions that are over, which is also the index of the one in hand."""
        return len(self.first_tries)

    @property
    def right(self) -> int:
        return sum(self.first_tries)

    @property
    def missed(self) -> int:
        return self.passed - self.right

    @property
    def in_hand(self) -> Asked | None:
        return self.asked[self.passed] if self.passed < len(self.asked) else None

    @property
    def misses(self) -> list[Asked]:
        tries = zip(self.asked, self.first_tries, strict=False)
        return [asked for asked, is_right in tries if not is_right]


R = TypeVar("R", bound=RunRecord)


class QuestionSource(Protocol):
    def step(self, record: RunRecord) -> Step | None:
        """Gives the question in hand, or None at the end."""

    def make_up(self, record: RunRecord) -> Asked | None:
        """Gives one more question for the record to keep, if this source makes them up."""


@dataclass(frozen=True)
class Written:
    """Asks the steps of a lesson or a set of puzzles, in their own order."""

    steps: Sequence[Step]

    def step(self, record: RunRecord) -> Step | None:
        return self.steps[record.passed] if record.passed < len(self.steps) else None

    def make_up(self, record: RunRecord) -> None:
        return None


@dataclass(frozen=True)
class MadeUp:
    """Asks the questions kept in the record. A subclass may add to them as they run out."""

    library: Library

    def step(self, record: RunRecord) -> Step | None:
        return asked.kept.puzzle(self.library) if (asked := record.in_hand) else None

    def make_up(self, record: RunRecord) -> Asked | None:
        return None


class Policy(Enum):
    UNTIL_RIGHT = auto()  # A question is tried until it is solved, and then waits for a tap.
    ONE_TRY = auto()  # Any answer brings the next question.
    ONE_TRY_SHOWING_MISSES = auto()  # A wrong answer stays on show until a tap.


class Keeper(Protocol[R]):
    def note(self, run: "Run[R]", choice: str) -> None:
        """Takes in a first answer. `run` stands where it did before that answer."""

    def keep(self, record: R) -> None: ...


@dataclass(frozen=True)
class Run(Generic[R]):
    """A run never changes. What is done to it goes to its keeper, which gives the next run."""

    source: QuestionSource
    policy: Policy
    keeper: Keeper[R]
    stored: R

    @cached_property
    def record(self) -> R:
        return self._with_question(self.stored)

    @cached_property
    def step(self) -> Step | None:
        return self.source.step(self.record)

    @cached_property
    def attempt(self) -> Attempt:
        return self.record.attempt.checked(self.step) if self.step else Attempt()

    @property
    def is_waiting(self) -> bool:
        """Tells whether the question in hand takes no more answers, and waits for `go_on`."""
        if self.policy is Policy.UNTIL_RIGHT:
            return self.step is not None and self.attempt.is_solved(self.step)
        return self.attempt.misses > 0

    def take_up(self) -> None:
        """Keeps the run as it stands, which starts a new one."""
        self._keep(self.record)

    def answer(self, choice: str) -> None:
        if self.step and not self.is_waiting:
            self.save(self.attempt.answered(self.step, choice))

    def save(self, attempt: Attempt) -> None:
        record = self.record
        if choice := attempt.first_answer_since(self.attempt):
            self.keeper.note(self, choice)
            record = _with_answer(record, choice)
        stays = attempt.misses and self.policy is Policy.ONE_TRY_SHOWING_MISSES
        if choice and self.policy is not Policy.UNTIL_RIGHT and not stays:
            self._pass(record, attempt)
        else:
            self._keep(record.model_copy(update={"attempt": attempt}))

    def go_on(self) -> None:
        if self.is_waiting:
            self._pass(self.record, self.attempt)

    def _pass(self, record: R, attempt: Attempt) -> None:
        tries = (*record.first_tries, not attempt.misses)
        onward = record.model_copy(update={"first_tries": tries, "attempt": Attempt()})
        self._keep(self._with_question(onward))

    def _keep(self, record: R) -> None:
        self.keeper.keep(record.model_copy(update={"is_done": self.source.step(record) is None}))

    def _with_question(self, record: R) -> R:
        if record.is_done or record.in_hand or (new := self.source.make_up(record)) is None:
            return record
        return record.model_copy(update={"asked": (*record.asked, new)})


def _with_answer(record: R, choice: str) -> R:
    if record.in_hand is None or record.in_hand.answer is not None:
        return record
    asked = list(record.asked)
    asked[record.passed] = record.in_hand.model_copy(update={"answer": choice})
    return record.model_copy(update={"asked": tuple(asked)})
