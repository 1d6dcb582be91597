"""Puzzle files. Each is a theme."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from pore.engine.rulebook import Rule

from .fields import Id, Model, Text
from .steps import Puzzle


def _who_wins_by_default(data: Any) -> Any:
    return {"kind": "winner", **data} if isinstance(data, dict) else data


AnyPuzzle = Annotated[Puzzle, Field(discriminator="kind"), BeforeValidator(_who_wins_by_default)]


class PuzzleSet(Model):
    id: Id
    title: Text
    summary: Text | None = None
    rules: tuple[Rule, ...] = ()  # what generated puzzles on this theme are about
    puzzles: tuple[AnyPuzzle, ...] = Field(min_length=1)
