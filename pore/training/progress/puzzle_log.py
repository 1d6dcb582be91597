"""Which puzzles a learner has tried, solved and missed."""

from datetime import datetime
from functools import lru_cache
from typing import Self
from urllib.parse import parse_qsl, urlencode
from zlib import crc32

from pydantic import field_validator

from pore.content.library import Library
from pore.content.links import puzzle_from, puzzle_params
from pore.content.puzzles import PuzzleSet
from pore.content.steps import Puzzle
from pore.storage.store import Record, Store, at_most

from .merging import Stamp, newest, stamp, stamped_by_place

PUZZLES_KEY = "puzzles"
MISTAKES_KEY = "mistakes"
MOST_IDS = 10_000
MOST_MISTAKES = 80


@lru_cache(maxsize=512)
def _linked(link: str) -> Puzzle:
    return puzzle_from(dict(parse_qsl(link)), f"p{crc32(link.encode())}")


class KeptPuzzle(Record):
    """Keeps a puzzle by its cards and rules, so that it outlives its file or the generator."""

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
    """Holds the ids of the composed puzzles that were tried and solved."""

    tried: tuple[str, ...] = at_most(MOST_IDS)
    solved: tuple[str, ...] = at_most(MOST_IDS)

    def merged(self, other: Self) -> "PuzzleLog":
        return PuzzleLog(
            tried=tuple(sorted({*self.tried, *other.tried})[-MOST_IDS:]),
            solved=tuple(sorted({*self.solved, *other.solved})[-MOST_IDS:]),
        )


class Mistake(KeptPuzzle):
    at: Stamp
    solved: bool = False  # It is kept even then, or an older file would bring it back.
    played: str | None = None  # If it is a blunder from the table, this is the play that was made.


class Mistakes(Record):
    """Holds the puzzles that were missed at the first attempt, with the oldest first."""

    puzzles: tuple[Mistake, ...] = at_most(MOST_MISTAKES)

    _stamped = field_validator("puzzles", mode="before")(stamped_by_place)

    def merged(self, other: Self) -> "Mistakes":
        both = self.puzzles + other.puzzles
        return Mistakes(puzzles=newest(both, lambda m: m.at, lambda m: m.link, MOST_MISTAKES))


def puzzle_log(store: Store) -> PuzzleLog:
    return store.read(PUZZLES_KEY, PuzzleLog) or PuzzleLog()


def solved_in(store: Store, theme: PuzzleSet) -> int:
    return len({puzzle.id for puzzle in theme.puzzles} & {*puzzle_log(store).solved})


def mistakes(store: Store, made_by: datetime | None = None) -> tuple[KeptPuzzle, ...]:
    missed = (store.read(MISTAKES_KEY, Mistakes) or Mistakes()).puzzles
    waiting = (m for m in missed if not m.solved and (made_by is None or m.at <= stamp(made_by)))
    return tuple(KeptPuzzle.model_construct(link=m.link, id=m.id) for m in waiting)


def note_tried(store: Store, kept: KeptPuzzle, *, is_solved: bool) -> None:
    if kept.id:
        new = PuzzleLog(tried=(kept.id,), solved=(kept.id,) if is_solved else ())
        store.write(PUZZLES_KEY, puzzle_log(store).merged(new))


def played_at_table(store: Store, kept: KeptPuzzle) -> str | None:
    """Gives the learner's own play, if the puzzle was made of a blunder in their game."""
    missed = (store.read(MISTAKES_KEY, Mistakes) or Mistakes()).puzzles
    return next((each.played for each in missed if each.link == kept.link), None)


def note_first_answer(
    store: Store, kept: KeptPuzzle, now: datetime, *, is_right: bool, played: str | None = None
) -> None:
    """A miss goes to the back of the mistakes, and a right answer clears it."""
    if is_right and all(each.link != kept.link for each in mistakes(store)):
        return
    before = store.read(MISTAKES_KEY, Mistakes) or Mistakes()
    at = stamp(now, *(each.at for each in before.puzzles))
    played = played or played_at_table(store, kept)
    new = Mistake(link=kept.link, id=kept.id, at=at, solved=is_right, played=played)
    store.write(MISTAKES_KEY, before.merged(Mistakes(puzzles=(new,))))
