"""The kinds of value that lessons and puzzles share."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    PlainValidator,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)

from pore.engine.cards import Card
from pore.engine.errors import PoreError
from pore.engine.notation import parse_cards, parse_trick
from pore.engine.plays import Play
from pore.engine.rules import USUAL, Rules
from pore.family.judge import parse_plays
from pore.language.words import Language

from .loose_spelling import tidied
from .problems import quoted

MAX_TEXT = 10_000  # characters
MAX_VALUE = 400  # characters in anything but a text
MAX_POSITIONS = 3000  # that checking the scripted deals of one file may visit


class Model(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        str_strip_whitespace=True,
        str_max_length=MAX_VALUE,
    )

    @model_validator(mode="before")
    @classmethod
    def _as_people_type_it(cls, data: Any) -> Any:
        return tidied(cls, data) if isinstance(data, dict) else data


@dataclass
class Budget:
    """Limits how much work the validation of one file may take."""

    positions: int = MAX_POSITIONS
    proves: bool = True  # The shipped strategy puzzles are proven by the tests, not at start-up.


def spend_a_position(info: ValidationInfo) -> None:
    """Counts a position against the budget, or a short file could keep the engine busy for long."""
    if isinstance(budget := info.context, Budget):
        budget.positions -= 1
        if budget.positions < 0:
            raise PoreError("too-many-positions", most=MAX_POSITIONS).at("moves")


class BilingualText(Model):
    """A string, or {en: …, fi: …}. One language stands in for the other."""

    en: str = Field("", max_length=MAX_TEXT)
    fi: str = Field("", max_length=MAX_TEXT)

    @model_validator(mode="before")
    @classmethod
    def _as_people_type_it(cls, data: Any) -> Any:
        if isinstance(data, str):
            return {"en": data}
        return tidied(cls, data) if isinstance(data, dict) else data

    @model_validator(mode="after")
    def _not_empty(self) -> Self:
        if not self.en and not self.fi:
            raise PoreError("empty-text")
        return self

    def in_language(self, language: Language) -> str:
        return (self.fi if language == "fi" else self.en) or self.en or self.fi


class HouseRules(Model):
    chain: bool = USUAL.chain
    worthless_sets_score: bool = USUAL.worthless_sets_score
    last_seat_barks: bool = USUAL.last_seat_barks

    def rules_at(self, table: str) -> Rules:
        with blaming("chain" if self.chain else "table"):
            return Rules(table, self.chain, self.worthless_sets_score, self.last_seat_barks)


@contextmanager
def blaming(*keys: str | int) -> Iterator[None]:
    """Reports the engine's refusals on the line of `keys`."""
    try:
        yield
    except PoreError as error:
        error.keys = error.keys or keys
        raise


def _notation(value: object) -> str:
    parts = value if isinstance(value, list) else [value]
    if not all(isinstance(part, str) for part in parts):
        raise PoreError("not-cards")
    if len(text := ", ".join(map(str, parts))) > MAX_VALUE:
        raise PoreError("too-many-cards", most=MAX_VALUE)
    return text.strip(
        "“”’\u2018"
    )  # A word processor curls the quotes that YAML would have removed.


def _identifier(value: str) -> str:
    if not re.fullmatch(r"\w[\w.-]{0,79}", value):
        raise PoreError("bad-id", id=quoted(value))
    return value


_NOTATION = WithJsonSchema(
    {
        "description": "Cards, such as 7H JC. A + joins a set, and a ! barks.",
        "type": ["string", "array"],
        "items": {"type": "string"},
    }
)

Id = Annotated[str, AfterValidator(_identifier)]
Plays = Annotated[
    tuple[Play, ...], PlainValidator(lambda value: parse_trick(_notation(value))), _NOTATION
]
PlaysOrPasses = Annotated[
    tuple[Play, ...], PlainValidator(lambda value: parse_plays(_notation(value))), _NOTATION
]
Cards = Annotated[
    tuple[Card, ...], PlainValidator(lambda value: parse_cards(_notation(value))), _NOTATION
]
