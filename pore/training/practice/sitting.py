"""The puzzle in hand. Each way to practise keeps one of its own."""

from dataclasses import dataclass
from datetime import date
from random import Random
from typing import ClassVar

from pore.content.steps import Puzzle
from pore.storage.store import HERE, Record

from ..attempts import Attempt
from ..learner import Learner
from ..progress.puzzle_log import KeptPuzzle, note_tried, puzzle_log
from ..progress.rating import RATING_KEY, rating_of

PRACTICE = "practice/"


class Sitting(Record):
    kept: KeptPuzzle
    about: str = ""  # It was chosen for this rule, belief or day.
    attempt: Attempt = Attempt()
    rating_change: int | None = None


class _Solved(Record):
    """Keeps a solved puzzle on show in its own tab, whatever other tabs go on to."""

    day: date
    sitting: Sitting


@dataclass(frozen=True)
class Practice:
    learner: Learner
    name: ClassVar[str]
    is_rated: ClassVar[bool] = False
    goes_on: ClassVar[bool] = True  # It is false where there is only the one puzzle.

    @property
    def key(self) -> str:
        return PRACTICE + self.name

    @property
    def is_tested(self) -> bool:
        """Tells whether the first answer counts, so that the cards must give no help."""
        return self.is_rated

    def choose(self, last: Sitting | None, chance: Random) -> Sitting | None:
        """Gives the next puzzle, or None when there is nothing to ask."""
        raise NotImplementedError

    def still_fits(self, sitting: Sitting) -> bool:
        return True

    def after_first_answer(self, *, is_right: bool) -> None:
        pass

    def sitting(self) -> Sitting | None:
        """Gives the puzzle in hand, if there is one.

        It is stored, so that neither a refresh nor another tab gives a new first attempt.
        """
        store = self.learner.store
        solved = store.read(HERE + self.key, _Solved)
        if solved and solved.day == self.learner.now.date():
            return self._checked(solved.sitting)
        sitting = self._fitting()
        is_over = sitting and self.goes_on and sitting.attempt.is_solved(self.puzzle(sitting))
        return None if is_over else sitting

    def take_up(self) -> Sitting | None:
        """Chooses and stores a puzzle, unless there is one in hand."""
        return self.sitting() or self._start(self._fitting())

    def _fitting(self) -> Sitting | None:
        stored = self.learner.store.read(self.key, Sitting)
        return self._checked(stored) if stored and self.still_fits(stored) else None

    def _checked(self, stored: Sitting) -> Sitting:
        return stored.model_copy(update={"attempt": stored.attempt.checked(self.puzzle(stored))})

    def puzzle(self, sitting: Sitting) -> Puzzle:
        return sitting.kept.puzzle(self.learner.library)

    def save(self, sitting: Sitting, attempt: Attempt) -> None:
        learner, puzzle, change = self.learner, self.puzzle(sitting), sitting.rating_change
        is_solved = attempt.is_solved(puzzle)
        # The first attempt ends with a miss, or with the last of the answers.
        is_decided = not sitting.attempt.misses and (is_solved or attempt.misses)
        if choice := attempt.first_answer_since(sitting.attempt) if is_decided else None:
            is_fresh = sitting.kept.id not in puzzle_log(learner.store).tried
            if self.is_rated and is_fresh and puzzle.kind != "relative":
                before = rating_of(learner.store)
                after = before.after(puzzle, learner.now, is_right=is_solved)
                learner.store.write(RATING_KEY, after)
                change = after.value - before.value
            learner.answered_puzzle(sitting.kept, choice, sitting.attempt.done)
            self.after_first_answer(is_right=is_solved)
        if choice or is_solved:
            note_tried(learner.store, sitting.kept, is_solved=is_solved)
            self._withdraw_elsewhere(sitting.kept, is_solved=is_solved)
        saved = sitting.model_copy(update={"attempt": attempt, "rating_change": change})
        if not (self.goes_on and sitting.attempt.is_solved(puzzle)):
            learner.store.write(self.key, saved)
        if self.goes_on and is_solved:
            learner.store.write(HERE + self.key, _Solved(day=learner.now.date(), sitting=saved))

    def go_on(self, sitting: Sitting) -> None:
        store = self.learner.store
        store.remove(HERE + self.key)
        if (stored := store.read(self.key, Sitting)) is None or stored.kept == sitting.kept:
            self._start(sitting)

    def _withdraw_elsewhere(self, kept: KeptPuzzle, *, is_solved: bool) -> None:
        """Takes the puzzle out of other modes, which must not offer a second first attempt at it.

        Nor may they ask it once it is solved.
        """
        store = self.learner.store
        for key in [key for key in store.entries if key.startswith(PRACTICE) and key != self.key]:
            other = store.read(key, Sitting)
            if other is None or other.kept.link != kept.link:
                continue
            is_open = not self._checked(other).attempt.is_solved(self.puzzle(other))
            if is_open and (is_solved or not other.attempt.misses):
                store.remove(key)

    def seat(self, puzzle: Puzzle, about: str = "") -> Sitting:
        return Sitting(kept=KeptPuzzle.of(puzzle, self.learner.library), about=about)

    def _start(self, last: Sitting | None) -> Sitting | None:
        if sitting := self.choose(last, Random()):
            self.learner.store.write(self.key, sitting)
        else:
            self.learner.store.remove(self.key)
        return sitting
