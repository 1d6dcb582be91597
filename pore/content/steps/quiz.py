"""A question in words, for history and whatever else no trick can ask."""

from typing import Literal, Self

from pydantic import Field, model_validator

from pore.engine.errors import PoreError
from pore.engine.rulebook import Rule
from pore.language.words import Words

from .. import question
from ..fields import Model, Text
from .base import BaseStep, Done


class Choice(Model):
    text: Text
    right: bool = False
    why: Text | None = None  # why it is wrong

    @model_validator(mode="after")
    def _is_explained(self) -> Self:
        if not self.right and self.why is None:
            raise PoreError("needs-why")
        return self


class QuizStep(BaseStep):
    kind: Literal["quiz"]
    text: Text
    options: tuple[Choice, ...] = Field(min_length=2, max_length=4)
    tests: Rule | None = None

    @model_validator(mode="after")
    def _has_right_and_wrong(self) -> Self:
        if len({option.right for option in self.options}) != 2:
            raise PoreError("needs-right").at("options")
        return self

    def choices(self, done: Done) -> Done:
        return () if done else tuple(map(str, range(len(self.options))))

    def solutions(self, done: Done) -> Done:
        return tuple(choice for choice in self.choices(done) if self.options[int(choice)].right)

    def rule_against(self, done: Done, wrong: str) -> Rule | None:
        return self.tests

    def choice(self, words: Words, done: Done, answer: str, is_right: bool) -> question.Choice:
        option = self.options[int(answer)]
        why = option.why.in_language(words.language) if option.why and not is_right else ""
        return question.Choice(answer, option.text.in_language(words.language), is_right, why)
