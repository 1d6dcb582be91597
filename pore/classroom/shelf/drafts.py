"""A shelf's item as the editor has it: a heading and steps, any of which may be unfinished."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from pathlib import Path
from typing import Any

from pore.content.checking import Content, default_id
from pore.content.fields import MAX_POSITIONS
from pore.content.lessons import MAX_STEPS, Lesson
from pore.content.puzzles import PuzzleSet
from pore.content.steps import Step
from pore.engine.errors import PoreError
from pore.language.words import Language
from pore.storage.store import Store

from ..editing.file_data import MAX_STEPS_IN_ALL, Data, as_yaml, from_yaml, text_at, with_steps
from ..editing.parts import (
    HEADING,
    Checked,
    DraftPart,
    Heading,
    Sort,
    checked_heading,
    checked_step,
)
from ..editing.steps import kind_of
from . import SHELF
from .items import (
    LATEST_KEY,
    LatestItem,
    ShelfItem,
    edit_key,
    edits_of,
    item_at,
    keys_by_recency,
    packed_draft,
    put_item,
)

_SEARCHED_KINDS = ("deal", "force")
_MOST_STEPS = {"steps": MAX_STEPS, "puzzles": MAX_STEPS_IN_ALL}


@dataclass(frozen=True)
class ContentDraft:
    key: str
    item: ShelfItem
    parts: dict[str, DraftPart]  # the heading, and then the steps by id

    @property
    def sort(self) -> Sort:
        return self.parts[HEADING].sort

    @cached_property
    def step_ids(self) -> list[str]:
        return list(self.parts)[1:]

    @cached_property
    def data(self) -> Data:
        heading, *steps = [part.data for part in self.parts.values()]
        return with_steps(heading, steps)

    @cached_property
    def heading(self) -> Heading | PoreError:
        return self._checked_heading(self.parts[HEADING].data)

    @cached_property
    def checked(self) -> list[Step | PoreError]:
        """Gives each step as a pupil gets it, or the first thing that is wrong with it."""
        return list(self._within_budget(attrgetter("checked")))

    @property
    def faulty_steps(self) -> list[int]:
        return [index for index, each in enumerate(self.checked) if isinstance(each, PoreError)]

    @property
    def is_ready(self) -> bool:
        has_heading = not isinstance(self.heading, PoreError)
        return has_heading and bool(self.step_ids) and not self.faulty_steps

    def content(self) -> Content | None:
        """Gives what other pages show: each part as it last was ready, and none that never was."""
        heading, last_ready = self.heading, self.parts[HEADING].last_ready
        if isinstance(heading, PoreError) and last_ready is not None:
            heading = self._checked_heading(last_ready)
        in_use = self._within_budget(attrgetter("in_use"))
        steps = tuple(each for each in in_use if not isinstance(each, PoreError))
        if isinstance(heading, PoreError) or not steps:
            return None
        fields: dict[str, Any] = {**dict(heading), self.sort: steps}
        return (Lesson if self.sort == "steps" else PuzzleSet).model_construct(**fields)

    def as_file(self, language: Language) -> tuple[str, bytes]:
        """Gives a file's name and bytes. An unchanged upload keeps its comments and layout."""
        name = self.item.file
        with suppress(PoreError):
            if from_yaml(self.item.raw_upload) == self.data:
                return name, self.item.raw_upload
        if "id" in self.data and re.fullmatch(r"my-[0-9a-f]{6,8}\.yaml", name):
            title = text_at(self.data, "title", language).lower().replace("/", " ")
            name = default_id(Path(f"{title}.yaml")) + ".yaml"
        return name, as_yaml(self.data)

    def is_ready_part(self, part_id: str, data: Data) -> bool:
        if part_id == HEADING:
            return not isinstance(self._checked_heading(data), PoreError)
        return not isinstance(checked_step(self.sort, data)[0], PoreError)

    def _checked_heading(self, data: Data) -> Heading | PoreError:
        return checked_heading(self.sort, data, default_id(Path(self.item.file)))

    def _within_budget(self, check: Callable[[DraftPart], Checked]) -> Iterator[Step | PoreError]:
        """The steps share one budget of positions, as in a file."""
        positions = MAX_POSITIONS
        for part in list(self.parts.values())[1:]:
            if positions >= 0 or kind_of(part.data) not in _SEARCHED_KINDS:
                step, spent = check(part)
                positions -= spent
            if positions < 0 and kind_of(part.data) in _SEARCHED_KINDS:
                step = PoreError("too-many-positions", most=MAX_POSITIONS)
            yield step


def draft_at(store: Store, key: str) -> ContentDraft | None:
    item = item_at(store, key)
    if item is None or not item.parts:
        return None
    edits = {name: part for name, part in edits_of(store, key).items() if name in item.parts}
    return ContentDraft(key, item, item.parts | edits)


def latest_draft(store: Store) -> ContentDraft | None:
    return next(filter(None, (draft_at(store, key) for key in keys_by_recency(store))), None)


def save_part(store: Store, draft: ContentDraft, part_id: str, data: Data) -> None:
    before, last_ready = draft.parts[part_id], None
    if not draft.is_ready_part(part_id, data):
        last_ready = before.data if draft.is_ready_part(part_id, before.data) else before.last_ready
    edited = DraftPart(sort=draft.sort, data=data, last_ready=last_ready)
    store.write(edit_key(draft.key, part_id), edited)
    store.write(LATEST_KEY, LatestItem(key=draft.key))


def save_steps(store: Store, draft: ContentDraft, steps: list[Data]) -> None:
    """Saves the draft after steps were added, moved or deleted. Raises a PoreError."""
    check_length(draft.sort, steps)
    packed = packed_draft(with_steps(draft.parts[HEADING].data, steps))
    kept = {HEADING, *(step["id"] for step in steps)}
    # The item's record has no place for a part's last ready version.
    unfinished = {
        name: part for name, part in draft.parts.items() if part.last_ready and name in kept
    }
    put_item(store, draft.key, draft.item.changed(draft=packed), unfinished)
    store.write(LATEST_KEY, LatestItem(key=draft.key))


def check_length(sort: Sort, steps: list[Data]) -> None:
    if len(steps) > _MOST_STEPS[sort]:
        raise PoreError("too-many", name=sort, max_length=_MOST_STEPS[sort])


def set_bilingual(store: Store, draft: ContentDraft, *, is_on: bool) -> None:
    store.write(SHELF + draft.key, draft.item.changed(is_bilingual=is_on))
