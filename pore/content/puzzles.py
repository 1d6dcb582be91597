"""Puzzle files. Each is a theme."""

from functools import cache
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, TypeAdapter

from pore.engine.rulebook import Rule

from .fields import BilingualText, Id, Model
from .loose_spelling import with_tidy_kind
from .steps import Puzzle

MAX_PUZZLES = 50_000


def _who_wins_by_default(data: Any) -> Any:
    return with_tidy_kind(data, default="winner")


AnyPuzzle = Annotated[Puzzle, Field(discriminator="kind"), BeforeValidator(_who_wins_by_default)]


@cache
def puzzle_adapter() -> TypeAdapter[Puzzle]:
    """Builds the adapter when it is first needed, and only once."""
    return TypeAdapter(AnyPuzzle)


class PuzzleSetHeading(Model):
    id: Id
    title: BilingualText
    summary: BilingualText | None = None
    rules: tuple[Rule, ...] = ()  # what generated puzzles on this theme are about


class PuzzleSet(PuzzleSetHeading):
    puzzles: tuple[AnyPuzzle, ...] = Field(min_length=1, max_length=MAX_PUZZLES)
