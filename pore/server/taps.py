"""The card table's own WebSocket: a message in, a reply out. web/modules/line.js is the other end.

A rerun of Streamlit's script would cost more than most taps do, on the server and in the browser.
"""

import asyncio
import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar
from weakref import WeakValueDictionary

from starlette.websockets import WebSocket, WebSocketDisconnect
from streamlit.web.server.starlette.starlette_websocket import _is_origin_allowed

from pore.screens.session import Session
from pore.web.files import folder

from .site import this_site
from .warm_up import warm_up_soon

T = TypeVar("T")

_KEPT_SECONDS = 120  # A phone that was locked for a moment finds its dialog still open.
_TURN_SECONDS = 0.03
_CROWD = 40  # With so many tabs there is no time to spare for work that may not be needed.
_OUTDATED = 4000  # the closing code that has a page reload itself

_sessions: WeakValueDictionary[str, Session] = WeakValueDictionary()
_turn, _workers = asyncio.Lock(), ThreadPoolExecutor(max_workers=1000)


async def converse(socket: WebSocket) -> None:
    with suppress(WebSocketDisconnect):
        if _is_origin_allowed(socket.headers.get("Origin"), socket.headers.get("Host")):
            await _reply_to_each(socket)
        else:
            await socket.close()


async def _reply_to_each(socket: WebSocket) -> None:
    # A session's id comes as a subprotocol, since proxies log addresses.
    offered = next(iter(socket.scope["subprotocols"]), None)
    await socket.accept(offered)
    if socket.query_params.get("files") != folder():
        return await socket.close(_OUTDATED)
    if (session := _sessions.get(offered or "")) is None:
        session = await _in_turn(_new_session, socket)
    _sessions[session.id], message = session, ""
    try:
        while True:
            await socket.send_text(await _in_turn(_answer, session, message))
            if session.can_prepare and len(_sessions) < _CROWD:
                await _in_turn(session.prepare)
            message = await socket.receive_text()
    finally:
        asyncio.get_running_loop().call_later(_KEPT_SECONDS, id, session)  # The timer holds it.


async def _in_turn(work: Callable[..., T], *arguments: object) -> T:
    """Two threads at once only slow each other down. One that takes long, such as for a PDF or a
    hung database, gives up its turn and goes on beside the others."""
    async with _turn:
        result = asyncio.get_running_loop().run_in_executor(_workers, work, *arguments)
        await asyncio.wait([result], timeout=_TURN_SECONDS)
    return await result


def _new_session(socket: WebSocket) -> Session:
    warm_up_soon()
    address = socket.client.host if socket.client else ""
    return Session(this_site(), socket.query_params.get("language"), address)


def _answer(session: Session, message: str) -> str:
    """Anything but a message only asks for the reply again."""
    with suppress(ValueError, RecursionError):
        session.receive(json.loads(message))
    return json.dumps(session.reply(), separators=(",", ":"), check_circular=False)
