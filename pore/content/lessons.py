"""Lesson files."""

from typing import Annotated

from pydantic import Field

from .fields import Cards, Id, Model, Text
from .steps import ExplainStep, Step


class Lesson(Model):
    id: Id
    title: Text
    summary: Text | None = None
    part: Text | None = None  # the heading of a part of the course that begins here
    cover: Annotated[Cards, Field(max_length=3)] = ()
    steps: tuple[Annotated[Step, Field(discriminator="kind")], ...] = Field(min_length=1)

    @property
    def exercises(self) -> int:
        return sum(not isinstance(step, ExplainStep) for step in self.steps)
