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

SECONDS = 180
PENALTY_SECONDS = 10  # so that tapping blindly does not pay
BEST_KEY = "sprint"
RUN_KEY = TAB + "sprint"
_ON_SHOW_KEY = HERE + "sprint"
_RULES = [rule for rule in Rule if RULE_LEVEL[rule] <= RULE_LEVEL[Rule.SEVEN_LED]]
_RIGHT_PER_LEVEL = 6


class Best(Record):
    best: int = Field(0, ge=0)

    def merged(self, other: Self) -> Self:
        return max(self, other, key=lambda each: each.best)


class Run(Record):
    ends: float  # seconds since 1970
    best_before: int
    kept: KeptPuzzle
    score: int = 0
    misses: int = 0
    wrong: str | None = None  # a miss stays on show, with its reason, until the next tap


@dataclass(frozen=True)
class Sprint:
    learner: Learner

    @property
    def best(self) -> int:
        return (self.learner.store.read(BEST_KEY, Best) or Best()).best

    @property
    def run(self) -> Run | None:
        """One that is over is not shown to whoever comes back."""
        run = self.learner.store.read(RUN_KEY, Run)
        is_running = run and run.ends > self.learner.now.timestamp()
        return run if is_running or self.learner.store.read(_ON_SHOW_KEY, Flag) else None

    def keep_on_show(self) -> None:
        self.learner.store.write(_ON_SHOW_KEY, Flag())

    @property
    def seconds_left(self) -> float:
        return max(0, self.run.ends - self.learner.now.timestamp()) if self.run else 0

    def start(self) -> None:
        ends = self.learner.now.timestamp() + SECONDS
        self.learner.store.write(RUN_KEY, Run(ends=ends, best_before=self.best, kept=self._new(0)))

    def answer(self, run: Run, choice: str) -> None:
        if run.wrong or not self.seconds_left:
            return
        self.learner.answered_puzzle(run.kept, choice)
        if choice in run.kept.puzzle(self.learner.library).solutions(()):
            self._update(run, score=run.score + 1, kept=self._new(run.score + 1, run.kept))
            self.learner.store.write(BEST_KEY, Best(best=max(self.best, run.score + 1)))
        else:
            self._update(run, misses=run.misses + 1, wrong=choice, ends=run.ends - PENALTY_SECONDS)

    def go_on(self, run: Run) -> None:
        if run.wrong:
            self._update(run, wrong=None, kept=self._new(run.score, run.kept))

    def stop(self, run: Run) -> None:
        self._update(run, ends=0.0)

    def _update(self, run: Run, **changes: object) -> None:
        self.learner.store.write(RUN_KEY, run.model_copy(update=changes))

    def _new(self, score: int, last: KeptPuzzle | None = None) -> KeptPuzzle:
        library = self.learner.library

        def is_new_trick(puzzle: Puzzle) -> bool:
            return puzzle.kind == "winner" and KeptPuzzle.of(puzzle, library) != last

        level = min(3, 1 + score // _RIGHT_PER_LEVEL)
        return KeptPuzzle.of(generate(_RULES, level, Random(), wanted=is_new_trick), library)
