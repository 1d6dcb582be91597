"""The limits on the parts of a file. They are quick to check, so they are checked first."""

from collections.abc import Iterator

from .fields import MAX_TEXT, MAX_VALUE
from .mistakes import Mistake
from .problems import KeyPath, worded

MAX_ITEM_VALUES = 500  # in one step or puzzle, or in the keys around them
TEXT_KEYS = frozenset({"title", "summary", "part", "text", "note", "label", "why", "en", "fi"})


def excess_in(part: object) -> Mistake | None:
    """The first limit that a step, a puzzle or a file's heading passes."""
    for count, (keys, value) in enumerate(_values(part, ())):
        if count == MAX_ITEM_VALUES:
            return Mistake((), worded("step-too-large", most=MAX_ITEM_VALUES))
        if isinstance(value, str) and len(value) > MAX_VALUE:
            most = MAX_TEXT if keys and keys[-1] in TEXT_KEYS else MAX_VALUE
            if len(value) > most:
                return Mistake(keys, worded("text-too-long", max_length=most))
    return None


def _values(value: object, keys: KeyPath) -> Iterator[tuple[KeyPath, object]]:
    yield keys, value
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _values(inner, (*keys, key))
