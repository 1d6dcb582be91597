"""The test that ends the rules: one answer to each question, and fresh cards every time."""

from dataclasses import dataclass
from random import Random

from pore.content.steps import Puzzle
from pore.engine.rulebook import Rule
from pore.storage.store import Record, at_most

from ..generator import question_on
from ..learner import Learner
from ..progress.puzzle_log import KeptPuzzle
from ..progress.readiness import READINESS_KEY, Readiness, readiness_of

PAPER_KEY = "test-paper"
# For each question, its topic and the rules that it is drawn from.
_PLAN = (
    ("tricks", (Rule.TRUMP_ORDER, Rule.TRUMPS_ON_TOP)),
    ("tricks", (Rule.RANK_ORDER, Rule.SUIT_ORDER, Rule.PLAIN_KINGS)),
    ("tricks", (Rule.SEVEN_LED, Rule.SEVEN_NOT_LED)),
    ("tricks", (Rule.SEVEN_FELLER, Rule.IDLE_FELLER, Rule.VOID_TRICK)),
    ("sets", (Rule.SET_BEAT_ALL, Rule.SET_PAIRING)),
    ("sets", (Rule.SET_TRICKS,)),
    ("barks", (Rule.BARK, Rule.SILENT_PYSTYKORVA, Rule.BARK_MUST_HEAD)),
    ("barks", (Rule.BARK_STAKE,)),
    ("dealing", (Rule.DEALING, Rule.WHO_LEADS)),
    ("dealing", (Rule.KEEP_AND_DRAW, Rule.DRAW_ORDER, Rule.RESHUFFLE)),
    ("scoring", (Rule.DEAL_COUNTER, Rule.FOREST)),
    ("scoring", (Rule.FINAL_SCORE,)),
)
QUESTIONS, PASS_MARK = len(_PLAN), 10
_DIFFICULTY = 2


class Asked(Record):
    topic: str
    rule: Rule
    kept: KeptPuzzle
    answer: str | None = None


class Paper(Record):
    questions: tuple[Asked, ...] = at_most(QUESTIONS)


@dataclass(frozen=True)
class Examination:
    learner: Learner

    @property
    def questions(self) -> tuple[Asked, ...]:
        return (self.learner.store.read(PAPER_KEY, Paper) or Paper()).questions

    @property
    def in_hand(self) -> Asked | None:
        return next((each for each in self.questions if each.answer is None), None)

    @property
    def answered(self) -> list[Asked]:
        return [each for each in self.questions if each.answer is not None]

    @property
    def misses(self) -> list[Asked]:
        return [q for q in self.answered if q.answer not in self.puzzle(q).solutions(())]

    @property
    def score(self) -> int:
        return len(self.answered) - len(self.misses)

    @property
    def is_passed(self) -> bool:
        """A good score does not make up for a whole topic."""
        misses = self.misses
        known = {each.topic for each in self.answered if each not in misses}
        return self.score >= PASS_MARK and known == {topic for topic, _ in _PLAN}

    def puzzle(self, asked: Asked) -> Puzzle:
        return asked.kept.puzzle(self.learner.library)

    def start(self) -> None:
        chance, questions = Random(), []
        for topic, rules in _PLAN:
            rule = chance.choice(rules)
            kept = KeptPuzzle.of(question_on(rule, _DIFFICULTY, chance), self.learner.library)
            questions.append(Asked(topic=topic, rule=rule, kept=kept))
        self.learner.store.write(PAPER_KEY, Paper(questions=tuple(questions)))

    def answer(self, asked: Asked, choice: str) -> None:
        store, answered = self.learner.store, asked.model_copy(update={"answer": choice})
        questions = tuple(answered if each is asked else each for each in self.questions)
        store.write(PAPER_KEY, Paper(questions=questions))
        self.learner.answered_puzzle(asked.kept, choice)
        if self.in_hand is None:
            result = Readiness(passed=self.is_passed, best=self.score)
            store.write(READINESS_KEY, result.merged(readiness_of(store) or result))
