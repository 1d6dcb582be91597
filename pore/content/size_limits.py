"""The limits on the parts of a file. They are quick to check, so they are checked first."""

from pore.engine.errors import KeyPath, PoreError

from .fields import MAX_TEXT, MAX_VALUE

MAX_ITEM_VALUES = 500  # in one step or puzzle, or in the keys around them
TEXT_KEYS = frozenset({"title", "summary", "part", "text", "note", "label", "why", "en", "fi"})


def excess_in(part: object) -> PoreError | None:
    """Gives the error for a limit that a step, a puzzle or a file's heading passes, if any."""
    waiting: list[tuple[KeyPath, object]] = [((), part)]
    values = 1
    while waiting:
        keys, value = waiting.pop()
        if isinstance(value, dict | list):
            if (values := values + len(value)) > MAX_ITEM_VALUES:
                return PoreError("step-too-large", most=MAX_ITEM_VALUES)
            for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
                if type(inner) is not str or len(inner) > MAX_VALUE:
                    waiting.append(((*keys, key), inner))
        elif len(str(value)) > (most := MAX_TEXT if TEXT_KEYS & {*keys[-1:]} else MAX_VALUE):
            return PoreError("text-too-long", max_length=most).at(*keys)
    return None
