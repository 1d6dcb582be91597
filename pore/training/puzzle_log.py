"""Which puzzles a learner has tried, solved and missed."""

from functools import lru_cache
from typing import Self
from urllib.parse import parse_qsl, urlencode
from zlib import crc32

from pydantic import field_validator

from pore.content.library import Library
from pore.content.links import puzzle_from, puzzle_params
from pore.content.puzzles import PuzzleSet
from pore.content.steps import Puzzle

from .store import Record, Store, at_most

PUZZLES_KEY = "puzzles"
MISTAKES_KEY = "mistakes"
MOST_IDS = 10_000
MOST_MISTAKES = 40


@lru_cache(maxsize=512)
def _linked(link: str) -> Puzzle:
    return puzzle_from(dict(parse_qsl(link)), f"p{crc32(link.encode())}")


class KeptPuzzle(Record):
    """A puzzle by its cards and rules, so that it outlives its file or the generator."""

    link: str
    id: str | None = None  # of a composed puzzle, which has words of its own

    @field_validator("link")
    @classmethod
    def _in_our_spelling(cls, link: str) -> str:
        return urlencode(puzzle_params(_linked(link)), safe="!")

    @classmethod
    def of(cls, puzzle: Puzzle, library: Library) -> Self:
        is_composed = library.puzzles.get(puzzle.id) is puzzle
        return cls(link=urlencode(puzzle_params(puzzle)), id=puzzle.id if is_composed else None)

    def puzzle(self, library: Library) -> Puzzle:
        return library.puzzles.get(self.id or "") or _linked(self.link)


class PuzzleLog(Record):
    """Ids of composed puzzles."""

    tried: tuple[str, ...] = at_most(MOST_IDS)
    solved: tuple[str, ...] = at_most(MOST_IDS)

    def merged(self, other: Self) -> "PuzzleLog":
        return PuzzleLog(
            tried=tuple(dict.fromkeys(self.tried + other.tried))[-MOST_IDS:],
            solved=tuple(dict.fromkeys(self.solved + other.solved))[-MOST_IDS:],
        )


class Mistakes(Record):
    """Puzzles missed at the first attempt, the oldest first."""

    puzzles: tuple[KeptPuzzle, ...] = at_most(MOST_MISTAKES)

    def merged(self, other: Self) -> "Mistakes":
        by_link = {kept.link: kept for kept in self.puzzles + other.puzzles}
        return Mistakes(puzzles=tuple(by_link.values())[-MOST_MISTAKES:])


def puzzle_log(store: Store) -> PuzzleLog:
    return store.read(PUZZLES_KEY, PuzzleLog) or PuzzleLog()


def solved_in(store: Store, theme: PuzzleSet) -> int:
    return len({puzzle.id for puzzle in theme.puzzles} & {*puzzle_log(store).solved})


def mistakes(store: Store) -> tuple[KeptPuzzle, ...]:
    return (store.read(MISTAKES_KEY, Mistakes) or Mistakes()).puzzles


def note_tried(store: Store, kept: KeptPuzzle, *, is_solved: bool) -> None:
    if kept.id:
        new = PuzzleLog(tried=(kept.id,), solved=(kept.id,) * is_solved)
        store.write(PUZZLES_KEY, puzzle_log(store).merged(new))


def note_first_answer(store: Store, kept: KeptPuzzle, *, is_right: bool) -> None:
    """A miss goes to the back of the mistakes, and a right answer clears it."""
    others = tuple(each for each in mistakes(store) if each.link != kept.link)
    puzzles = others if is_right else (*others, kept)[-MOST_MISTAKES:]
    if puzzles != mistakes(store):
        store.write(MISTAKES_KEY, Mistakes(puzzles=puzzles))
