"""Writing browsers' copies, off the path of any tap: in one thread, late, and many at a time."""

import logging
import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from functools import cache, cached_property
from threading import Lock, Thread
from typing import TYPE_CHECKING

from pore.belongings.file import MOST_RECORDS, file_of
from pore.rooms.copy_limits import LARGEST_COPY_BYTES
from pore.rooms.limits import RoomError
from pore.rooms.location import may_hold_rooms
from pore.rooms.sealing import name_for, seal, unseal

from .copy_cookie import CopyCookie

if TYPE_CHECKING:
    from pore.rooms.copies import Copies

_DELAY_SECONDS = 8  # With a round's pause and its writing, that is within the ten that we promise.
_ROUND_SECONDS = 0.5
_MOST_WAITING_BYTES = 100_000_000  # These wait in memory for as long as the database is down.
_MOST_IN_A_BATCH = 200

_logger = logging.getLogger(__name__)


class BrowsersLocker:
    """This is the `Locker` of pore/belongings/server_copy.py."""

    def __init__(self, keeper: "CopyKeeper", cookie: CopyCookie) -> None:
        self._keeper, self.cookie, self.name = keeper, cookie, name_for(cookie.secret)
        self.has_failed = False

    def read(self) -> bytes | None:
        return self._keeper.read(self)

    def leave(self, entries: Mapping[str, str] | None) -> None:
        self._keeper.leave(self, entries)

    def empty(self) -> None:
        self._keeper.empty(self)


@dataclass(frozen=True)
class _Change:
    locker: BrowsersLocker
    entries: Mapping[str, str] | None  # None deletes the copy.
    size: int
    at: float
    due: float  # This is by the monotonic clock.


class CopyKeeper:
    def __init__(self, where: str) -> None:
        self._where = where
        self._waiting: dict[str, _Change] = {}  # It holds only the latest change of each browser.
        self._waiting_bytes = 0
        self._listing, self._writing = Lock(), Lock()

    def read(self, locker: BrowsersLocker) -> bytes | None:
        if change := self._waiting.get(locker.name):
            return file_of(change.entries, date.today()) if change.entries else None
        sealed = self._copies.read(locker.name) if may_hold_rooms(self._where) else None
        return unseal(locker.cookie.secret, sealed) if sealed else None

    def leave(self, locker: BrowsersLocker, entries: Mapping[str, str] | None) -> None:
        size = sum(map(len, (*entries, *entries.values()))) if entries else 0
        is_too_large = size > LARGEST_COPY_BYTES or len(entries or ()) > MOST_RECORDS
        with self._listing:
            earlier = self._waiting.get(locker.name)
            growth = size - (earlier.size if earlier else 0)
            if is_too_large or self._waiting_bytes + growth > _MOST_WAITING_BYTES:
                locker.has_failed = True
                return
            due = earlier.due if earlier else time.monotonic() + _DELAY_SECONDS
            self._waiting[locker.name] = _Change(locker, entries, size, time.time(), due)
            self._waiting_bytes += growth

    def empty(self, locker: BrowsersLocker) -> None:
        self.leave(locker, None)
        with self._writing:  # A batch on its way could otherwise put the copy back.
            self._delete([locker.name])

    def write(self, *, everything: bool = False) -> None:
        """Writes the changes that are due. They go on waiting if the database fails."""
        with self._listing:
            now = time.monotonic()
            names = [name for name, each in self._waiting.items() if everything or each.due <= now]
        for first in range(0, len(names), _MOST_IN_A_BATCH):
            with self._writing:
                batch = names[first : first + _MOST_IN_A_BATCH]
                changes = [change for name in batch if (change := self._waiting.get(name))]
                try:
                    refused = self._store(changes)
                except RoomError:
                    self._postpone(changes)
                else:
                    self._finish(changes, refused)

    def keep_writing(self) -> None:
        while True:
            time.sleep(_ROUND_SECONDS)
            try:
                self.write()
            except Exception:  # Every later copy depends on this thread.
                _logger.exception("A fault in writing copies")
                time.sleep(_DELAY_SECONDS)

    @cached_property
    def _copies(self) -> "Copies":
        from pore.rooms.copies import Copies  # SQLAlchemy is loaded only once it is needed.
        from pore.rooms.service import rooms_at

        return Copies(rooms_at(self._where).database)

    def _store(self, changes: list[_Change]) -> set[str]:
        from pore.rooms.copies import SealedCopy

        self._delete([each.locker.name for each in changes if each.entries is None])
        batch = []
        for change in changes:
            if change.entries is not None:
                cookie = change.locker.cookie
                sealed = seal(cookie.secret, file_of(change.entries, date.today()))
                batch.append(SealedCopy(change.locker.name, sealed, change.at, cookie.expires))
        return self._copies.write(batch) if batch else set()

    def _delete(self, names: list[str]) -> None:
        if names and may_hold_rooms(self._where):
            self._copies.delete(names)

    def _postpone(self, changes: list[_Change]) -> None:
        with self._listing:
            due = time.monotonic() + _DELAY_SECONDS
            for locker in (change.locker for change in changes):
                locker.has_failed = True
                self._waiting[locker.name] = replace(self._waiting[locker.name], due=due)

    def _finish(self, changes: list[_Change], refused: set[str]) -> None:
        with self._listing:
            for change in changes:
                name = change.locker.name
                change.locker.has_failed = name in refused
                if (latest := self._waiting[name]) is change:
                    self._waiting_bytes -= self._waiting.pop(name).size
                else:
                    self._waiting[name] = replace(latest, due=time.monotonic() + _DELAY_SECONDS)


_starting = Lock()


def copy_keeper(where: str) -> CopyKeeper:
    with _starting:
        return _started_keeper(where)


@cache
def _started_keeper(where: str) -> CopyKeeper:
    keeper = CopyKeeper(where)
    Thread(target=keeper.keep_writing, daemon=True).start()
    return keeper
