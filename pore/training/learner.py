"""Where every first answer goes: to the review schedule, the diagnosis and the mistakes."""

from dataclasses import dataclass
from datetime import datetime

from pore.content.library import Library
from pore.content.steps import Puzzle, Step
from pore.content.steps.strategy import StrategyStep
from pore.content.steps.winner import NOBODY
from pore.engine.rulebook import Rule
from pore.storage.store import Store

from .attempts import Attempt
from .diagnosis.findings import Evidence, Findings
from .diagnosis.misconceptions import BELIEFS
from .progress.course import LessonRun
from .progress.puzzle_log import KeptPuzzle, note_first_answer
from .progress.review import memory_of, note_recall


@dataclass(frozen=True)
class Learner:
    store: Store
    library: Library
    now: datetime

    @property
    def findings(self) -> Findings:
        return Findings(self.store, self.now)

    def recalled(self, step: Step, done: tuple[str, ...], choice: str) -> None:
        """Credits every rule in play for a right answer, or blames one rule for a wrong answer."""
        if choice in step.solutions(done):
            new = [rule for rule in step.teaches if not memory_of(self.store, rule)]
            for rule in (*new, *step.rules_tested(done)):
                note_recall(self.store, rule, self.now, is_right=True)
        elif missed := step.rule_against(done, choice):
            note_recall(self.store, missed, self.now, is_right=False)
            # Otherwise, answering "nobody" to everything would pass for knowing when a trick is
            # void.
            if choice == NOBODY and memory_of(self.store, Rule.VOID_TRICK):
                note_recall(self.store, Rule.VOID_TRICK, self.now, is_right=False)

    def answered_step(self, step: Step, done: tuple[str, ...], choice: str) -> None:
        self.recalled(step, done, choice)
        # Poor strategy is no sign of a false belief about the rules.
        if isinstance(step, Puzzle) and not isinstance(step, StrategyStep):
            kept = KeptPuzzle.of(step, self.library)
            were_open = self.findings.open
            self.findings.learn_from(step, Evidence(link=kept.link, answer=choice))
            self._credit_mended(were_open)

    def tried_in_lesson(self, run: LessonRun, attempt: Attempt) -> None:
        step, before = run.step, run.attempt
        run.save(attempt)
        if step and (choice := attempt.first_answer_since(before)):
            self.answered_step(step, before.done, choice)

    def cleared_of(self, beliefs: list[str]) -> None:
        """Mends open beliefs that a check-up has tested and found no sign of."""
        for belief in beliefs:
            self.findings.mend(belief)
        self._credit_mended(beliefs)

    def answered_puzzle(self, kept: KeptPuzzle, choice: str, done: tuple[str, ...] = ()) -> None:
        """Records a first attempt. `choice` is its first miss, or else its last answer."""
        puzzle = kept.puzzle(self.library)
        self.answered_step(puzzle, done, choice)
        note_first_answer(self.store, kept, self.now, is_right=choice in puzzle.solutions(done))

    def _credit_mended(self, were_open: list[str]) -> None:
        """Credits the rule of each newly mended belief, since its puzzles may not cite that
        rule.
        """
        for mended in set(were_open) - set(self.findings.open):
            note_recall(self.store, BELIEFS[mended].rule, self.now, is_right=True)
