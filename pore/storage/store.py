"""The server's mirror of one browser's storage. The browser's copy is the real one.

Each record has a key of its own, so that two tabs, or one damaged record, spoil nothing else.
Keys under `tab/` belong to one tab and end with it.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from .migrations import FORMAT, NewerFormatError, known_format, migrated
from .old_records import Fields

TAB = "tab/"
HERE = TAB + "here/"  # ends when the tab moves to another address, but outlives a reload
SET_ASIDE = "set-aside/"
STORAGE_REFUSED = TAB + "storage-refused"  # set by web/modules/storage.js: one key a line
DEVICE_KEY = TAB + "device"  # set by web/static/device.js: one fact a line
_TODAYS_START = f'{{"format":{FORMAT},'


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Flag(Record):
    """A flag has no fields, and means yes by being stored."""


def at_most(count: int) -> Any:
    """Makes a list field that is empty by default, and is refused quickly at its first fault."""
    return Field((), max_length=count, fail_fast=True)


R = TypeVar("R", bound=Record)


class ReadOnlyError(RuntimeError):
    """Code that may only read, such as a page's `draw`, tried to change these keys."""


def encode(record: Record) -> str:
    return _as_text(record.model_dump(mode="json"))


def decode(text: str, kind: type[R]) -> R:
    """Raises ValueError for anything that is not such a record, once `Store` has migrated it."""
    return kind.model_validate(_format_and_fields(text)[1])


def _as_text(fields: Fields) -> str:
    return json.dumps({"format": FORMAT, **fields}, separators=(",", ":"))


def _format_and_fields(text: str) -> tuple[int, Fields]:
    try:
        data = json.loads(text)
    except RecursionError as error:
        raise ValueError("nested too deeply") from error
    if not isinstance(data, dict):
        raise ValueError("not a record")
    return known_format(data.pop("format", None)), data


class Store:
    def __init__(self, entries: Mapping[str, str] | None = None) -> None:
        self.entries: dict[str, str] = {}
        self.troubles: list[str] = []  # "damaged" or "newer", for each record set aside
        self.derived: dict[type, Any] = {}  # a cache, by kind, of what was made from the records
        self._records: dict[str, Record] = {}
        self._writes: dict[str, str | None] = {}
        self.learn(entries or {})

    @property
    def unsaved(self) -> set[str]:
        """Gives the keys whose last change the browser refused to save.

        The page holds those changes until it is left.
        """
        return set(self.entries.get(STORAGE_REFUSED, "").splitlines())

    def learn(self, changes: Mapping[str, str | None]) -> None:
        """Takes in what the browser holds now, and migrates it. None is a removed key."""
        for key, text in changes.items():
            self._hold(key, text)
        self._migrate(changes)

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

    def write_unchecked(self, key: str, fields: Fields) -> None:
        """The fields are in today's format. Whoever first reads the record checks them."""
        self._change(key, _as_text(fields))

    def remove(self, key: str) -> None:
        if key in self.entries:
            self._change(key, None)

    def leave_address(self) -> None:
        for key in [key for key in self.entries if key.startswith(HERE)]:
            self.remove(key)

    def take_writes(self) -> dict[str, str | None]:
        """Gives the changes that the browser has yet to be told of, and forgets them."""
        writes, self._writes = self._writes, {}
        return writes

    def _migrate(self, changes: Mapping[str, str | None]) -> None:
        by_format: dict[int, dict[str, Fields]] = {}
        for key, text in changes.items():
            if text and not text.startswith(_TODAYS_START) and not key.startswith(SET_ASIDE):
                with suppress(ValueError):  # It is set aside if it is ever read.
                    version, fields = _format_and_fields(text)
                    by_format.setdefault(version, {})[key] = fields
        before = {key: fields for each in by_format.values() for key, fields in each.items()}
        after = migrated(by_format)
        # New keys are written before old ones go, so a browser that stops halfway loses nothing.
        for key, fields in after.items():
            if fields is before.get(key):
                continue
            text = _as_text(fields)
            if key in before or self.entries.get(key, text) == text:
                self._change(key, text)
            else:
                self._keep_a_copy(key, text)  # What is there already is newer.
        for key in sorted(before.keys() - after.keys()):
            if key in after.damaged:
                self._set_aside(key, ValueError("damaged before it was migrated"))
            self.remove(key)

    def _hold(self, key: str, text: str | None) -> None:
        self._records.pop(key, None)
        if text is None:
            self.entries.pop(key, None)
        else:
            self.entries[key] = text

    def _change(self, key: str, text: str | None) -> None:
        self._hold(key, text)
        self._writes[key] = text

    def _set_aside(self, key: str, error: ValueError) -> None:
        if not key.startswith(TAB):
            self._keep_a_copy(key, self.entries[key])
            self.troubles.append("newer" if isinstance(error, NewerFormatError) else "damaged")
        self._change(key, None)

    def _keep_a_copy(self, key: str, text: str) -> None:
        fingerprint = sha256(text.encode(errors="replace")).hexdigest()[:8]
        self._change(f"{SET_ASIDE}{key}/{fingerprint}", text)


class ReadOnlyStore(Store):
    """Lets a page read a store while it draws, and refuses every change.

    A damaged record is still set aside when it is first read, since the store itself does that.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self.entries, self.troubles, self.derived = store.entries, store.troubles, store.derived

    def read(self, key: str, kind: type[R]) -> R | None:
        return self._store.read(key, kind)

    def learn(self, changes: Mapping[str, str | None]) -> None:
        raise ReadOnlyError(*changes)

    def write(self, key: str, record: Record) -> None:
        raise ReadOnlyError(key)

    def write_unchecked(self, key: str, fields: Fields) -> None:
        raise ReadOnlyError(key)

    def remove(self, key: str) -> None:
        raise ReadOnlyError(key)
