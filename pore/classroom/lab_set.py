"""The set of tricks that the lab kept before there were drafts. It is only ever read."""

from hashlib import sha256
from typing import Self

from pydantic import Field, model_validator

from pore.content.set_links import MOST_TRICKS, set_from_link
from pore.content.steps import WinnerStep
from pore.content.steps.winner import NOBODY
from pore.engine.notation import write_trick
from pore.engine.rules import unusual
from pore.storage.store import Record

LAB_SET_KEY = "lab-set"
LONGEST_TITLE = 60


class LabSet(Record):
    title: str = Field("", max_length=LONGEST_TITLE)
    tricks: tuple[str, ...] = Field((), max_length=MOST_TRICKS)  # as set_links.trick_entry

    @model_validator(mode="after")
    def _can_be_judged(self) -> Self:
        if len(self.puzzles) != len(self.tricks):
            raise ValueError("an entry holds more than one trick")
        return self

    @property
    def puzzles(self) -> tuple[WinnerStep, ...]:
        return set_from_link("~".join(self.tricks)) if self.tricks else ()

    @property
    def params(self) -> dict[str, str]:
        return {"set": "~".join(self.tricks)} | ({"title": self.title} if self.title else {})

    @property
    def id(self) -> str:
        """Differs from set to set, so that several files can be used together."""
        return "lab-" + sha256(repr(self.params).encode()).hexdigest()[:6]

    def as_data(self, untitled: str) -> dict[str, object]:
        puzzles = [_entry(f"{self.id}-{n}", each) for n, each in enumerate(self.puzzles, 1)]
        return {"id": self.id, "title": self.title or untitled, "puzzles": puzzles}


def _entry(puzzle_id: str, puzzle: WinnerStep) -> dict[str, object]:
    winner = puzzle.verdict.winner
    return {
        "id": puzzle_id,
        "trick": write_trick(puzzle.trick),
        "answer": NOBODY if winner is None else str(puzzle.trick[winner]),
        "badges": "false",  # as its link presents it
        **{name: str(is_on).lower() for name, is_on in unusual(puzzle).items()},
    }
