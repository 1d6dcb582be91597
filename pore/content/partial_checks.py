"""A step's own checks, made on those of its keys that are right.

Pydantic makes them only once every key is right, and stops at the first that fails. An author
would then have to mend one mistake to hear of the next.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from inspect import signature
from types import SimpleNamespace
from typing import Any

from pydantic import ValidationError, create_model

from pore.engine.errors import PoreError

from .fields import Budget, Model


def remaining_mistakes(
    model: type[Model], data: Mapping[str, object], wrong: set[str], budget: Budget
) -> Iterator[PoreError]:
    """Yields the mistakes that do not follow from the `wrong` keys.

    `data` must hold only keys that `model` knows.
    """
    values = _readable_values(model, data)
    values = {key: value for key, value in values.items() if key not in wrong}
    while mistake := _first_mistake(model, values, budget):
        yield mistake
        if not mistake.keys or mistake.keys[0] not in values:
            return
        del values[str(mistake.keys[0])]


def _readable_values(model: type[Model], data: Mapping[str, object]) -> dict[str, Any]:
    values = {}
    for key in model.model_fields:
        with suppress(ValidationError):
            given = {key: data[key]} if key in data else {}
            values[key] = getattr(_one_key(model, key).model_validate(given), key)
    return values


@cache
def _one_key(model: type[Model], key: str) -> type[Model]:
    field = model.model_fields[key]
    fields: dict[str, Any] = {key: (field.annotation, field)}
    return create_model(model.__name__, __base__=Model, **fields)


def _first_mistake(model: type[Model], values: dict[str, Any], budget: Budget) -> PoreError | None:
    step, absent = model.model_construct(**values), model.model_fields.keys() - values.keys()
    for key in absent:
        vars(step).pop(key, None)  # A default would stand in for what the author meant.
    for check in model.__pydantic_decorators__.model_validators.values():
        if check.info.mode != "after":
            continue
        takes_info = len(signature(check.func).parameters) > 1
        try:
            check.func(step, *[SimpleNamespace(context=budget)] if takes_info else [])
        except AttributeError:
            if not absent:
                raise
        except PoreError as mistake:
            return mistake
    return None
