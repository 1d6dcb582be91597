"""Lesson files."""

from functools import cache
from typing import Annotated

from pydantic import BeforeValidator, Field, TypeAdapter

from .fields import BilingualText, Cards, Id, Model
from .loose_spelling import with_tidy_kind
from .relative_fields import JudgedGame
from .steps import Step

MAX_STEPS = 1000

AnyStep = Annotated[Step, Field(discriminator="kind"), BeforeValidator(with_tidy_kind)]


@cache
def step_adapter() -> TypeAdapter[Step]:
    return TypeAdapter(AnyStep)


class LessonHeading(Model):
    id: Id
    title: BilingualText
    summary: BilingualText | None = None
    part: BilingualText | None = None  # the heading of a part of the course that begins here
    relative: JudgedGame | None = None  # the game that it teaches, if not Pore
    cover: Annotated[Cards, Field(max_length=3)] = ()


class Lesson(LessonHeading):
    steps: tuple[AnyStep, ...] = Field(min_length=1, max_length=MAX_STEPS)

    @property
    def exercises(self) -> int:
        return sum(bool(step.choices(())) for step in self.steps)
