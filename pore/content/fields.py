"""The kinds of value that lessons and puzzles share."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, PlainValidator, model_validator

from pore.engine.cards import Card
from pore.engine.errors import PoreError
from pore.engine.notation import parse_cards, parse_trick
from pore.engine.plays import Play
from pore.engine.rules import Rules
from pore.language.words import Language

from .problems import FieldError


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _name_misspelt_keys(cls, data: Any) -> Any:
        for key in data if isinstance(data, dict) else ():
            if key not in cls.model_fields:
                close = get_close_matches(key, cls.model_fields, n=1)
                keys = ", ".join(cls.model_fields)
                fix = f'Did you mean "{close[0]}"?' if close else f"The keys here are {keys}."
                raise FieldError(f'unknown key "{key}". {fix}', key)
        return data


class Text(Model):
    """A string, or {en: …, fi: …}. One language stands in for the other."""

    en: str = ""
    fi: str = ""

    @model_validator(mode="before")
    @classmethod
    def _from_string(cls, data: Any) -> Any:
        return {"en": data} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _not_empty(self) -> Self:
        if not self.en and not self.fi:
            raise PoreError("the text is empty.")
        return self

    def in_language(self, language: Language) -> str:
        return (self.fi if language == "fi" else self.en) or self.en or self.fi


class HouseRules(Model):
    chain: bool = False
    worthless_sets_score: bool = True
    last_seat_barks: bool = True

    def rules_at(self, table: str) -> Rules:
        with blaming("chain" if self.chain else "table"):
            return Rules(table, self.chain, self.worthless_sets_score, self.last_seat_barks)


@contextmanager
def blaming(*keys: str | int) -> Iterator[None]:
    """Report the engine's refusals on the line of `keys`."""
    try:
        yield
    except FieldError:
        raise
    except PoreError as error:
        raise FieldError(str(error), *keys) from error


def _notation(value: object) -> str:
    parts = value if isinstance(value, list) else [value]
    if not all(isinstance(part, str) for part in parts):
        raise PoreError("cards go on one line (7H JC) or in a list ([7H, JC]).")
    return ", ".join(map(str, parts))


def _identifier(value: str) -> str:
    if not re.fullmatch(r"\w[\w.-]{0,79}", value):
        raise PoreError(f'the id "{value[:80]}" must be one word of letters, digits and hyphens.')
    return value


Id = Annotated[str, AfterValidator(_identifier)]
Plays = Annotated[tuple[Play, ...], PlainValidator(lambda value: parse_trick(_notation(value)))]
Cards = Annotated[tuple[Card, ...], PlainValidator(lambda value: parse_cards(_notation(value)))]
