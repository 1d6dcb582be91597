"""YAML as plain text, lists and mappings, with the line of each.

Every scalar stays text, so `title: No` and `id: 010` mean what they say. The models decide
what is a number or a switch. Values are built straight from the parser's events, so a limit
stops the work at once, and an alias is weighed without being copied.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from pore.engine.errors import KeyPath, PoreError

from .decoding import decoded
from .problems import FileError, quoted
from .syntax_hints import syntax_error

MAX_BYTES = 2_000_000
MAX_DEPTH = 20
MAX_VALUES = 200_000  # after aliases have been expanded
MAX_CHARACTERS = 2 * MAX_BYTES  # likewise
MAX_MISTAKES = 500

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_MERGE = "<<"
_HASH_WORD = re.compile(r" #[^\s#]")
_PLAIN_TYPES = ("str", "int", "float", "bool", "null", "timestamp", "seq", "map")
_PLAIN_TAGS = {None, *(f"tag:yaml.org,2002:{name}" for name in _PLAIN_TYPES)}


@dataclass
class Document:
    data: object = None
    lines: dict[KeyPath, int] = field(default_factory=dict)
    mistakes: list[FileError] = field(default_factory=list)  # those that reading can go on after
    cut_short: list[KeyPath] = field(default_factory=list)  # values followed by, say, " #3"

    def line_of(self, keys: KeyPath) -> int:
        """The line of the deepest part of `keys` that is in the file."""
        found: KeyPath = ()
        for key in keys:
            if (*found, key) in self.lines:
                found = (*found, key)
        return self.lines[found]


def read_bytes(path: Path) -> bytes:
    """No more of the file than it takes to see that it is too large. Raises FileError."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise FileError("unreadable", cause=error.strerror) from error


def read_document(path: Path) -> Document:
    return parse_document(read_bytes(path))


def parse_document(raw: bytes) -> Document:
    """Raises FileError at the first mistake."""
    document = scan_document(raw)
    if document.mistakes:
        raise document.mistakes[0]
    return document


def scan_document(raw: bytes) -> Document:
    """Raises FileError only if reading cannot go on. Other mistakes are listed in the result."""
    if len(raw) > MAX_BYTES:
        raise FileError("too-large", most=MAX_BYTES // 1_000_000)
    text = decoded(raw)
    if directive := re.search("^%TAG", text, re.MULTILINE):  # Many would take quadratic time.
        raise FileError("tag", text.count("\n", 0, directive.start()) + 1, tag="%TAG")
    try:
        return _Reader(text).read()
    except yaml.YAMLError as error:
        if "nesting" in str(getattr(error, "problem", "")):  # libyaml looks ahead, and stops first.
            line = _line(error.problem_mark)  # type: ignore[attr-defined]
            raise FileError("too-deep", line, most=MAX_DEPTH) from error
        raise syntax_error(error, text) from error


class _Anchored(NamedTuple):
    value: object
    values: int
    characters: int
    depth: int


class _Reader:
    def __init__(self, text: str) -> None:
        self._text = text
        self._events: Iterator[Any] = yaml.parse(text, _LOADER)
        self._document = Document()
        self._anchors: dict[str, _Anchored] = {}
        self._values = self._characters = self._deepest = 0

    def read(self) -> Document:
        document = self._document
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                self._count(1, 0, 0, event)
                if isinstance(event, yaml.ScalarEvent) and not event.value:
                    continue  # what a stray --- leaves
                if document.lines:
                    self._note(PoreError("second-document"), event)
                    break
                document.lines[()] = _line(event.start_mark)
                document.data = self._value(event, ())
        if not document.lines:
            raise FileError("empty", 1)
        return document

    def _value(self, event: Any, keys: KeyPath) -> object:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, len(keys))
        if event.tag not in _PLAIN_TAGS:
            self._note(PoreError("tag", tag=quoted(event.tag)), event)
        if event.anchor is None:
            return self._content(event, keys)
        self._anchors.pop(event.anchor, None)  # so that it cannot be used inside itself
        values, characters, deepest = self._values, self._characters, self._deepest
        self._deepest = 0
        value = self._content(event, keys)
        self._anchors[event.anchor] = _Anchored(
            value, self._values - values, self._characters - characters, self._deepest - len(keys)
        )
        self._deepest = max(deepest, self._deepest)
        return value

    def _content(self, event: Any, keys: KeyPath) -> object:
        if isinstance(event, yaml.ScalarEvent):
            self._count(1, len(event.value), len(keys), event)
            end: Any = event.end_mark
            if not event.style and _HASH_WORD.match(self._text, end.index):
                self._document.cut_short.append(keys)
            return event.value
        self._count(1, 0, len(keys), event)
        if isinstance(event, yaml.SequenceStartEvent):
            return [self._entry(item, item, (*keys, n)) for n, item in enumerate(self._inside())]
        return self._mapping(keys)

    def _entry(self, opening: Any, event: Any, keys: KeyPath) -> object:
        self._document.lines[keys] = opening.start_mark.line + 1
        return self._value(event, keys)

    def _mapping(self, keys: KeyPath) -> dict[str, object]:
        mapping: dict[str, object] = {}
        lines, opening = self._document.lines, None
        for event in self._inside():
            if not isinstance(event, yaml.ScalarEvent):
                raise FileError("odd-key", _line(event.start_mark))
            self._characters += len(event.value)
            key = event.value.strip().lower()
            if key in mapping:
                self._note(
                    PoreError("repeated-key", name=quoted(key), line=lines[*keys, key]), event
                )
                self._value(next(self._events), (*keys, f"{key} again"))
                continue
            opening = event if key == _MERGE else opening
            mapping[key] = self._entry(event, next(self._events), (*keys, key))
        return self._merged(mapping, opening) if opening else mapping

    def _merged(self, mapping: dict[str, object], event: Any) -> dict[str, object]:
        """YAML's merge key: a mapping's own keys win, and then the earlier source."""
        sources = mapping.pop(_MERGE)
        for source in sources if isinstance(sources, list) else [sources]:
            if not isinstance(source, dict):
                raise FileError("merge", _line(event.start_mark))
            for key, value in source.items():
                mapping.setdefault(key, value)
        return mapping

    def _alias(self, event: Any, depth: int) -> object:
        if (anchored := self._anchors.get(event.anchor)) is None:
            raise FileError("alias", _line(event.start_mark), name=quoted(event.anchor))
        self._count(anchored.values, anchored.characters, depth + anchored.depth, event)
        return anchored.value

    def _inside(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _count(self, values: int, characters: int, depth: int, event: Any) -> None:
        self._values += values
        self._characters += characters
        if depth > self._deepest:
            self._deepest = depth
            if depth > MAX_DEPTH:
                raise FileError("too-deep", _line(event.start_mark), most=MAX_DEPTH)
        if self._values > MAX_VALUES or self._characters > MAX_CHARACTERS:
            line = _line(event.start_mark)
            raise FileError("too-much", line, values=MAX_VALUES, characters=MAX_CHARACTERS)

    def _note(self, error: PoreError, event: Any) -> None:
        mistakes = self._document.mistakes
        mistakes.append(FileError(error.code, _line(event.start_mark), **error.values))
        if len(mistakes) > MAX_MISTAKES:
            raise mistakes[0]


def _line(mark: Any) -> int:
    return int(mark.line) + 1
