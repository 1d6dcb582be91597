"""The parts of a draft, which are its heading and its steps, and what the engine makes of each."""

import json
from functools import cached_property, lru_cache
from typing import Literal

from pydantic import ValidationError

from pore.content.fields import MAX_POSITIONS, Budget
from pore.content.lessons import LessonHeading, step_adapter
from pore.content.model_errors import cause_of
from pore.content.puzzles import PuzzleSetHeading, puzzle_adapter
from pore.content.size_limits import excess_in
from pore.content.steps import Step
from pore.engine.errors import PoreError
from pore.storage.store import Record

from .file_data import Data

HEADING = ""  # stands for the heading wherever a part is named by a step's id

Sort = Literal["steps", "puzzles"]  # the key under which a lesson or a puzzle set has its list
Heading = LessonHeading | PuzzleSetHeading
Checked = tuple[Step | PoreError, int]  # with the number of positions that the check visited


class DraftPart(Record):
    sort: Sort
    data: Data  # A heading is the file's data with an empty list.
    last_ready: Data | None = None  # Pupils get this for as long as `data` is unfinished.

    @cached_property
    def checked(self) -> Checked:
        return checked_step(self.sort, self.data)

    @cached_property
    def in_use(self) -> Checked:
        if self.last_ready is not None and isinstance(self.checked[0], PoreError):
            return checked_step(self.sort, self.last_ready)
        return self.checked


def checked_heading(sort: Sort, data: Data, default_id: str) -> Heading | PoreError:
    model = LessonHeading if sort == "steps" else PuzzleSetHeading
    fields = {"id": default_id} | {key: value for key, value in data.items() if key != sort}
    try:
        return excess_in(fields) or model.model_validate(fields)
    except ValidationError as failure:
        error = failure.errors(include_url=False)[0]
        cause = cause_of(error).with_traceback(None)
        return cause.at(*error["loc"], *cause.keys)


def checked_step(sort: Sort, data: Data) -> Checked:
    """Gives the step as a pupil gets it, or the first thing that is wrong with it."""
    if excess := excess_in(data):
        return excess, 0
    return _checked_step(sort, json.dumps(data))


@lru_cache(maxsize=5000)
def _checked_step(sort: Sort, text: str) -> Checked:
    budget, adapter = Budget(), step_adapter() if sort == "steps" else puzzle_adapter()
    try:
        made: Step | PoreError = adapter.validate_python(json.loads(text), context=budget)
    except ValidationError as failure:
        error = failure.errors(include_url=False)[0]
        cause = cause_of(error).with_traceback(None)
        made = cause.at(*error["loc"][1:], *cause.keys)  # The first is the kind.
    return made, MAX_POSITIONS - budget.positions
