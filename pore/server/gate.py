"""What every WebSocket must pass, Streamlit's as well as ours."""

from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from .capacity import tabs
from .hosts import is_our_host, is_our_origin

# A tab has two sockets. The third leaves room for telling a tab that the server is full.
_SOCKETS_FOR_A_TAB = 3


class Gate:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._sockets = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket":
            return await self._app(scope, receive, send)
        socket = WebSocket(scope, receive, send)
        has_room = self._sockets < _SOCKETS_FOR_A_TAB * tabs.most
        if not (has_room and is_our_host(socket) and is_our_origin(socket)):
            return await socket.close()
        self._sockets += 1
        try:
            await self._app(scope, receive, send)
        finally:
            self._sockets -= 1
