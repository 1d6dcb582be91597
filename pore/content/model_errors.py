"""The models' refusals as mistakes with a place, a cause and the likely fix."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from difflib import get_close_matches
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from pore.engine.errors import PoreError

from .loose_spelling import Unknown
from .problems import quoted

# The engine's checks do not depend on these, so they can be made even when one is wrong.
_SIDE_KEYS = ("text", "note", "teaches", "badges", "tests")
_MOST_CHOICES_LISTED = 16
_CODES = {
    "missing": "missing",
    "bool_parsing": "not-a-switch",
    "bool_type": "not-a-switch",
    "int_parsing": "not-a-number",
    "int_type": "not-a-number",
    "string_type": "not-a-string",
    "string_too_long": "text-too-long",
    "tuple_type": "not-a-list",
    "too_short": "too-few",
    "too_long": "too-many",
    "model_type": "not-keys",
    "model_attributes_type": "not-keys",
}


def mistakes_in(
    data: object, error: ValidationError, check: Callable[[Any], Any]
) -> list[PoreError]:
    """The engine is asked only once the keys are right, so `check` gets a mended copy as well."""
    errors = error.errors(include_url=False)
    found = list(explained(errors))
    if isinstance(data, dict) and (mended := _mended(data, errors)) != data:
        try:
            check(mended)
        except ValidationError as hidden:
            again = hidden.errors(include_url=False)
            found += explained([each for each in again if each["type"] != "missing"])
    return list({(mistake.keys, str(mistake)): mistake for mistake in found}.values())


def explained(errors: Sequence[ErrorDetails]) -> Iterator[PoreError]:
    """Without those that only follow from another."""
    parents = {error["loc"][:end] for error in errors for end in range(len(error["loc"]))}
    misspelt = {(*error["loc"][:-1], _meant_key(error)) for error in errors}
    for error in errors:
        is_hollow = error["type"] == "too_short" and error["loc"] in parents
        if not is_hollow and not (error["type"] == "missing" and error["loc"] in misspelt):
            cause = cause_of(error)
            yield cause.at(*error["loc"], *cause.keys)


def closest(word: str, choices: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(quoted(word), list(choices), n=1)), None)


def _mended(data: dict[str, object], errors: Sequence[ErrorDetails]) -> dict[str, object]:
    mended = dict(data)
    for error in errors:
        keys = error["loc"][1:]  # The first is the kind.
        key = str(keys[0]) if keys else ""
        if len(keys) == 1 and error["type"] == "extra_forbidden":
            value = mended.pop(key, None)
            if meant := _meant_key(error):
                mended.setdefault(meant, value)
        elif key == "id":
            mended[key] = "any"
        elif key == "text":
            mended[key] = "Any."
        elif key in _SIDE_KEYS:
            mended.pop(key, None)
    return mended


def _meant_key(error: ErrorDetails) -> str | None:
    unknown = error["input"]
    return closest(str(error["loc"][-1]), unknown.keys) if isinstance(unknown, Unknown) else None


def cause_of(error: ErrorDetails) -> PoreError:
    context, given = error.get("ctx", {}), error["input"]
    key = quoted(next((part for part in reversed(error["loc"]) if isinstance(part, str)), ""))
    if isinstance(cause := context.get("error"), PoreError):
        return cause
    if isinstance(given, Unknown):
        return _unknown_key(key, given, _meant_key(error))
    match error["type"]:
        case "union_tag_not_found":
            return PoreError("missing", name="kind")
        case "union_tag_invalid":
            return _no_such("kind", context["tag"], context["expected_tags"]).at("kind")
        case "enum" | "literal_error":
            return _no_such(key, given, context["expected"])
        case kind if kind in _CODES:
            return PoreError(_CODES[kind], name=key, **context)
    return PoreError("invalid", name=key, detail=error["msg"])


def _unknown_key(key: str, unknown: Unknown, meant: str | None) -> PoreError:
    if unknown.value == "" and not meant:  # what the words after a comma become inside { }
        return PoreError("comma-in-braces", name=key)
    if meant:
        return PoreError("misspelt-key", name=key, meant=meant)
    return PoreError("unknown-key", name=key, keys=", ".join(unknown.keys))


def _no_such(key: str, given: object, expected: str) -> PoreError:
    choices = re.findall("'(.*?)'", expected)
    value = quoted(given) if isinstance(given, str) else "…"
    if meant := closest(value, choices):
        return PoreError("misspelt-choice", name=key, value=value, meant=meant)
    listed = choices if len(choices) <= _MOST_CHOICES_LISTED else [*choices[:8], "…"]
    return PoreError("unknown-choice", name=key, value=value, choices=", ".join(listed))
