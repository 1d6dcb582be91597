"""The server's mirror of one browser's storage. The browser's copy is the real one.

Each record has a key of its own, so that two tabs, or one damaged record, spoil nothing else.
Keys under `tab/` belong to one tab and end with it.
"""

import json
from collections.abc import Callable, Mapping
from hashlib import sha256
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field

FORMAT = 1
TAB = "tab/"
HERE = TAB + "here/"  # ends when the tab moves to another address, but outlives a reload
SET_ASIDE = "set-aside/"
STORAGE_REFUSED = TAB + "storage-refused"  # set by web/modules/storage.js: one key a line


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Flag(Record):
    """Says yes by being there."""


def at_most(count: int) -> Any:
    """A field for a list, empty by default. Checking stops at a fault, so a refusal is quick."""
    return Field((), max_length=count, fail_fast=True)


R = TypeVar("R", bound=Record)

# By the format that it starts from: a record's kind and fields into its fields in the next format.
# In a progress file, numbers and switches are text, and fields that are None are left out.
MIGRATIONS: dict[int, Callable[[type[Record], dict[str, Any]], dict[str, Any]]] = {}


class NewerFormatError(ValueError):
    """Saved by a later release."""


class ReadOnlyError(RuntimeError):
    """Code that may only read, such as a page's `draw`, tried to change these keys."""


def encode(record: Record) -> str:
    return json.dumps({"format": FORMAT, **record.model_dump(mode="json")}, separators=(",", ":"))


def decode(text: str, kind: type[R]) -> R:
    """Raises ValueError for anything that is not such a record."""
    try:
        data = json.loads(text)
    except RecursionError as error:
        raise ValueError("nested too deeply") from error
    if not isinstance(data, dict):
        raise ValueError("not a record")
    return migrated(kind, known_format(data.pop("format", None)), data)


def known_format(version: object) -> int:
    """Raises ValueError unless it is this release's format or an earlier one."""
    if not isinstance(version, int) or version < 1:
        raise ValueError("no format version")
    if version > FORMAT:
        raise NewerFormatError(version)
    return version


def migrated(kind: type[R], version: int, fields: dict[str, Any]) -> R:
    """The record that `fields` stood for in format `version`. Raises ValueError."""
    for migration in [MIGRATIONS[each] for each in range(version, FORMAT)]:
        try:
            fields = migration(kind, fields)
        except (LookupError, TypeError, AttributeError) as error:
            raise ValueError("damaged before it was migrated") from error
    return kind.model_validate(fields)


class Store:
    def __init__(self, entries: Mapping[str, str] | None = None) -> None:
        self.entries = dict(entries or {})
        self.troubles: list[str] = []  # "damaged" or "newer", for each record set aside
        self._records: dict[str, Record] = {}
        self._writes: dict[str, str | None] = {}

    @property
    def unsaved(self) -> set[str]:
        """The keys whose last change the browser refused. It holds them until the page is left."""
        return set(self.entries.get(STORAGE_REFUSED, "").splitlines())

    def learn(self, changes: Mapping[str, str | None]) -> None:
        """Take in what the browser holds now. None is a removed key."""
        for key, text in changes.items():
            self._records.pop(key, None)
            if text is None:
                self.entries.pop(key, None)
            else:
                self.entries[key] = text

    def read(self, key: str, kind: type[R]) -> R | None:
        if key not in self.entries:
            return None
        if not isinstance(record := self._records.get(key), kind):
            try:
                record = self._records[key] = decode(self.entries[key], kind)
            except ValueError as error:
                self._set_aside(key, error)
                return None
        return record

    def write(self, key: str, record: Record) -> None:
        # Reading first sets aside whatever is there and cannot be understood.
        if self.read(key, type(record)) != record:
            self._change(key, encode(record))
            self._records[key] = record

    def remove(self, key: str) -> None:
        if key in self.entries:
            self._change(key, None)

    def leave_address(self) -> None:
        for key in [key for key in self.entries if key.startswith(HERE)]:
            self.remove(key)

    def take_writes(self) -> dict[str, str | None]:
        """What the browser has still to be told."""
        writes, self._writes = self._writes, {}
        return writes

    def _change(self, key: str, text: str | None) -> None:
        self.learn({key: text})
        self._writes[key] = text

    def _set_aside(self, key: str, error: ValueError) -> None:
        text = self.entries[key]
        if not key.startswith(TAB):
            fingerprint = sha256(text.encode(errors="replace")).hexdigest()[:8]
            self._change(f"{SET_ASIDE}{key}/{fingerprint}", text)
            self.troubles.append("newer" if isinstance(error, NewerFormatError) else "damaged")
        self._change(key, None)


class ReadOnlyStore(Store):
    """A view of a store for drawing, which must change nothing.

    A damaged record is still set aside when it is first read, since the store itself does that.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self.entries, self.troubles = store.entries, store.troubles

    def read(self, key: str, kind: type[R]) -> R | None:
        return self._store.read(key, kind)

    def learn(self, changes: Mapping[str, str | None]) -> None:
        raise ReadOnlyError(*changes)

    def write(self, key: str, record: Record) -> None:
        raise ReadOnlyError(key)

    def remove(self, key: str) -> None:
        raise ReadOnlyError(key)
