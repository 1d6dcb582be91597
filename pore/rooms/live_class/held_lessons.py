"""The first answers that a class gave in one lesson on one day, or in one homework."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property, lru_cache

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
    # It was first asked at this step of its subject. In a plan, the plan's own step comes before.
    place: tuple[int, ...] = ()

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
        return self._scores_by(lambda mark: ("all",)).get("all", {})

    @cached_property
    def by_rule(self) -> dict[str, dict[int, Score]]:
        return self._scores_by(lambda mark: mark.rules)

    @cached_property
    def by_belief(self) -> dict[str, dict[int, Score]]:
        """Of the answers that tested a false belief, the right ones spoke against it."""
        return self._scores_by(lambda mark: mark.beliefs)

    def _scores_by(self, topics: Callable[[Mark], Iterable[str]]) -> dict[str, dict[int, Score]]:
        """Gives each pupil's score in every topic that their answers are filed under."""
        right, asked = defaultdict[str, list[int]](list), defaultdict[str, list[int]](list)
        for question in self.questions.values():
            for mark, pupils in question.answers:
                for topic in topics(mark):
                    asked[topic] += pupils
                    right[topic] += pupils if mark.is_right else ()
        return {topic: _scores(Counter(right[topic]), Counter(asked[topic])) for topic in asked}


def _scores(right: Counter[int], asked: Counter[int]) -> dict[int, Score]:
    return {pupil: _score(right.get(pupil, 0), count) for pupil, count in asked.items()}


_score = lru_cache(maxsize=1024)(Score)  # A term has many thousands of scores, but few differ.
