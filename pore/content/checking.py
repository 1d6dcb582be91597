"""One file into a checked lesson or puzzle set, or into all its mistakes."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from pore.engine.errors import KeyPath, PoreError

from .document import MAX_MISTAKES, Document, scan_document
from .fields import Budget, Model
from .lessons import MAX_STEPS, Lesson, LessonHeading, step_adapter
from .model_errors import closest, explained, mistakes_in
from .problems import FileError, Problem, quoted
from .puzzles import MAX_PUZZLES, PuzzleSet, PuzzleSetHeading, puzzle_adapter
from .size_limits import MAX_ITEM_VALUES, TEXT_KEYS, excess_in

Content = Lesson | PuzzleSet


@dataclass(frozen=True)
class _Format:
    model: type[Content]
    heading: type[Model]
    adapter: Callable[[], TypeAdapter[Any]]
    most: int


_FORMATS = {
    "steps": _Format(Lesson, LessonHeading, step_adapter, MAX_STEPS),
    "puzzles": _Format(PuzzleSet, PuzzleSetHeading, puzzle_adapter, MAX_PUZZLES),
}


@dataclass(frozen=True)
class ContentFile:
    path: Path
    content: Content | None  # None if there are problems
    problems: tuple[Problem, ...] = ()
    ids: tuple[tuple[str, str, int], ...] = ()  # scope, id and line; unique across files


def check_file(
    path: Path, raw: bytes, most_items: int = MAX_PUZZLES, *, proves: bool = True
) -> ContentFile:
    try:
        checker = _Checker(path, scan_document(raw), most_items, Budget(proves=proves))
    except FileError as error:
        hides_others = error.line and error.code not in ("empty", "not-content")
        told = PoreError("rest-unchecked", cause=error) if hides_others else error
        return ContentFile(path, None, (Problem(path, error.line, told),))
    return checker.result()


def default_id(path: Path) -> str:
    """Makes an id of the file's name. A leading number is left out, so files can be reordered."""
    name = Path(re.sub(r"(?i)(\.ya?ml)\.txt$", r"\1", path.name))
    stem = re.sub(r"^\d+-(?=.)", "", unicodedata.normalize("NFC", name.stem))
    return re.sub(r"[^\w.-]+", "-", stem).strip("-.")[:80] or "untitled"


class _Checker:
    """Takes the steps one at a time, so that it can stop when a limit is passed."""

    def __init__(self, path: Path, document: Document, most_items: int, budget: Budget) -> None:
        data = document.data if isinstance(document.data, dict) else {}
        self._path, self._document, self._budget = path, document, budget
        self._problems = [Problem(path, each.line, each) for each in document.mistakes]
        self._key, written = _list_key(data, document.line_of(()))
        self._format = _FORMATS[self._key]
        self._most = min(most_items, self._format.most)
        self._heading = {"id": default_id(path)} | {k: v for k, v in data.items() if k != written}
        self._is_past_a_limit = False
        self._items, self._place = data[written], (written,)
        if written != self._key:
            self._add(self._place, PoreError("misspelt-key", name=quoted(written), meant=self._key))

    def result(self) -> ContentFile:
        for keys in islice(self._cut_texts(), MAX_MISTAKES):
            self._add(keys, PoreError("hash-in-text"))
        heading, items = self._check_heading(), []
        ids: dict[str, int] = {}
        for keys, item in self._countable_items():
            items.append(self._check_item(keys, item))
            if isinstance(item, dict) and isinstance(name := item.get("id"), str):
                line = self._document.line_of((*keys, "id"))
                if (name := name.strip()) in ids:
                    self._add(
                        (*keys, "id"), PoreError("repeated-id", id=quoted(name), line=ids[name])
                    )
                ids.setdefault(name, line)
        claims = [(self._key, heading.id, self._document.line_of(("id",)))] if heading else []
        if self._key == "puzzles":
            claims += [("puzzle", name, line) for name, line in ids.items()]
        content = None
        if heading and not self._problems:
            fields: dict[str, Any] = {**dict(heading), self._key: tuple(items)}
            content = self._format.model.model_construct(**fields)
        return ContentFile(self._path, content, self._listed(), tuple(claims))

    def _cut_texts(self) -> Iterator[KeyPath]:
        return (keys for keys in self._document.cut_short if keys and keys[-1] in TEXT_KEYS)

    def _countable_items(self) -> Iterator[tuple[KeyPath, object]]:
        items, key = self._items, self._key
        if items in ("", []):
            self._add(self._place, PoreError("too-few", name=key, min_length=1))
        elif not isinstance(items, list):
            self._add(self._place, PoreError("not-a-list", name=key))
        elif len(items) > self._most:
            self._add(self._place, PoreError("too-many", name=key, max_length=self._most))
        else:
            excesses = (((*self._place, n), excess_in(item)) for n, item in enumerate(items))
            too_large = dict(islice(((k, each) for k, each in excesses if each), MAX_MISTAKES))
            for keys, excess in too_large.items():
                self._refuse(keys, excess)
            # The refusal of a long file does not wait for the engine.
            for index, item in enumerate(items[: MAX_STEPS if self._is_past_a_limit else None]):
                if len(self._problems) > MAX_MISTAKES or self._budget.positions < 0:
                    return
                if (keys := (*self._place, index)) not in too_large:
                    yield keys, item

    def _check_heading(self) -> Any:
        if excess := excess_in(self._heading):
            self._refuse((), excess)
            return None
        try:
            return self._format.heading.model_validate(self._heading)
        except ValidationError as error:
            self._report((), explained(error.errors(include_url=False)))
        return None

    def _check_item(self, keys: KeyPath, item: object) -> object:
        try:
            return self._format.adapter().validate_python(item, context=self._budget)
        except ValidationError as error:
            self._report(keys, mistakes_in(item, error, self._budget))
        return None

    def _refuse(self, keys: KeyPath, excess: PoreError) -> None:
        self._is_past_a_limit = True
        self._add(keys, excess)

    def _report(self, keys: KeyPath, mistakes: Iterable[PoreError]) -> None:
        for mistake in mistakes:
            self._add(keys, mistake)

    def _add(self, keys: KeyPath, mistake: PoreError) -> None:
        line = self._document.line_of((*keys, *mistake.keys))
        self._problems.append(Problem(self._path, line, mistake))

    def _listed(self) -> tuple[Problem, ...]:
        distinct = {(problem.line, problem.message): problem for problem in self._problems}
        problems = sorted(distinct.values(), key=lambda problem: problem.line or 0)
        if len(self._problems) > MAX_MISTAKES:
            more = Problem(self._path, None, PoreError("too-many-mistakes", most=MAX_MISTAKES))
            return (*problems[:MAX_MISTAKES], more)
        return tuple(problems)


def _list_key(data: dict[str, object], line: int) -> tuple[str, str]:
    """Finds the key that tells the kind of file, and gives its right and its written spelling."""
    for key in _FORMATS:
        if key in data:
            return key, key
    for written in islice(data, MAX_ITEM_VALUES):
        if meant := closest(written, _FORMATS):
            return meant, written
    raise FileError("not-content", line)
