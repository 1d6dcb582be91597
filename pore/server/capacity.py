"""How much one process takes on, and the sessions that it holds. docs/reference.md has the limits.

The largest message is `server.maxMessageSize` in .streamlit/config.toml, and uvicorn enforces it.
"""

import asyncio
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pore.screens.session import Session

MOST_TABS = 1000
LARGEST_SESSION_BYTES = 24_000_000  # A browser holds 5 MB for a site, and 5 MB more for a tab.
ALL_SESSIONS_BYTES = 500_000_000
KEPT_SECONDS = 120  # A phone that was locked for a moment finds its dialog still open.

_FILES_FOR_A_TAB = 4  # Two sockets, and a share of those that fetch files or have not yet closed.
_FILES_FOR_OURSELVES = 64
_FILES_WANTED = 10_240  # macOS allows no more, whatever its hard limit says.


def raise_file_limit() -> int:
    """Raises the limit on open files, and returns how many tabs it then allows.

    Each socket is an open file, of which macOS allows 256 at first.
    """
    if sys.platform == "win32":
        return MOST_TABS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _FILES_WANTED if hard == resource.RLIM_INFINITY else min(hard, _FILES_WANTED)
    if soft == resource.RLIM_INFINITY or soft >= _FILES_WANTED:
        return MOST_TABS
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
        soft = wanted
    return min(MOST_TABS, (soft - _FILES_FOR_OURSELVES) // _FILES_FOR_A_TAB)


class Tabs:
    """Counts the open tabs, and keeps their sessions and those of tabs that may come back."""

    def __init__(self) -> None:
        self.most = MOST_TABS
        self.open = 0
        self._sessions: dict[str, Session] = {}
        self._sizes: dict[str, int] = {}
        self._sockets: Counter[str] = Counter()
        self._waiting: dict[str, asyncio.TimerHandle] = {}  # those without a socket, oldest first

    @property
    def is_full(self) -> bool:
        return self.open >= self.most

    def find(self, session_id: str) -> "Session | None":
        return self._sessions.get(session_id)

    @contextmanager
    def place(self) -> Iterator[None]:
        """A tab counts from its first moment, since a crowd arrives faster than sessions begin."""
        self.open += 1
        try:
            yield
        finally:
            self.open -= 1

    @contextmanager
    def holding(self, session: "Session") -> Iterator[None]:
        self._stop_waiting(session.id)
        self._sessions[session.id] = session
        self._sockets[session.id] += 1
        while self._waiting and len(self._sessions) > self.most:
            self.forget(next(iter(self._waiting)))
        try:
            yield
        finally:
            self._sockets[session.id] -= 1
            if not self._sockets[session.id]:
                del self._sockets[session.id]
                self._wait_for(session.id)

    def make_room(self, session_id: str, size: int) -> bool:
        """Tells whether a session may be so large, and drops waiting ones to make room for it.

        Their tabs lose nothing by that.
        """
        has_grown = size > self._sizes.get(session_id, 0)
        self._sizes[session_id] = size
        while has_grown and sum(self._sizes.values()) > ALL_SESSIONS_BYTES:
            if not self._waiting:
                return False
            self.forget(next(iter(self._waiting)))
        return True

    def forget(self, session_id: str) -> None:
        self._stop_waiting(session_id)
        self._sessions.pop(session_id, None)
        self._sizes.pop(session_id, None)

    def _wait_for(self, session_id: str) -> None:
        if session_id in self._sessions:
            loop = asyncio.get_running_loop()
            self._waiting[session_id] = loop.call_later(KEPT_SECONDS, self.forget, session_id)
        else:
            self.forget(session_id)

    def _stop_waiting(self, session_id: str) -> None:
        if timer := self._waiting.pop(session_id, None):
            timer.cancel()


tabs = Tabs()
