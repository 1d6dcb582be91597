"""The first answers that a class gave in one lesson on one day, or in one homework."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property

from pore.storage.store import Record


class Mark(Record):
    """An answer is kept as it was judged when it was given."""

    choice: str
    is_right: bool
    rules: tuple[str, ...] = ()  # A right answer shows them known, and a wrong one overlooked.
    beliefs: tuple[str, ...] = ()  # A right answer speaks against them, and a wrong one for them.


class QuestionText(Record):
    """A question is kept as it was asked, so its results outlive any change to its lesson."""

    caption: str
    labels: dict[str, str]  # Each choice has one.


@dataclass(frozen=True)
class Score:
    right: int = 0
    asked: int = 0

    @classmethod
    def total(cls, scores: Iterable["Score"]) -> "Score":
        right = asked = 0
        for score in scores:
            right, asked = right + score.right, asked + score.asked
        return cls(right, asked)


@dataclass(frozen=True)
class HeldQuestion:
    # Pupils who answered alike share one mark, which keeps a whole term small.
    answers: tuple[tuple[Mark, tuple[int, ...]], ...] = ()
    texts: Mapping[str, QuestionText] = field(default_factory=dict)  # They are by language.
    is_shared: bool = True  # In a check-up, every pupil has a trick of their own.

    def mark_of(self, pupil: int) -> Mark | None:
        return next((mark for mark, pupils in self.answers if pupil in pupils), None)

    def with_answer(self, pupil: int, mark: Mark) -> "HeldQuestion":
        answers = dict(self.answers)
        answers[mark] = (*answers.get(mark, ()), pupil)
        return replace(self, answers=tuple(answers.items()))


@dataclass(frozen=True)
class Findings:
    """A finished check-up found some false beliefs, and ruled out some others."""

    held: tuple[str, ...]
    cleared: tuple[str, ...]


@dataclass(frozen=True)
class HeldLesson:
    day: date
    address: str  # This /teach query names its subject.
    content: str = ""  # This is the key of a teacher's own file.
    homework: str = ""  # If it is homework, this is its key.
    questions: Mapping[str, HeldQuestion] = field(default_factory=dict)
    findings: Mapping[int, Findings] = field(default_factory=dict)
    # The log was this long at each pupil's last answer, since homework is done in any order.
    worked_at: Mapping[int, int] = field(default_factory=dict)

    def has_answer(self, puzzle: str, pupil: int) -> bool:
        return puzzle in self.questions and self.questions[puzzle].mark_of(pupil) is not None

    @cached_property
    def totals(self) -> dict[int, Score]:
        right, asked = Counter[int](), Counter[int]()
        for mark, pupils in self._answers:
            asked.update(pupils)
            if mark.is_right:
                right.update(pupils)
        return {pupil: Score(right[pupil], count) for pupil, count in asked.items()}

    @cached_property
    def by_rule(self) -> dict[str, dict[int, Score]]:
        right, asked = defaultdict[str, list[int]](list), defaultdict[str, list[int]](list)
        for mark, pupils in self._answers:
            for rule in mark.rules:
                asked[rule] += pupils
                if mark.is_right:
                    right[rule] += pupils
        return {rule: _scores(right[rule], asked[rule]) for rule in asked}

    @cached_property
    def by_belief(self) -> dict[str, dict[int, Score]]:
        """Of the answers that tested a false belief, the right ones spoke against it."""
        right, asked = defaultdict[str, list[int]](list), defaultdict[str, list[int]](list)
        for mark, pupils in self._answers:
            for belief in mark.beliefs:
                asked[belief] += pupils
                if mark.is_right:
                    right[belief] += pupils
        return {belief: _scores(right[belief], asked[belief]) for belief in asked}

    @property
    def _answers(self) -> Iterable[tuple[Mark, tuple[int, ...]]]:
        return (answer for question in self.questions.values() for answer in question.answers)


def _scores(right: list[int], asked: list[int]) -> dict[int, Score]:
    rights = Counter(right)
    return {pupil: Score(rights[pupil], count) for pupil, count in Counter(asked).items()}
