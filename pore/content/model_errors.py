"""The models' refusals as mistakes with a place, a cause and the likely fix."""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from typing import get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from pore.engine.errors import PoreError

from .fields import Budget, Model
from .loose_spelling import Unknown, tidied
from .partial_checks import remaining_mistakes
from .problems import quoted
from .steps import Step

_KINDS = {get_args(step.model_fields["kind"].annotation)[0]: step for step in get_args(Step)}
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


def mistakes_in(data: object, error: ValidationError, budget: Budget) -> list[PoreError]:
    """Gives all the mistakes of one step, of which `error` may hold only the first."""
    errors = error.errors(include_url=False)
    found = list(explained(errors))
    model = _KINDS.get(str(errors[0]["loc"][0])) if errors[0]["loc"] else None
    if model and isinstance(data, dict) and budget.positions >= 0:
        # A check that has failed already is not made again, since some are costly.
        failed = [cause_of(each).keys for each in errors if len(each["loc"]) == 1]
        if all(failed):
            wrong = {str(keys[0]) for keys in failed}
            found += remaining_mistakes(model, _respelt(model, data, errors), wrong, budget)
    return list({(mistake.keys, str(mistake)): mistake for mistake in found}.values())


def explained(errors: Sequence[ErrorDetails]) -> Iterator[PoreError]:
    """Yields the errors as our own, leaving out those that only follow from another."""
    parents = {error["loc"][:end] for error in errors for end in range(len(error["loc"]))}
    misspelt = {(*error["loc"][:-1], _meant_key(error)) for error in errors}
    for error in errors:
        is_hollow = error["type"] == "too_short" and error["loc"] in parents
        if not is_hollow and not (error["type"] == "missing" and error["loc"] in misspelt):
            cause = cause_of(error)
            yield cause.at(*error["loc"], *cause.keys)


def closest(word: str, choices: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(quoted(word), list(choices), n=1)), None)


def _respelt(
    model: type[Model], data: dict[str, object], errors: Sequence[ErrorDetails]
) -> dict[str, object]:
    """Gives the data with each misspelt key spelt as it was meant."""
    misspelt = (each for each in errors if len(each["loc"]) == 2)  # The first is the kind.
    meant = {key: each["input"].value for each in misspelt if (key := _meant_key(each))}
    return tidied(model, meant) | tidied(model, data)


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
