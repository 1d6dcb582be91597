"""Records in an earlier format, as a migration step sees them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from fnmatch import fnmatchcase
from typing import Any

Fields = dict[str, Any]


class OldRecords(dict[str, Fields]):
    """Holds each record's fields by its key. A step changes them as it would any dict."""

    def __init__(self, records: Mapping[str, Fields]) -> None:
        super().__init__(records)
        self.damaged: set[str] = set()

    def keys_like(self, pattern: str) -> list[str]:
        """Gives the keys that match a pattern such as `lesson/*`, in order."""
        return sorted(key for key in self if fnmatchcase(key, pattern))

    @contextmanager
    def taking(self, key: str) -> Iterator[Fields]:
        """Takes a record out, for the step to put back under any key or merge into another.

        If the block fails on it, the record counts as damaged, and the step goes on without it.
        """
        try:
            yield deepcopy(self.pop(key))
        except (LookupError, TypeError, AttributeError, ValueError, RecursionError):
            self.damaged.add(key)

    def drop(self, pattern: str) -> None:
        for key in self.keys_like(pattern):
            del self[key]
