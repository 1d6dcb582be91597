"""A question in words, for history and whatever else no trick can ask."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from pore.engine.errors import PoreError
from pore.engine.rulebook import Rule
from pore.language.words import Words

from ..fields import BilingualText, Model
from ..question import Choice
from .base import BaseStep, Done


class QuizOption(Model):
    text: BilingualText
    right: bool = False
    why: BilingualText | None = None  # why it is wrong


def _marked(options: tuple[QuizOption, ...]) -> tuple[QuizOption, ...]:
    if len({option.right for option in options}) != 2:
        raise PoreError("needs-right")
    return options


class QuizStep(BaseStep):
    kind: Literal["quiz"]
    text: BilingualText
    options: Annotated[
        tuple[QuizOption, ...], Field(min_length=2, max_length=4), AfterValidator(_marked)
    ]
    tests: Rule | None = None

    def choices(self, done: Done) -> Done:
        return () if done else tuple(map(str, range(len(self.options))))

    def solutions(self, done: Done) -> Done:
        return tuple(choice for choice in self.choices(done) if self.options[int(choice)].right)

    def rule_against(self, done: Done, wrong: str) -> Rule | None:
        return self.tests

    def choice(self, words: Words, done: Done, answer: str, is_right: bool) -> Choice:
        option = self.options[int(answer)]
        why = option.why.in_language(words.language) if option.why and not is_right else ""
        return Choice(answer, option.text.in_language(words.language), is_right, why)
