"""A step that only shows and tells."""

from functools import cached_property
from typing import Literal

from pore.engine.trick import Trick
from pore.language.words import Words

from ..fields import BilingualText, HouseRules, Plays
from ..question import Place, trick_places
from .base import BaseStep, Done, judged


class ExplainStep(BaseStep, HouseRules):
    kind: Literal["explain"]
    text: BilingualText
    trick: Plays = ()

    @cached_property
    def verdict(self) -> Trick | None:
        return judged(self.trick, self) if self.trick else None

    def places(self, words: Words, done: Done) -> tuple[Place, ...]:
        return trick_places(words, self.trick)

    def trick_after(self, done: Done) -> Trick | None:
        return self.verdict
