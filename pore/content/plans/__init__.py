"""Ready lesson plans. Each file beside this one is a plan, and its name is the plan's id."""

from collections.abc import Mapping
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Self

from pydantic import Field, model_validator

from pore.yaml_loading import read_yaml

from ..fields import Model, Text


class Link(Model):
    label: Text
    page: str = "teach"
    params: dict[str, str] = Field({})
    anchor: str = ""  # the part of the page to show


class PlanStep(Model):
    title: Text
    minutes: int = Field(gt=0)
    params: dict[str, str] = Field({})  # of /teach; a step without any shows its links
    say: Text
    do: Text
    watch: Text | None = None  # what tends to go wrong
    links: tuple[Link, ...] = ()


class Plan(Model):
    minutes: int
    title: Text
    summary: Text
    prepare: tuple[Text, ...]
    links: tuple[Link, ...] = ()  # for the preparation
    steps: tuple[PlanStep, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _timings_add_up(self) -> Self:
        if self.starts[-1] != self.minutes:
            raise ValueError(f"the steps take {self.starts[-1]} minutes, not {self.minutes}")
        return self

    @property
    def starts(self) -> tuple[int, ...]:
        """Gives the minute at which each step begins, and then the end."""
        return tuple(accumulate((step.minutes for step in self.steps), initial=0))


@cache
def plans() -> Mapping[str, Plan]:
    """Gives the plans by id, with the longest first."""
    paths = sorted(Path(__file__).parent.glob("*.yaml"))
    found = {p.stem: Plan.model_validate(read_yaml(p)) for p in paths}
    return dict(sorted(found.items(), key=lambda item: -item[1].minutes))
