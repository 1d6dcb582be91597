"""A file that someone wrote, as text, lists and mappings, with the line of each."""

import re
import unicodedata
from dataclasses import dataclass, field
from json import detect_encoding
from pathlib import Path
from typing import Any

import yaml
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

_DOCUMENTS = (b"PK\x03\x04", b"%PDF-", b"{\\rtf")  # Word, PDF and RTF can pass for text.
_GARBLED_LETTER = re.compile("Ã[„…–¤¥¶]|â[€™]|^ï»¿")  # UTF-8 that was read as Windows-1252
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
        """Gives the line of the deepest part of `keys` that is in the file."""
        found: KeyPath = ()
        for key in keys:
            if (*found, key) in self.lines:
                found = (*found, key)
        return self.lines[found]


def read_bytes(path: Path) -> bytes:
    """Reads the file, but no more than is needed to see that it is too large. Raises FileError."""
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
    """Decodes a file with plain spaces, composed accents and Unix line ends. Raises FileError."""
    from charset_normalizer import from_bytes  # It would slow the static edition's start.

    decoded = from_bytes(
        raw,
        cp_isolation=[detect_encoding(raw).removesuffix("-sig"), "cp1252"],
        # The first encoding that fits must win. Judged as prose, J♣ in UTF-8 can lose to Jâ™£.
        steps=1,
        chunk_size=1,
        threshold=100,
        preemptive_behaviour=False,
    ).best()
    text = str(decoded).rstrip("\x00\x1a")  # Some copies are padded.
    if decoded is None or "\x00" in text or raw.startswith(_DOCUMENTS):
        raise FileError("not-text")
    if decoded.encoding == "cp1252" and _GARBLED_LETTER.search(text):
        before = raw.decode(errors="replace").partition("\ufffd")[0]
        raise FileError("mixed-encodings", before.count("\n") + 1)
    # Converting a Windows file twice leaves two returns before each line feed.
    text = re.sub("(?<!\r)\r+\n", "\n", text).replace("\r", "\n")
    text = _FENCE.sub("", _INVISIBLE.sub("", _ODD_SPACE.sub(" ", text)))
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise FileError("control", line, character=f"U+{ord(control[0]):04X}")
    return _STRETCH.sub(lambda stretch: unicodedata.normalize("NFC", stretch[0]), text)


class _Reader(Composer):
    """Runs PyYAML's composer on libyaml's events, since libyaml's cannot stop at a limit.

    Each node gives way to its plain value at once, which halves the memory that a file takes.
    """

    def __init__(self, text: str) -> None:
        super().__init__()
        parser = Loader(text)
        self.check_event, self.peek_event = parser.check_event, parser.peek_event
        self.get_event, self.resolve = parser.get_event, parser.resolve
        self.descend_resolver = parser.descend_resolver
        self.ascend_resolver = parser.ascend_resolver
        self._text, self._document = text, Document()
        self._keys: KeyPath = ()  # of the value that is being composed
        self._anchored: dict[str, object] = {}
        self._values = self._characters = 0

    def read(self) -> Document:
        while self.check_node():
            self.get_node()
        if not self._document.lines:
            raise FileError("empty", 1)
        return self._document

    def compose_node(self, parent: Any, index: Any) -> Any:
        event, document = self.peek_event(), self._document
        line = event.start_mark.line + 1
        if parent is not None:
            if index is None:
                return self._key(line)
            return self._value(event, (*self._keys, index), line)
        self._count(0, 0, line)
        if getattr(event, "value", None) == "":  # what a stray --- leaves
            return self.get_event()
        if document.lines:
            self._note(FileError("second-document", line))
            return self._value(event, (-len(document.mistakes),), line)
        document.data = self._value(event, (), line)
        return None

    def _key(self, line: int) -> str | int:
        """Reads a key. A repeated one becomes a number, so that its value is read but not kept."""
        if not isinstance(event := self.get_event(), yaml.ScalarEvent):
            raise FileError("odd-key", line)
        self._characters += len(event.value)
        key: str = event.value.strip().lower()
        if first := self._document.lines.get(keys := (*self._keys, key)):
            self._note(FileError("repeated-key", line, name=quoted(key), line=first))
            return len(self._document.mistakes)
        self._document.lines[keys] = line
        return key

    def _value(self, event: Any, keys: KeyPath, line: int) -> object:
        self._document.lines.setdefault(keys, line)
        if isinstance(event, yaml.AliasEvent):
            if (name := self.get_event().anchor) not in self._anchored:
                raise FileError("alias", line, name=quoted(name))
            self._count_again(self._anchored[name], len(keys), line)
            return self._anchored[name]
        if event.tag not in _PLAIN_TAGS:
            self._note(FileError("tag", line, tag=quoted(event.tag)))
        self._count(len(keys), len(getattr(event, "value", "")), line)
        self._anchored.pop(event.anchor, None)  # so that it cannot be used inside itself
        outer, self._keys = self._keys, keys
        self.anchors.clear()  # YAML lets a name be used again, and PyYAML does not.
        node: Any = super().compose_node(None, 0)
        self._keys = outer
        value = self._merged(node.value, keys) if node.id == "mapping" else node.value
        is_bare = node.id == "scalar" and not node.style
        if is_bare and _HASH_WORD.match(self._text, node.end_mark.index):
            self._document.cut_short.append(keys)
        if event.anchor:
            self._anchored[event.anchor] = value
        return value

    def _merged(self, pairs: list[tuple[str | int, object]], keys: KeyPath) -> dict[str, object]:
        """Applies YAML's merge key.

        A mapping's own keys win, and then those of the earlier source.
        """
        mapping = {key: value for key, value in pairs if isinstance(key, str)}
        sources = mapping.pop("<<", [])
        for source in sources if isinstance(sources, list) else [sources]:
            if not isinstance(source, dict):
                raise FileError("merge", self._document.lines[*keys, "<<"])
            mapping |= {key: value for key, value in source.items() if key not in mapping}
        return mapping

    def _count_again(self, value: Any, depth: int, line: int) -> None:
        """Counts an alias towards the limits as if it were a copy."""
        self._count(depth, len(value) if isinstance(value, str) else 0, line)
        if isinstance(value, dict):
            self._characters += sum(map(len, value))
            value = list(value.values())
        for inner in value if isinstance(value, list) else ():
            self._count_again(inner, depth + 1, line)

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
