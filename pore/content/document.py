"""YAML as plain text, lists and mappings, with the line of each.

Every scalar stays text, so `title: No` and `id: 010` mean what they say. The models decide
what is a number or a switch.
"""

import codecs
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from .problems import FileError, KeyPath

MAX_BYTES = 2_000_000
MAX_DEPTH = 20
MAX_VALUES = 200_000  # after aliases have been expanded

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass
class Document:
    data: object = None
    lines: dict[KeyPath, int] = field(default_factory=dict)

    def line_of(self, keys: KeyPath) -> int:
        """The line of the deepest part of `keys` that is in the file."""
        found: KeyPath = ()
        for key in keys:
            if (*found, key) in self.lines:
                found = (*found, key)
        return self.lines[found]

    def _convert(self, node: yaml.Node, keys: KeyPath) -> object:
        line = self.lines.setdefault(keys, node.start_mark.line + 1)
        if len(keys) > MAX_DEPTH or len(self.lines) > MAX_VALUES:
            raise FileError("the file holds too much once its aliases are expanded.", line)
        if isinstance(node, yaml.ScalarNode):
            return node.value
        if isinstance(node, yaml.SequenceNode):
            return [self._convert(item, (*keys, index)) for index, item in enumerate(node.value)]
        mapping = {}
        for key_node, value_node in node.value:
            line = key_node.start_mark.line + 1
            if not isinstance(key_node, yaml.ScalarNode):
                raise FileError("a key must be a word. Put quotes round text with { or [.", line)
            key = key_node.value.strip().lower()
            if key in mapping:
                raise FileError(
                    f'the key "{key}" is already on line {self.lines[*keys, key]}.', line
                )
            self.lines[*keys, key] = line
            mapping[key] = self._convert(value_node, (*keys, key))
        return mapping


def read_document(path: Path) -> Document:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise FileError(f"cannot be read: {error.strerror}.") from error
    return parse_document(raw)


def parse_document(raw: bytes) -> Document:
    """Raises FileError."""
    if len(raw) > MAX_BYTES:
        raise FileError(f"the file is larger than {MAX_BYTES // 1_000_000} MB. Split it.")
    text = unicodedata.normalize("NFC", _decode(raw)).replace("\u00a0", " ")
    try:
        _check_depth(text)
        root = yaml.compose(text, _LOADER)
    except yaml.YAMLError as error:
        raise _syntax_error(error, text) from error
    if root is None:
        raise FileError("the file is empty.", 1)
    document = Document()
    document.data = document._convert(root, ())
    return document


def _decode(raw: bytes) -> str:
    is_utf16 = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if is_utf16 else ("utf-8-sig", "cp1252"):
        try:
            return raw.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise FileError("this is not a text file. Save it as UTF-8.")


def _check_depth(text: str) -> None:
    """Composing recurses, so deep nesting has to be refused before it."""
    depth = 0
    for event in yaml.parse(text, _LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            line = event.start_mark.line + 1 if event.start_mark else None
            raise FileError(f"the file is nested more than {MAX_DEPTH} levels deep.", line)


def _syntax_error(error: yaml.YAMLError, text: str) -> FileError:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return FileError("the file holds characters that are not text. Save it as UTF-8.")
    index = error.problem_mark.line
    if "nesting" in f"{error.context} {error.problem}":  # libyaml looks ahead, and stops first.
        return FileError(f"the file is nested more than {MAX_DEPTH} levels deep.", index + 1)
    source = "".join(text.split("\n")[index : index + 1])
    if source.lstrip(" ").startswith("\t"):
        return FileError("this line is indented with a tab. Use spaces.", index + 1)
    hint = 'Check the indentation, and put quotes round text that holds ": ".'
    return FileError(f"this is not valid YAML ({error.problem}). {hint}", index + 1)
