"""When a tab reads the server's copy, and when it renews it. The copy is a backup and no more.

Storage that the copy follows holds a mark. Storage without it has been erased or is new, so it
must take in the copy before it may replace it. Marked storage never reads the copy.
"""

import time
from collections.abc import Mapping
from datetime import date
from typing import Literal, Protocol

from pore.play.match import SETUP_KEY
from pore.play.table_options import OPTIONS_KEY
from pore.play.tips import TIPS_KEY
from pore.rooms.codes import TOKEN_KEY, hashed
from pore.rooms.limits import RoomError
from pore.storage.settings import SETTINGS_KEY
from pore.storage.store import Record, Store
from pore.training.practice.sitting import PRACTICE
from pore.training.progress.file import ProgressFileError

from .file import COPIED_KEY, carried

_RETRY_SECONDS = 5
# Looking round the pages stores these, and they are no reason to make a copy.
_NO_LOSS = (SETTINGS_KEY, SETUP_KEY, OPTIONS_KEY, TIPS_KEY, TOKEN_KEY, PRACTICE)


class Locker(Protocol):
    """Keeps one browser's copy on the server."""

    has_failed: bool  # What was last left here could not be written.

    def read(self) -> bytes | None:
        """Gives the copy if there is one, or raises RoomError."""

    def leave(self, entries: Mapping[str, str] | None) -> None:
        """Returns at once, and the copy is written soon. None has it deleted."""

    def empty(self) -> None:
        """Deletes the copy now. Raises RoomError."""


class Copied(Record):
    left_by_reset: str = ""  # No copy is made while the work in storage has this fingerprint.


class ServerCopy:
    def __init__(self, locker: Locker) -> None:
        self._locker = locker
        self._state: Literal["unread", "ready", "following", "stopped"] = "unread"
        self._retry_at = 0.0
        self._last_seen: object = None

    @property
    def is_working(self) -> bool:
        return self._state in ("ready", "following") and not self._locker.has_failed

    def pause(self) -> None:
        """Stops while a guest has the tab. The owner's storage is looked at anew afterwards."""
        self._state, self._last_seen = "unread", None

    def restore(self, store: Store, today: date) -> None:
        """Brings the copy into storage that has lost it."""
        is_marked = COPIED_KEY in store.entries
        if self._state == "following" and not is_marked:
            self._state = "stopped"  # Storage that is erased under an open tab was erased by hand.
        elif self._state == "unread" and is_marked:
            self._state = "following"
        elif self._state == "unread" and time.monotonic() >= self._retry_at:
            self._read_into(store, today)

    def follow(self, store: Store) -> None:
        """Has the copy renewed if anything has changed."""
        if self._state not in ("ready", "following"):
            return
        entries, mark = carried(store.entries), store.read(COPIED_KEY, Copied)
        if (entries, mark) == self._last_seen or not (mark or _work_in(entries)):
            return
        is_as_reset = is_left_by_reset(store)
        if mark is None or not is_as_reset:
            store.write(COPIED_KEY, mark := Copied())
        self._state, self._last_seen = "following", (entries, mark)
        self._locker.leave(entries if _work_in(entries) and not is_as_reset else None)

    def delete(self, store: Store) -> None:
        """Deletes the copy. If that raises RoomError, a stored mark has it deleted later."""
        store.write(COPIED_KEY, Copied(left_by_reset=_fingerprint(carried(store.entries))))
        self._state = "following"
        self._locker.empty()

    def _read_into(self, store: Store, today: date) -> None:
        self._state = "stopped"  # A copy that cannot be taken in must not be replaced.
        try:
            if raw := self._locker.read():
                from .carrying import import_file  # Few visits need it.

                import_file(store, raw, today, skips_damaged=True)
        except RoomError:
            self._state, self._retry_at = "unread", time.monotonic() + _RETRY_SECONDS
        except ProgressFileError:
            pass  # A later release may have made it.
        else:
            self._state = "ready"


def is_left_by_reset(store: Store) -> bool:
    """Says whether the storage holds work that a reset spared, and that has had no copy since."""
    mark = store.read(COPIED_KEY, Copied)
    if not (mark and mark.left_by_reset and has_work(store)):
        return False
    return mark.left_by_reset == _fingerprint(carried(store.entries))


def resume_copying(store: Store) -> None:
    """Lets what a reset spared be copied again.

    Teaching or attending a class may change no record, and yet it shows that the keys are wanted.
    """
    if is_left_by_reset(store):
        store.write(COPIED_KEY, Copied())


def has_work(store: Store) -> bool:
    """Says whether there is something to lose."""
    return bool(_work_in(carried(store.entries)))


def _work_in(entries: Mapping[str, str]) -> list[str]:
    return [key for key in entries if not key.startswith(_NO_LOSS)]


def _fingerprint(entries: Mapping[str, str]) -> str:
    return hashed(*(key + entries[key] for key in sorted(_work_in(entries))))
