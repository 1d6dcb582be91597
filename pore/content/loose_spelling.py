"""Keys and values as people type them, into the form that a model expects."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cache
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel, PlainValidator
from pydantic.fields import FieldInfo

# The engine, and not a type, lists the words that these keys take.
_NAMING_KEYS = ("table", "into")
_LONGEST_WORD = 80
_LONGEST_LIST = 100
_NOTHING = ("", "~", "null")
_SWITCHES = {"kyllä": "true", "ei": "false"}


@dataclass(frozen=True)
class Unknown:
    """Stands in for the value of a key that the model lacks, so that the error can say more."""

    value: object
    keys: tuple[str, ...]  # those that the model has


@dataclass(frozen=True)
class _Habits:
    """Describes the loose ways in which people may write the value of one key."""

    words: Mapping[str, str] | None  # its choices, by their folded spelling
    is_list: bool
    is_switch: bool
    is_optional: bool

    def undo(self, value: object) -> object:
        if self.is_list and isinstance(value, str):
            value = re.split("[,;]", value, maxsplit=_LONGEST_LIST)
        if self.words is not None and isinstance(value, list):
            return [self._word(item) for item in value]
        if self.is_switch and isinstance(value, str):
            return _SWITCHES.get(value.strip().lower(), value.strip())
        return value if self.words is None else self._word(value)

    def _word(self, value: object) -> object:
        if not isinstance(value, str):
            return value
        return (self.words or {}).get(word := folded(value), word)


def folded(word: str) -> str:
    plain = unicodedata.normalize("NFKC", word[:_LONGEST_WORD]).lower().rstrip(". ")
    return "-".join(plain.replace("_", " ").split())


def tidied(model: type[BaseModel], data: Mapping[str, object]) -> dict[str, object]:
    habits = _habits_of(model)
    tidy: dict[str, object] = {}
    for key, value in data.items():
        if key not in habits and (name := folded(key).replace("-", "_")) not in data:
            key = name if name in habits and name not in tidy else key
        if key not in habits:
            tidy[key] = Unknown(value, tuple(habits))
        elif not (habits[key].is_optional and isinstance(value, str) and value in _NOTHING):
            tidy[key] = habits[key].undo(value)
    return tidy


def with_tidy_kind(data: Any, default: str | None = None) -> Any:
    """Tidies the kind alone. It picks the model, so it must be tidied before the rest."""
    if not isinstance(data, dict):
        return data
    kind = data.get("kind") or default
    return data if kind is None else {**data, "kind": folded(kind) if type(kind) is str else "?"}


@cache
def _habits_of(model: type[BaseModel]) -> dict[str, _Habits]:
    return {name: _habits(name, field) for name, field in model.model_fields.items()}


def _habits(name: str, field: FieldInfo) -> _Habits:
    is_notation = any(isinstance(each, PlainValidator) for each in field.metadata)
    types = [] if is_notation else list(_types_in(field.annotation))
    words = {folded(each): each for each in types if isinstance(each, str)}
    has_words = bool(words) or name in _NAMING_KEYS
    return _Habits(
        words=words if has_words else None,
        is_list=tuple in types and (has_words or int in types),
        is_switch=bool in types,
        is_optional=not field.is_required(),
    )


def _types_in(annotation: Any) -> Iterator[object]:
    """Yields the types that an annotation is made of, and the words of its enums and literals."""
    origin = get_origin(annotation)
    if origin is Literal:
        yield from get_args(annotation)
    elif origin is not None:
        yield origin
        for argument in get_args(annotation):
            yield from _types_in(argument)
    elif isinstance(annotation, type) and issubclass(annotation, Enum):
        yield from (member.value for member in annotation)
    else:
        yield annotation
