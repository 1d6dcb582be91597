"""Telling browsers that their room has changed, by server-sent events. They then ask as usual.

One query a moment serves every browser of this copy, and none is made while nobody listens.
"""

import asyncio
import signal
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from functools import cache, partial
from types import FrameType
from typing import TYPE_CHECKING

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from pore.rooms.limits import RoomError

if TYPE_CHECKING:
    from pore.rooms.service import Rooms

_POLL_SECONDS = 0.2  # for what other copies have done
_STREAM_SECONDS = 50  # The browser then reconnects, before a proxy would take it for dead.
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
        self._is_stopping = False

    def end_with_server(self) -> None:
        """Uvicorn waits for every response to end, so Ctrl+C would seem to hang."""

        def stop(handler: Callable[..., object], number: int, frame: FrameType | None) -> None:
            self._is_stopping = True
            handler(number, frame)

        for number in (signal.SIGINT, signal.SIGTERM):
            if callable(handler := signal.getsignal(number)):
                signal.signal(number, partial(stop, handler))

    async def of(self, channel: str, *, for_all: bool) -> AsyncIterator[str]:
        """The log's length, now and whenever it changes."""
        news = asyncio.Event()
        self._listeners[news] = channel, for_all
        if channel in self._lengths:
            news.set()
        else:
            self._is_due.set()
        if self._polling is None or self._polling.done():
            self._polling = asyncio.create_task(self._poll())
        deadline, told = asyncio.get_running_loop().time() + _STREAM_SECONDS, None
        try:
            yield "retry: 500\n\n"
            while told != _GONE:
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(deadline):
                        await news.wait()
                if self._is_stopping or not news.is_set():
                    return
                news.clear()
                if channel in self._lengths:
                    told = self._lengths[channel][for_all]
                    yield f"data: {told}\n\n"
        finally:
            del self._listeners[news]

    async def _poll(self) -> None:
        while self._listeners:
            self._is_due.clear()
            channels, before = {channel for channel, _ in self._listeners.values()}, self._lengths
            with suppress(RoomError):
                found = await asyncio.to_thread(self._rooms.log.lengths, channels)
                self._lengths = {each: found.get(each, (_GONE, _GONE)) for each in channels}
            if self._lengths != before or self._is_stopping:
                self._wake(before)
            with suppress(TimeoutError):
                async with asyncio.timeout(_POLL_SECONDS):
                    await self._is_due.wait()
        self._lengths = {}

    def _wake(self, before: dict[str, tuple[int, int]]) -> None:
        """Only those whom it concerns: an answer wakes the teacher, and not the class."""
        for news, (channel, for_all) in self._listeners.items():
            old, new = (
                each.get(channel, (None, None))[for_all] for each in (before, self._lengths)
            )
            if old != new or self._is_stopping:
                news.set()


@cache
def _changes() -> Changes:
    from pore.rooms.service import rooms_at

    from .site import rooms_setting

    changes = Changes(rooms_at(rooms_setting()))
    changes.end_with_server()
    return changes


async def room_changes(request: Request) -> Response:
    try:
        changes = _changes()
    except RoomError:
        return Response(status_code=204)  # This tells a browser not to reconnect.
    channel, for_all = request.path_params["channel"], "every" not in request.query_params
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    stream = changes.of(channel[:32], for_all=for_all)
    return StreamingResponse(stream, headers=headers, media_type="text/event-stream")
