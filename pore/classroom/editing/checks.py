"""What the engine makes of a draft's steps, one at a time."""

import json
from functools import cache, lru_cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from pore.content.fields import Budget
from pore.content.lessons import AnyStep
from pore.content.model_errors import cause_of
from pore.content.puzzles import AnyPuzzle
from pore.content.steps import Step
from pore.engine.errors import PoreError

from .plain import Data, list_key, steps_of, texts_at


def checked(data: Data, step: Data) -> Step | PoreError:
    """The step as a pupil gets it, or the first thing that is wrong with it."""
    return _checked(list_key(data), json.dumps(step))


def faulty_steps(data: Data) -> list[int]:
    found = (checked(data, step) for step in steps_of(data))
    return [index for index, each in enumerate(found) if isinstance(each, PoreError)]


def is_sound(data: Data) -> bool:
    return bool(texts_at(data, "title") and steps_of(data)) and not faulty_steps(data)


@cache
def _adapter(key: str) -> TypeAdapter[Any]:
    return TypeAdapter(AnyStep if key == "steps" else AnyPuzzle)


@lru_cache(maxsize=5000)
def _checked(key: str, text: str) -> Step | PoreError:
    # A strategy puzzle's cards have no controls, so its proof waits for the whole file's check.
    try:
        step: Step = _adapter(key).validate_python(json.loads(text), context=Budget(proves=False))
    except ValidationError as failure:
        error = failure.errors(include_url=False)[0]
        cause = cause_of(error).with_traceback(None)
        return cause.at(*error["loc"][1:], *cause.keys)  # The first is the kind.
    return step
