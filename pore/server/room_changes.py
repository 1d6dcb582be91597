"""Noticing that a room has changed, so that its tabs can be nudged. They then ask as usual.

One query a moment serves every tab of this copy, and none is made while nobody listens.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

from pore.rooms.limits import RoomError

from .site import rooms_setting

if TYPE_CHECKING:
    from pore.rooms.service import Rooms

_POLL_SECONDS = 0.2  # for what other copies have done
_GONE = -1


class Changes:
    def __init__(self, rooms: "Rooms") -> None:
        self._rooms = rooms
        self._listeners: dict[asyncio.Event, tuple[str, bool]] = {}  # its channel, and `for_all`
        self._lengths: dict[str, tuple[int, int]] = {}
        self._is_due = asyncio.Event()
        self._polling: asyncio.Task[None] | None = None
        loop = asyncio.get_running_loop()
        rooms.on_change = lambda: loop.call_soon_threadsafe(self._is_due.set)

    async def follow(
        self, channel: str, tell: Callable[[int], Awaitable[None]], *, for_all: bool
    ) -> None:
        """Tells the log's length, now and whenever it changes, until the room is gone."""
        news = asyncio.Event()
        self._listeners[news] = channel, for_all
        if channel in self._lengths:
            news.set()
        else:
            self._is_due.set()
        if self._polling is None or self._polling.done():
            self._polling = asyncio.create_task(self._poll())
        told = None
        try:
            while told != _GONE:
                await news.wait()
                news.clear()
                if channel in self._lengths:
                    told = self._lengths[channel][for_all]
                    await tell(told)
        finally:
            del self._listeners[news]

    async def _poll(self) -> None:
        while self._listeners:
            self._is_due.clear()
            channels, before = {channel for channel, _ in self._listeners.values()}, self._lengths
            with suppress(RoomError):
                found = await asyncio.to_thread(self._rooms.log.lengths, channels)
                self._lengths = {each: found.get(each, (_GONE, _GONE)) for each in channels}
            if self._lengths != before:
                self._wake(before)
            with suppress(TimeoutError):
                async with asyncio.timeout(_POLL_SECONDS):
                    await self._is_due.wait()
        self._lengths = {}

    def _wake(self, before: dict[str, tuple[int, int]]) -> None:
        """Wakes only those whom a change concerns. An answer wakes the teacher, not the class."""
        for news, (channel, for_all) in self._listeners.items():
            old, new = (
                each.get(channel, (None, None))[for_all] for each in (before, self._lengths)
            )
            if old != new:
                news.set()


@cache
def room_changes() -> Changes:
    """Raises RoomError if rooms are off."""
    from pore.rooms.service import rooms_at

    return Changes(rooms_at(rooms_setting()))
