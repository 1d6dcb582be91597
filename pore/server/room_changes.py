"""Telling browsers that their room has changed, by server-sent events. They then ask as usual.

One query a moment serves every browser of this copy, and none is made while nobody listens.
"""

import asyncio
import signal
from collections import Counter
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
        self._listeners: Counter[str] = Counter()
        self._lengths: dict[str, tuple[int, int]] = {}
        self._is_due, self._news = asyncio.Event(), asyncio.Condition()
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
        self._listeners[channel] += 1
        self._is_due.set()
        if self._polling is None or self._polling.done():
            self._polling = asyncio.create_task(self._poll())
        deadline, told = asyncio.get_running_loop().time() + _STREAM_SECONDS, None

        def length() -> int | None:
            return self._lengths[channel][for_all] if channel in self._lengths else told

        def has_news() -> bool:
            return self._is_stopping or length() != told

        try:
            yield "retry: 500\n\n"
            while told != _GONE:
                try:
                    async with asyncio.timeout_at(deadline), self._news:
                        await self._news.wait_for(has_news)
                except TimeoutError:
                    return
                if self._is_stopping:
                    return
                told = length()
                yield f"data: {told}\n\n"
        finally:
            self._listeners -= Counter([channel])

    async def _poll(self) -> None:
        while self._listeners:
            self._is_due.clear()
            channels, before = list(self._listeners), self._lengths
            with suppress(RoomError):
                found = await asyncio.to_thread(self._rooms.log.lengths, channels)
                self._lengths = {each: found.get(each, (_GONE, _GONE)) for each in channels}
            if self._lengths != before or self._is_stopping:
                async with self._news:
                    self._news.notify_all()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._is_due.wait(), _POLL_SECONDS)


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
