"""A file's plain data: texts, lists and mappings. What no control touches stays as it was.

A path such as `options.0.text` names a part. Nothing is changed in place.
"""

from typing import Any, Literal

import yaml

from pore.content.document import parse_document
from pore.content.loose_spelling import folded
from pore.content.problems import FileError
from pore.content.size_limits import TEXT_KEYS, excess_in
from pore.language.users_text import clean_name
from pore.language.words import LANGUAGES, Language

MAX_STEPS_IN_ALL = 5000  # steps and puzzles in all that one browser keeps

Data = dict[str, Any]
_ON = ("true", "yes", "on", "y", "t", "1", "kyllä")
_SOFT_HYPHEN = "\u00ad"


class _Dumper(yaml.SafeDumper):
    """Pore reads every value as text, so `true` and `3` need no quotes."""

    yaml_implicit_resolvers: dict[Any, Any] = {}  # noqa: RUF012

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, '"' if _SOFT_HYPHEN in value else style)


def as_yaml(data: Data) -> bytes:
    text = yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=100)
    # Reading a file drops the bare soft hyphens that word processors leave, but keeps an escape.
    return text.replace(_SOFT_HYPHEN, r"\xAD").encode()


def from_yaml(raw: bytes) -> Data:
    """Reads a file whose steps may be wrong, but raises a PoreError if anything would be lost."""
    document = parse_document(raw)
    for keys in document.cut_short:
        if keys and keys[-1] in TEXT_KEYS:
            raise FileError("hash-in-text", document.line_of(keys))
    data = document.data
    if not isinstance(data, dict) or not has_steps(data):
        raise FileError("not-content")
    if len(steps := steps_of(data)) > MAX_STEPS_IN_ALL:
        raise FileError("too-many", name=list_key(data), max_length=MAX_STEPS_IN_ALL)
    for part in (with_steps(data, []), *steps):
        if excess := excess_in(part):
            raise excess
    return data


def list_key(data: Data) -> Literal["steps", "puzzles"]:
    return "steps" if "steps" in data else "puzzles"


def has_steps(data: Data) -> bool:
    steps = data.get(list_key(data))
    return isinstance(steps, list) and all(isinstance(step, dict) for step in steps)


def steps_of(data: Data) -> list[Data]:
    return list(data[list_key(data)])


def with_steps(data: Data, steps: list[Data]) -> Data:
    return data | {list_key(data): steps}


def value_at(part: Any, path: str) -> Any:
    """Gives the value at a dotted `path`, or None if there is none."""
    for key in path.split("."):
        if isinstance(part, list) and key.isdecimal():
            part = part[int(key)] if int(key) < len(part) else None
        else:
            part = part.get(_as_written(part, key)) if isinstance(part, dict) else None
    return part


def put(part: Any, path: str, value: object) -> Any:
    """Gives a copy with `value` at `path`. None removes, and an index past a list's end appends."""
    key, _, rest = path.partition(".")
    value = put(value_at(part, key), rest, value) if rest else value
    if key.isdecimal():
        items = list(part) if isinstance(part, list) else []
        items[int(key) : int(key) + 1] = [] if value is None else [value]
        return items
    mapping = dict(part) if isinstance(part, dict) else {}
    mapping[key := _as_written(mapping, key)] = value
    if value is None:
        del mapping[key]
    return mapping


def word_at(part: Data, path: str) -> str:
    value = value_at(part, path)
    return folded(value) if isinstance(value, str) else ""


def list_at(part: Data, path: str) -> list[Any]:
    """Gives the list at `path`, which a file may also write on one line."""
    value = value_at(part, path)
    if isinstance(value, str):
        return [each.strip() for each in value.replace(";", ",").split(",") if each.strip()]
    return value if isinstance(value, list) else []


def is_on(part: Data, path: str, default: bool = False) -> bool:
    word = word_at(part, path)
    return word in _ON if word else default


def texts_at(part: Data, path: str) -> dict[Language, str]:
    """Gives the texts by language. A bare string counts as English, which stands in for Finnish."""
    value = value_at(part, path)
    if isinstance(value, dict):
        return {each: value[each] for each in LANGUAGES if isinstance(value.get(each), str)}
    return {"en": value} if value and isinstance(value, str) else {}


def text_at(part: Data, path: str, language: Language) -> str:
    texts = texts_at(part, path)
    return texts.get(language) or next(filter(None, texts.values()), "")


def with_text(part: Data, path: str, language: Language, typed: str) -> Data:
    text = typed.strip() if clean_name(typed) else ""
    texts = texts_at(part, path) | {language: text}
    value = text if list(texts) == ["en"] else texts
    return dict(put(part, path, value if any(texts.values()) else None))


def _as_written(mapping: Data, key: str) -> str:
    if key in mapping:
        return key
    return next((each for each in mapping if folded(each) == folded(key)), key)
