"""A learner's way through a collection of puzzles."""

from collections.abc import Sequence
from itertools import zip_longest

from pore.content.puzzles import PuzzleSet
from pore.content.steps import (
    Puzzle,
)

from .attempts import Attempt
from .store import Record, Store

PUZZLES_KEY = "puzzles"


class PuzzleProgress(Record):
    solved: tuple[str, ...] = ()
    current: str | None = None
    attempt: Attempt = Attempt()


class PuzzleRun:
    def __init__(self, store: Store, sets: Sequence[PuzzleSet]) -> None:
        self.store = store
        self.puzzles = [p for row in zip_longest(*(s.puzzles for s in sets)) for p in row if p]

    @property
    def progress(self) -> PuzzleProgress:
        return self.store.read(PUZZLES_KEY, PuzzleProgress) or PuzzleProgress()

    @property
    def solved(self) -> int:
        return sum(puzzle.id in self.progress.solved for puzzle in self.puzzles)

    @property
    def puzzle(self) -> Puzzle:
        current = (each for each in self.puzzles if each.id == self.progress.current)
        return next(current, None) or self._first_unsolved(self.puzzles)

    @property
    def attempt(self) -> Attempt:
        is_current = self.progress.current == self.puzzle.id
        return self.progress.attempt.checked(self.puzzle) if is_current else Attempt()

    def save(self, attempt: Attempt) -> None:
        puzzle, solved = self.puzzle, self.progress.solved
        if attempt.is_solved(puzzle) and puzzle.id not in solved:
            solved = (*solved, puzzle.id)
        self.store.write(
            PUZZLES_KEY, PuzzleProgress(solved=solved, current=puzzle.id, attempt=attempt)
        )

    def go_on(self) -> None:
        after = self.puzzles.index(self.puzzle) + 1
        following = self._first_unsolved(self.puzzles[after:] + self.puzzles[:after])
        self.store.write(
            PUZZLES_KEY, PuzzleProgress(solved=self.progress.solved, current=following.id)
        )

    def _first_unsolved(self, puzzles: Sequence[Puzzle]) -> Puzzle:
        return next((each for each in puzzles if each.id not in self.progress.solved), puzzles[0])
