"""The test that ends the rules: one answer to each question, and fresh cards every time."""

from dataclasses import dataclass
from random import Random

from pore.engine.rulebook import Rule

from ..generator import question_on
from ..learner import Learner
from ..progress.puzzle_log import KeptPuzzle
from ..progress.readiness import READINESS_KEY, Readiness, readiness_of
from ..runs import Asked, MadeUp, Policy, Run, RunRecord

EXAM_KEY = "test-paper"
# Each question has a topic, and is drawn from one of these rules.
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


def missed_by_topic(record: RunRecord) -> list[tuple[str, Asked]]:
    tries = zip(_PLAN, record.asked, record.first_tries, strict=False)
    return [(topic, asked) for (topic, _), asked, is_right in tries if not is_right]


def is_passed(record: RunRecord) -> bool:
    """A good score does not make up for a whole topic."""
    tries = zip(_PLAN, record.first_tries, strict=False)
    known = {topic for (topic, _), is_right in tries if is_right}
    return record.right >= PASS_MARK and known == {topic for topic, _ in _PLAN}


@dataclass(frozen=True)
class Exam:
    learner: Learner

    @property
    def run(self) -> Run[RunRecord]:
        """Gives the current test, which has no questions until one has been started."""
        return self._run(self.learner.store.read(EXAM_KEY, RunRecord) or RunRecord())

    def start(self) -> None:
        chance, asked = Random(), []
        for _, rules in _PLAN:
            rule = chance.choice(rules)
            kept = KeptPuzzle.of(question_on(rule, _DIFFICULTY, chance), self.learner.library)
            asked.append(Asked(kept=kept, rule=rule))
        self._run(RunRecord(asked=tuple(asked))).take_up()

    def note(self, run: Run[RunRecord], choice: str) -> None:
        self.learner.answered_puzzle(run.record.asked[run.record.passed].kept, choice)

    def keep(self, record: RunRecord) -> None:
        store = self.learner.store
        store.write(EXAM_KEY, record)
        if record.is_done:
            result = Readiness(passed=is_passed(record), best=record.right)
            store.write(READINESS_KEY, result.merged(readiness_of(store) or result))

    def _run(self, record: RunRecord) -> Run[RunRecord]:
        return Run(MadeUp(self.learner.library), Policy.ONE_TRY, self, record)
