"""What the engine makes of a draft's steps, one at a time."""

import json
from functools import lru_cache

from pydantic import ValidationError

from pore.content.fields import MAX_POSITIONS, Budget
from pore.content.lessons import step_adapter
from pore.content.model_errors import cause_of
from pore.content.puzzles import puzzle_adapter
from pore.content.steps import Step
from pore.engine.errors import PoreError

from .plain import Data, list_key, steps_of, texts_at
from .steps import kind_of

_SEARCHED = ("deal", "force")


def checked(data: Data) -> list[Step | PoreError]:
    """Each step as a pupil gets it, or the first thing that is wrong with it."""
    found: list[Step | PoreError] = []
    key, positions = list_key(data), MAX_POSITIONS  # One budget for all, as in a file.
    for step in steps_of(data):
        if positions >= 0 or kind_of(step) not in _SEARCHED:
            made, spent = _checked(key, json.dumps(step))
            positions -= spent
        if positions < 0 and kind_of(step) in _SEARCHED:
            made = PoreError("too-many-positions", most=MAX_POSITIONS)
        found.append(made)
    return found


def faulty_steps(data: Data) -> list[int]:
    return [index for index, each in enumerate(checked(data)) if isinstance(each, PoreError)]


def is_sound(data: Data) -> bool:
    return bool(texts_at(data, "title") and steps_of(data)) and not faulty_steps(data)


@lru_cache(maxsize=5000)
def _checked(key: str, text: str) -> tuple[Step | PoreError, int]:
    """With the positions that it took to check."""
    budget, adapter = Budget(), step_adapter() if key == "steps" else puzzle_adapter()
    try:
        made: Step | PoreError = adapter.validate_python(json.loads(text), context=budget)
    except ValidationError as failure:
        error = failure.errors(include_url=False)[0]
        cause = cause_of(error).with_traceback(None)
        made = cause.at(*error["loc"][1:], *cause.keys)  # The first is the kind.
    return made, MAX_POSITIONS - budget.positions
