"""Ready lesson plans. Each file beside this one is a plan, and its name is the plan's id."""

from collections.abc import Mapping
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Self

from pydantic import Field, model_validator

from pore.yaml_loading import read_yaml

from ..fields import BilingualText, Model


class Link(Model):
    label: BilingualText
    params: dict[str, str]  # of /teach


class PlanStep(Model):
    title: BilingualText
    minutes: int = Field(gt=0)
    params: dict[str, str] = Field({})  # of /teach; a step without any shows its links
    say: BilingualText
    do: BilingualText
    watch: BilingualText | None = None  # what tends to go wrong
    links: tuple[Link, ...] = ()


class Plan(Model):
    minutes: int
    title: BilingualText
    summary: BilingualText
    prepare: tuple[BilingualText, ...]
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
