"""Listening on this computer's network addresses too, for as long as the teacher wants."""

import asyncio
import socket
from contextlib import AbstractContextManager, nullcontext, suppress

import uvicorn
from starlette.types import ASGIApp
from streamlit import config

from . import network


class _Listener(uvicorn.Server):
    """Serves the running app at one more address, and so sees each phone's own address."""

    def __init__(self, app: ASGIApp, address: str) -> None:
        line = socket.create_server((address, config.get_option("server.port")))
        settings = uvicorn.Config(
            app,
            lifespan="off",
            log_config=None,
            proxy_headers=False,
            timeout_graceful_shutdown=1,
            ssl_certfile=config.get_option("server.sslCertFile"),
            ssl_keyfile=config.get_option("server.sslKeyFile"),
            ws_max_size=config.get_option("server.maxMessageSize") * 2**20,
            ws_per_message_deflate=config.get_option("server.enableWebsocketCompression"),
        )
        super().__init__(settings)
        self._serving = asyncio.create_task(self.serve([line]))

    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        """Ctrl+C belongs to Streamlit's own server."""
        return nullcontext()

    async def stop(self) -> None:
        self.should_exit = True
        await self._serving


class PhoneDoor:
    """Lets phones reach the app. It is shut at every start, since nothing of it is stored."""

    def __init__(self) -> None:
        self.app: ASGIApp | None = None
        self._listeners: dict[str, _Listener] = {}

    def addresses(self) -> list[str]:
        """Gives the addresses at which phones can come now, with the likeliest first."""
        current = network.addresses_of("") if self._listeners else []
        return [address for address in current if address in self._listeners]

    async def open(self) -> str:
        """Lets phones in, and names the obstacle if they still cannot come."""
        assert self.app is not None
        addresses = network.addresses_of("")
        for address in addresses:
            if address not in self._listeners:
                with suppress(OSError):  # One of the other addresses may still serve.
                    self._listeners[address] = _Listener(self.app, address)
        if self.addresses():
            return ""
        return "cannot-listen" if addresses else "join-a-network"

    async def shut(self) -> None:
        """Stops listening for phones, and cuts off those that are connected."""
        listeners, self._listeners = self._listeners, {}
        await asyncio.gather(*(each.stop() for each in listeners.values()))


phone_door = PhoneDoor()
