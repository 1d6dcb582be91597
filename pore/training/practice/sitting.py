"""The puzzle in hand. Each way to practise keeps one of its own."""

from dataclasses import dataclass
from random import Random
from typing import ClassVar

from pore.content.steps import Puzzle

from ..attempts import Attempt
from ..learner import Learner
from ..puzzle_log import KeptPuzzle, note_tried, puzzle_log
from ..rating import RATING_KEY, rating_of
from ..store import Record

PRACTICE = "practice/"


class Sitting(Record):
    kept: KeptPuzzle
    about: str = ""  # why it was chosen: a rule, a belief, a day
    attempt: Attempt = Attempt()
    rating_change: int | None = None


@dataclass(frozen=True)
class Practice:
    learner: Learner
    name: ClassVar[str]
    is_rated: ClassVar[bool] = False

    @property
    def key(self) -> str:
        return PRACTICE + self.name

    def choose(self, last: Sitting | None, chance: Random) -> Sitting | None:
        """The next puzzle; None when there is nothing to ask."""
        raise NotImplementedError

    def still_fits(self, sitting: Sitting) -> bool:
        return True

    def after_first_answer(self, *, is_right: bool) -> None:
        pass

    def sitting(self) -> Sitting | None:
        """The stored one, so that neither a refresh nor another tab gives a new first attempt."""
        stored = self.learner.store.read(self.key, Sitting)
        if stored is None or not self.still_fits(stored):
            return self._start(None)
        return stored.model_copy(update={"attempt": stored.attempt.checked(self.puzzle(stored))})

    def puzzle(self, sitting: Sitting) -> Puzzle:
        return sitting.kept.puzzle(self.learner.library)

    def save(self, sitting: Sitting, attempt: Attempt) -> None:
        learner, puzzle, change = self.learner, self.puzzle(sitting), sitting.rating_change
        is_solved = attempt.is_solved(puzzle)
        if choice := attempt.first_answer_since(sitting.attempt):
            is_fresh = sitting.kept.id not in puzzle_log(learner.store).tried
            if self.is_rated and is_fresh and puzzle.kind != "relative":
                before = rating_of(learner.store)
                after = before.after(puzzle, learner.now.date(), is_right=is_solved)
                learner.store.write(RATING_KEY, after)
                change = after.value - before.value
            learner.answered_puzzle(sitting.kept, choice)
            self.after_first_answer(is_right=is_solved)
        if choice or is_solved:
            note_tried(learner.store, sitting.kept, is_solved=is_solved)
        changes = {"attempt": attempt, "rating_change": change}
        learner.store.write(self.key, sitting.model_copy(update=changes))

    def go_on(self, sitting: Sitting) -> None:
        self._start(sitting)

    def seat(self, puzzle: Puzzle, about: str = "") -> Sitting:
        return Sitting(kept=KeptPuzzle.of(puzzle, self.learner.library), about=about)

    def _start(self, last: Sitting | None) -> Sitting | None:
        if sitting := self.choose(last, Random()):
            self.learner.store.write(self.key, sitting)
        else:
            self.learner.store.remove(self.key)
        return sitting
