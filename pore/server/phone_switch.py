"""Only a browser on this computer may let phones in, or shut them out.

Headers cannot show where a browser is, since a proxy may pass on whatever a stranger wrote. So
the page must also knock at a loopback port that is opened for this one tap, which no proxy serves.
"""

import asyncio
import json
import secrets
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress

from starlette.websockets import WebSocket

from pore.screens.visit import PhoneSwitch

from .hosts import seems_to_be_here
from .phone_door import phone_door

_KNOCK_SECONDS = 4  # The page gives up on a silent socket after six.

Tell = Callable[[str], Awaitable[None]]


def phone_switch(socket: WebSocket, tell: Tell) -> PhoneSwitch | None:
    """The switch is used in a worker thread, and does its work in the server's event loop."""
    if not seems_to_be_here(socket):
        return None
    loop = asyncio.get_running_loop()

    async def switch(is_on: bool) -> str:
        if not await _knocks(socket.headers["Origin"], tell):
            return "not-here"
        if is_on:
            return await phone_door.open()
        await phone_door.shut()
        return ""

    return lambda is_on: asyncio.run_coroutine_threadsafe(switch(is_on), loop).result()


async def _knocks(origin: str, tell: Tell) -> bool:
    """Asks the page to knock at a loopback port, which only a browser on this computer can do.

    The origin is checked, or a stranger could have a page of theirs knock in this browser.
    """
    secret, knocked = secrets.token_urlsafe(), asyncio.Event()
    expected = {f"post /{secret} http/1.1".lower(), f"origin: {origin}".lower()}

    async def hear(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with closing(writer), suppress(OSError, EOFError, asyncio.LimitOverrunError):
            head = await asyncio.wait_for(reader.readuntil(b"\r\n\r\n"), _KNOCK_SECONDS)
            writer.write(b"HTTP/1.1 204 No Content\r\nConnection: close\r\n\r\n")
            if expected <= set(head.decode("latin-1").lower().split("\r\n")):
                knocked.set()

    with closing(await asyncio.start_server(hear, "127.0.0.1", 0)) as listener:
        port = listener.sockets[0].getsockname()[1]
        await tell(json.dumps({"knock": f"http://127.0.0.1:{port}/{secret}"}))
        with suppress(TimeoutError):
            await asyncio.wait_for(knocked.wait(), _KNOCK_SECONDS)
    return knocked.is_set()
