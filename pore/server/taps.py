"""The card table's own WebSocket. web/modules/line.js is the other end.

A message gets a reply, and a tab that watches a room is also nudged when the room changes.
A rerun of Streamlit's script would cost more than most taps do, on the server and in the browser.
"""

import asyncio
import json
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TypeVar

from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState
from streamlit import config

from pore.belongings.server_copy import ServerCopy
from pore.garbage import collector
from pore.language.words import language_of, words_in
from pore.rooms.limits import RoomError
from pore.screens.session import Session
from pore.web.files import folder

from .capacity import ALL_SESSIONS_BYTES, LARGEST_SESSION_BYTES, MOST_TABS, tabs
from .copy_cookie import cookie_of
from .copy_keeper import BrowsersLocker, copy_keeper
from .phone_switch import phone_switch
from .room_changes import room_changes
from .site import this_site
from .warm_up import warm_up_soon

T = TypeVar("T")

_TURN_SECONDS = 0.03
_CROWD = 40  # With so many tabs there is no time to spare for work that may not be needed.
_OUTDATED = 4000  # the closing code that has a page reload itself
_WATCH = re.compile(r"watch(?: (?P<channel>[\w-]{1,32}) (?P<events>every|shared))?")

_turn, _workers = asyncio.Lock(), ThreadPoolExecutor(max_workers=MOST_TABS)


class _Refusal(Exception):
    """The tab is shown the reason. Unless that is final, it tries again in a while."""

    def __init__(self, reason: str, most: int, *, is_final: bool) -> None:
        self.reason, self.most, self.is_final = reason, most, is_final


async def converse(socket: WebSocket) -> None:
    # A session's id comes as a subprotocol, since proxies log addresses.
    offered = next(iter(socket.scope["subprotocols"]), None)
    with suppress(WebSocketDisconnect):
        await socket.accept(offered)
        if socket.query_params.get("files") != folder():
            return await socket.close(_OUTDATED)
        try:
            await _admit(socket, offered or "")
        except _Refusal as refusal:
            words = words_in(language_of(socket.query_params.get("shown_language")) or "en")
            reason = words(f"refusal.{refusal.reason}", most=refusal.most)
            await _send(socket, json.dumps({"refusal": reason, "is_final": refusal.is_final}))
            await socket.close()


async def _admit(socket: WebSocket, session_id: str) -> None:
    if "was_too_large" in socket.query_params:
        raise _Refusal("large-message", config.get_option("server.maxMessageSize"), is_final=True)
    if tabs.is_full:
        raise _Refusal("many-tabs", tabs.most, is_final=False)
    with tabs.place():
        session = tabs.find(session_id) or await _in_turn(_new_session, socket)
        with tabs.holding(session):
            session.offer(phone_switch(socket, partial(_send, socket)))
            await _reply(socket, session, "")
            await _hear_each(socket, session)


async def _hear_each(socket: WebSocket, session: Session) -> None:
    nudging: asyncio.Task[None] | None = None
    try:
        while (heard := await socket.receive())["type"] == "websocket.receive":
            message = heard.get("text") or ""
            if watch := _WATCH.fullmatch(message):
                if nudging:
                    nudging.cancel()
                nudging = asyncio.create_task(_nudge(socket, watch["channel"], watch["events"]))
            else:
                await _reply(socket, session, message)
            del heard, message  # An idle tab would otherwise hold its last upload.
    finally:
        if nudging:
            nudging.cancel()


async def _reply(socket: WebSocket, session: Session, message: str) -> None:
    reply, size = await _in_turn(_answer_and_size, session, message)
    if size > LARGEST_SESSION_BYTES:
        tabs.forget(session.id)
        raise _Refusal("large-storage", LARGEST_SESSION_BYTES // 10**6, is_final=True)
    if not tabs.make_room(session.id, size):
        tabs.forget(session.id)
        raise _Refusal("no-memory", ALL_SESSIONS_BYTES // 10**6, is_final=False)
    await _send(socket, reply)
    collector.after_tap()
    if session.can_prepare and tabs.open < _CROWD:
        await _in_turn(session.prepare)


async def _nudge(socket: WebSocket, channel: str | None, events: str | None) -> None:
    async def tell(length: int) -> None:
        await _send(socket, json.dumps({"nudge": channel, "length": length}))

    if channel:
        with suppress(RoomError, WebSocketDisconnect):
            await room_changes().follow(channel, tell, for_all=events == "shared")


async def _send(socket: WebSocket, text: str) -> None:
    """Replies and nudges share the socket, so either may be the second to find it closed."""
    if socket.application_state != WebSocketState.CONNECTED:
        raise WebSocketDisconnect
    await socket.send_text(text)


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
    site, copy = this_site(), None
    if site.has_rooms and (cookie := cookie_of(socket)):
        copy = ServerCopy(BrowsersLocker(copy_keeper(site.rooms), cookie))
    return Session(site, socket.query_params.get("language"), address, copy)


def _answer_and_size(session: Session, message: str) -> tuple[str, int]:
    return session.answer(message), session.size()
