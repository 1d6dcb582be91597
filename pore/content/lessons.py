"""Lesson files."""

from typing import Annotated

from pydantic import Field

from .count_step import CountStep
from .deal_step import DealStep
from .fields import Cards, Id, Model, Text
from .steps import ExplainStep, OrderStep, PlayStep, SortStep, WinnerStep

Step = ExplainStep | WinnerStep | OrderStep | SortStep | PlayStep | CountStep | DealStep


class Lesson(Model):
    id: Id
    title: Text
    summary: Text | None = None
    cover: Annotated[Cards, Field(max_length=3)] = ()
    steps: tuple[Annotated[Step, Field(discriminator="kind")], ...] = Field(min_length=1)

    @property
    def exercises(self) -> int:
        return sum(not isinstance(step, ExplainStep) for step in self.steps)
