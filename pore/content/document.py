"""A file that someone wrote, as text, lists and mappings, with the line of each."""

import re
import unicodedata
from copy import copy
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml
from charset_normalizer import from_bytes
from yaml.composer import Composer

from pore.engine.errors import KeyPath
from pore.yaml_loading import Loader

from .problems import FileError, quoted
from .syntax_hints import syntax_error

MAX_BYTES = 2_000_000
MAX_DEPTH = 20
MAX_VALUES = 200_000  # after aliases have been expanded
MAX_CHARACTERS = 2 * MAX_BYTES  # likewise
MAX_MISTAKES = 500

_NARROW, _WIDE = ["utf_8", "cp1252"], ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_DOCUMENTS = (b"PK\x03\x04", b"%PDF-", b"{\\rtf")  # Word, PDF and RTF can pass for text.
_UTF8_LETTER = re.compile(rb"\xc3[\x84\x85\x96\xa4\xa5\xb6]|\xe2[\x80\x99]|^\xef\xbb\xbf")
_ODD_SPACE = re.compile("[\x85\u00a0\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\u00ad\u200b\u2060\ufeff]")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_FENCE = re.compile("^```[a-z]*$", re.MULTILINE)  # It comes along with a pasted example.
# Normalising takes quadratic time in a run of accents, so it is done in short stretches.
_STRETCH = re.compile(".{1,100}[\u0300-\u036f]{0,8}", re.DOTALL)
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
    text = text_of(raw)
    if directive := re.search("^%TAG", text, re.MULTILINE):  # Many would take quadratic time.
        raise FileError("tag", text.count("\n", 0, directive.start()) + 1, tag="%TAG")
    try:
        return _Reader(text).read()
    except yaml.YAMLError as error:
        if "nesting" in str(getattr(error, "problem", "")):  # libyaml looks ahead, and stops first.
            line = error.problem_mark.line + 1  # type: ignore[attr-defined]
            raise FileError("too-deep", line, most=MAX_DEPTH) from error
        raise syntax_error(error, text) from error


def text_of(raw: bytes) -> str:
    """With plain spaces, composed accents and Unix line ends. Raises FileError."""
    bare = raw.rstrip(b"\x00")  # Some copies are padded.
    is_wide = b"\x00" in bare
    found = from_bytes(
        raw[: len(bare) + -len(bare) % 4] if is_wide else bare,
        cp_isolation=_WIDE if is_wide else _NARROW,
        # Its measure of prose would turn down a short file of cards, or misread its suit signs.
        threshold=100,
        preemptive_behaviour=False,
    )
    match = next((each for each in found if each.encoding == "utf_8"), found.best())
    text = str(match or "").rstrip("\x00\x1a")
    if raw.startswith(_DOCUMENTS) or (is_wide and ("\x00" in text or ":" not in text)):
        raise FileError("not-text")
    if not is_wide and (not match or match.encoding != "utf_8") and _UTF8_LETTER.search(raw):
        before = raw.decode(errors="replace").partition("\ufffd")[0]
        raise FileError("mixed-encodings", before.count("\n") + 1)
    if match is None:
        raise FileError("not-text")
    # Converting a Windows file twice leaves two returns before each line feed.
    text = re.sub("(?<!\r)\r+\n", "\n", text).replace("\r", "\n")
    text = _FENCE.sub("", _INVISIBLE.sub("", _ODD_SPACE.sub(" ", text)))
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise FileError("control", line, character=f"U+{ord(control[0]):04X}")
    return _STRETCH.sub(lambda stretch: unicodedata.normalize("NFC", stretch[0]), text)


class _Reader(Composer):
    """PyYAML's composer on libyaml's events: libyaml's own could not be stopped at a limit."""

    def __init__(self, text: str) -> None:
        super().__init__()
        parser = Loader(text)
        self.check_event, self.peek_event = parser.check_event, parser.peek_event
        self.get_event, self.resolve = parser.get_event, parser.resolve
        self.descend_resolver = parser.descend_resolver
        self.ascend_resolver = parser.ascend_resolver
        self._text, self._document = text, Document()
        self._depth = self._values = self._characters = 0

    def read(self) -> Document:
        document = self._document
        nodes = (node for node in iter(self._next_root, None) if node.value != "")  # a stray ---
        if (root := next(nodes, None)) is None:
            raise FileError("empty", 1)
        self._values = 0  # They are counted again, with the aliases expanded.
        document.data = self._value(root, (), _line(root))
        self._values = 0
        if second := next(nodes, None):
            self._note(FileError("second-document", _line(second)))
        return document

    def _next_root(self) -> Any:
        return self.get_node() if self.check_node() else None

    def compose_node(self, parent: Any, index: Any) -> Any:
        event = self.peek_event()
        if index is not None or parent is None:  # a value, and not a key
            self._count(self._depth, 0, _line(event))
        elif not isinstance(event, yaml.ScalarEvent):
            raise FileError("odd-key", _line(event))
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors or self.anchors[event.anchor].end_mark is None:
                raise FileError("alias", _line(event), name=quoted(str(event.anchor)))
            alias: Any = copy(super().compose_node(parent, index))
            alias.start_mark = event.start_mark
            return alias
        if event.tag not in _PLAIN_TAGS and (index is not None or parent is None):
            self._note(FileError("tag", _line(event), tag=quoted(event.tag)))
        self.anchors.pop(event.anchor, None)  # YAML lets a name be used again; PyYAML does not.
        self._depth += 1
        node = super().compose_node(parent, index)
        self._depth -= 1
        return node

    def _value(self, node: Any, keys: KeyPath, line: int) -> object:
        """What an alias stands for is written earlier, so `max` blames the alias's own line."""
        self._document.lines[keys] = line
        line = max(line, _line(node))
        is_scalar = isinstance(node, yaml.ScalarNode)
        self._count(len(keys), len(node.value) if is_scalar else 0, line)
        if is_scalar:
            if not node.style and _HASH_WORD.match(self._text, node.end_mark.index):
                self._document.cut_short.append(keys)
            return node.value
        if isinstance(node, yaml.SequenceNode):
            items = enumerate(node.value)
            return [self._value(item, (*keys, n), max(line, _line(item))) for n, item in items]
        mapping: dict[str, object] = {}
        for written, value in node.value:
            self._characters += len(written.value)
            key, place = written.value.strip().lower(), max(line, _line(written))
            if key in mapping:
                first = self._document.lines[*keys, key]
                self._note(FileError("repeated-key", place, name=quoted(key), line=first))
            else:
                mapping[key] = self._value(value, (*keys, key), place)
        # YAML's merge key: a mapping's own keys win, and then the earlier source.
        sources = mapping.pop("<<", [])
        for source in sources if isinstance(sources, list) else [sources]:
            if not isinstance(source, dict):
                raise FileError("merge", self._document.lines[*keys, "<<"])
            mapping |= {key: value for key, value in source.items() if key not in mapping}
        return mapping

    def _count(self, depth: int, characters: int, line: int) -> None:
        self._values += 1
        self._characters += characters
        if depth > MAX_DEPTH:
            raise FileError("too-deep", line, most=MAX_DEPTH)
        if self._values > MAX_VALUES or self._characters > MAX_CHARACTERS:
            raise FileError("too-much", line, values=MAX_VALUES, characters=MAX_CHARACTERS)

    def _note(self, mistake: FileError) -> None:
        self._document.mistakes.append(mistake)
        if len(self._document.mistakes) > MAX_MISTAKES:
            raise self._document.mistakes[0]


def _line(part: Any) -> int:
    return int(part.start_mark.line) + 1
