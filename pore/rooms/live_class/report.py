"""What a class's first answers show, over the whole term or in one lesson."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count, groupby, product
from operator import attrgetter
from string import ascii_lowercase

from pore.engine.rulebook import Rule
from pore.language.words import Words
from pore.training.diagnosis.misconceptions import BELIEFS

from ..room import Member, Room
from .held_lessons import HeldLesson, HeldQuestion, Score
from .state import class_in, pupils_in

_ANSWERS_TO_CLEAR = 2  # One right answer may be a guess.
_RIGHT, _WRONG = Score(1, 1), Score(0, 1)


@dataclass(frozen=True)
class BeliefReport:
    belief: str
    holders: list[Member]
    rid_of_it: list[Member]


@dataclass(frozen=True)
class QuestionReport:
    number: str  # It is that of its slide, with a letter if the step asks several questions.
    question: HeldQuestion
    scores: Mapping[int, Score]  # They are by pupil.
    commonest_miss: tuple[str, int] | None  # This wrong choice was made by so many.

    def caption(self, words: Words) -> str:
        """A question that was answered under release 0.1 was stored without its words."""
        if text := self.question.texts.get(words.language):
            return f"{self.number}. {text.caption}"
        return words("results.question", number=self.number)


@dataclass(frozen=True)
class ClassReport:
    pupils: list[Member]  # They are in the order of the names.
    lessons: Sequence[HeldLesson]

    @classmethod
    def of(cls, room: Room, lesson: HeldLesson | None = None) -> "ClassReport":
        pupils = sorted(pupils_in(room), key=lambda pupil: pupil.name.casefold())
        return cls(pupils, [lesson] if lesson else list(class_in(room).lessons.values()))

    @cached_property
    def totals(self) -> dict[int, Score]:
        return self._added([lesson.totals for lesson in self.lessons])

    @cached_property
    def by_rule(self) -> dict[Rule, dict[int, Score]]:
        tested = {
            rule: [each.by_rule[rule] for each in self.lessons if rule in each.by_rule]
            for rule in Rule
        }
        return {rule: scores for rule in Rule if (scores := self._added(tested[rule]))}

    @cached_property
    def beliefs(self) -> list[BeliefReport]:
        """Gives the false beliefs, starting with the one that most pupils still hold."""
        reports = {belief: BeliefReport(belief, [], []) for belief in BELIEFS}
        for pupil in self.pupils:
            for belief, is_held in _beliefs_of(pupil.id, self.lessons).items():
                if report := reports.get(belief):
                    (report.holders if is_held else report.rid_of_it).append(pupil)
        seen = (each for each in reports.values() if each.holders or each.rid_of_it)
        return sorted(seen, key=lambda each: (-len(each.holders), -len(each.rid_of_it)))

    def questions(self, lesson: HeldLesson) -> list[QuestionReport]:
        here = {pupil.id for pupil in self.pupils}
        shared = (each for each in lesson.questions.values() if each.is_shared)
        return [_question_report(number, each, here) for number, each in _numbered(shared)]

    def _added(self, parts: Sequence[Mapping[int, Score]]) -> dict[int, Score]:
        totals = {p.id: Score.total(s[p.id] for s in parts if p.id in s) for p in self.pupils}
        return {pupil: total for pupil, total in totals.items() if total.asked}


def _numbered(questions: Iterable[HeldQuestion]) -> Iterator[tuple[str, HeldQuestion]]:
    by_place = attrgetter("place")
    for place, same_step in groupby(sorted(questions, key=by_place), by_place):
        number, asked = ".".join(map(str, place)), list(same_step)
        letters = (
            "".join(each) for size in count(1) for each in product(ascii_lowercase, repeat=size)
        )
        for question, letter in zip(asked, letters, strict=False):
            yield (number + letter if len(asked) > 1 else number), question


def _question_report(number: str, question: HeldQuestion, here: set[int]) -> QuestionReport:
    scores, misses = dict[int, Score](), dict[str, int]()
    for mark, pupils in question.answers:
        counted = here.intersection(pupils)
        scores |= dict.fromkeys(counted, _RIGHT if mark.is_right else _WRONG)
        if counted and not mark.is_right:
            misses[mark.choice] = misses.get(mark.choice, 0) + len(counted)
    commonest = max(misses.items(), key=lambda miss: miss[1], default=None)
    return QuestionReport(number, question, scores, commonest)


def _beliefs_of(pupil: int, lessons: Sequence[HeldLesson]) -> dict[str, bool]:
    """Tells of each false belief that the pupil has shown whether they still seem to hold it.

    A lesson shows a belief if its check-up found it, or if it fits half of the answers that test
    it. It has gone once a later check-up rules it out, or later answers speak against it.
    """
    to_clear: dict[str, int] = {}  # So many more answers must speak against each.
    attended = (lesson for lesson in lessons if pupil in lesson.worked_at)
    for lesson in sorted(attended, key=lambda each: each.worked_at[pupil]):
        findings = lesson.findings.get(pupil)
        for belief in to_clear.keys() & set(findings.cleared if findings else ()):
            to_clear[belief] = 0
        for belief, scores in lesson.by_belief.items():
            if (score := scores.get(pupil)) is None:
                continue
            if (lead := score.right - (score.asked - score.right)) <= 0:
                to_clear[belief] = _ANSWERS_TO_CLEAR
            elif belief in to_clear:
                to_clear[belief] -= lead
        to_clear |= dict.fromkeys(findings.held if findings else (), _ANSWERS_TO_CLEAR)
    return {belief: needed > 0 for belief, needed in to_clear.items()}
