"""A question in words, for history and whatever else no trick can ask."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, TypeAdapter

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


def _explained(option: Choice) -> Choice:
    if not option.right and option.why is None:
        raise PoreError("needs-why")
    return option


_EXPLAINED = TypeAdapter(tuple[Annotated[Choice, AfterValidator(_explained)], ...])


def _marked_and_explained(options: tuple[Choice, ...]) -> tuple[Choice, ...]:
    """Until one is marked as right, nobody can say which are wrong."""
    if len({option.right for option in options}) != 2:
        raise PoreError("needs-right")
    return _EXPLAINED.validate_python(options)


class QuizStep(BaseStep):
    kind: Literal["quiz"]
    text: Text
    options: Annotated[
        tuple[Choice, ...], Field(min_length=2, max_length=4), AfterValidator(_marked_and_explained)
    ]
    tests: Rule | None = None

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
