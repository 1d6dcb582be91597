"""As many tricks as possible in three minutes."""

from dataclasses import dataclass
from random import Random
from typing import Self

from pydantic import Field

from pore.content.steps import Puzzle
from pore.engine.rulebook import Rule
from pore.storage.store import HERE, TAB, Flag, Record

from ..generator import generate
from ..learner import Learner
from ..progress.puzzle_log import KeptPuzzle
from ..progress.rating import RULE_LEVEL
from ..runs import Asked, MadeUp, Policy, Run, RunRecord

SECONDS = 180
PENALTY_SECONDS = 10  # Tapping blindly must not pay.
BEST_KEY = "sprint"
RUN_KEY = TAB + "sprint"
_ON_SHOW_KEY = HERE + "sprint"
_RULES = [rule for rule in Rule if RULE_LEVEL[rule] <= RULE_LEVEL[Rule.SEVEN_LED]]
_RIGHT_PER_LEVEL = 6


class Best(Record):
    best: int = Field(0, ge=0)

    def merged(self, other: Self) -> Self:
        return max(self, other, key=lambda each: each.best)


class SprintRecord(RunRecord):
    ends: float  # Without a miss, it would end at so many seconds since 1970.
    best_before: int

    @property
    def penalties(self) -> int:
        return self.missed + self.attempt.misses


class _HarderTricks(MadeUp):
    def make_up(self, record: RunRecord) -> Asked:
        last = record.asked[-1].kept if record.asked else None

        def is_new_trick(puzzle: Puzzle) -> bool:
            return puzzle.kind == "winner" and KeptPuzzle.of(puzzle, self.library) != last

        level = min(3, 1 + record.right // _RIGHT_PER_LEVEL)
        puzzle = generate(_RULES, level, Random(), wanted=is_new_trick)
        return Asked(kept=KeptPuzzle.of(puzzle, self.library))


@dataclass(frozen=True)
class Sprint:
    learner: Learner

    @property
    def best(self) -> int:
        return (self.learner.store.read(BEST_KEY, Best) or Best()).best

    @property
    def run(self) -> Run[SprintRecord] | None:
        """Gives the sprint that is running or on show.

        A finished one is not shown on a later visit.
        """
        is_shown = self.seconds_left or self.learner.store.read(_ON_SHOW_KEY, Flag)
        return self._run(record) if is_shown and (record := self._record) else None

    @property
    def seconds_left(self) -> float:
        if (record := self._record) is None:
            return 0
        ends = record.ends - PENALTY_SECONDS * record.penalties
        return max(0, ends - self.learner.now.timestamp())

    def keep_on_show(self) -> None:
        """Whoever sees the sprint running also sees its result, until they leave the page."""
        if self.seconds_left:
            self.learner.store.write(_ON_SHOW_KEY, Flag())

    def start(self) -> None:
        ends = self.learner.now.timestamp() + SECONDS
        self._run(SprintRecord(ends=ends, best_before=self.best)).take_up()

    def stop(self) -> None:
        if record := self._record:
            self.keep(record.model_copy(update={"ends": 0.0}))

    def note(self, run: Run[SprintRecord], choice: str) -> None:
        self.learner.answered_puzzle(run.record.asked[run.record.passed].kept, choice)

    def keep(self, record: SprintRecord) -> None:
        self.learner.store.write(RUN_KEY, record)
        if record.right > self.best:
            self.learner.store.write(BEST_KEY, Best(best=record.right))

    @property
    def _record(self) -> SprintRecord | None:
        return self.learner.store.read(RUN_KEY, SprintRecord)

    def _run(self, record: SprintRecord) -> Run[SprintRecord]:
        source = _HarderTricks(self.learner.library)
        return Run(source, Policy.ONE_TRY_SHOWING_MISSES, self, record)
