"""A step that only shows and tells."""

from functools import cached_property
from typing import Literal, Self

from pydantic import model_validator

from pore.engine.errors import PoreError
from pore.engine.trick import Trick

from ..fields import HouseRules, Plays, Text
from .base import BaseStep, judged


class ExplainStep(BaseStep, HouseRules):
    kind: Literal["explain"]
    text: Text
    trick: Plays = ()

    @cached_property
    def verdict(self) -> Trick | None:
        return judged(self.trick, self) if self.trick else None

    @model_validator(mode="after")
    def _has_cards(self) -> Self:
        if self.verdict is None and not self.show:
            raise PoreError("needs-cards")
        return self
