"""A loopback proxy that counts every byte, and can be as slow as a phone's connection."""

import asyncio
import math
import socket
import time
from collections import Counter
from contextlib import suppress
from threading import Event, Thread

SOCKETS = ("/_stcore/stream", "/socket/taps")
PACKET_BYTES = 2920  # Connections take turns by this much.


class MeteredLine:
    def __init__(self, server, bits_a_second=math.inf, round_trip_seconds=0.0):
        self.bytes = Counter()  # both ways, headers included, by the path that was asked for
        self._port, self._speed, self._delay = server.port, bits_a_second, round_trip_seconds / 2
        self._free_at = {"up": 0.0, "down": 0.0}

    @property
    def socket_bytes(self):
        return sum(self.bytes[path] for path in SOCKETS)

    def __enter__(self):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._is_done = Event()
        self._thread = Thread(target=lambda: asyncio.run(self._serve()))
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._is_done.set()
        self._thread.join()

    async def _serve(self):
        listening = await asyncio.start_server(self._connect, sock=self._listener)
        await asyncio.to_thread(self._is_done.wait)
        listening.close()

    async def _connect(self, from_browser, to_browser):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
        path = None

        async def carry(way, reader, writer):
            nonlocal path
            on_the_way = asyncio.Queue()
            delivering = asyncio.create_task(_deliver(on_the_way, writer))
            with suppress(ConnectionError):
                while packet := await reader.read(PACKET_BYTES):
                    if way == "up" and packet.startswith(b"GET "):
                        path = packet.split()[1].decode().partition("?")[0]
                    self.bytes[path] += len(packet)
                    start = max(time.monotonic(), self._free_at[way])
                    self._free_at[way] = start + 8 * len(packet) / self._speed
                    on_the_way.put_nowait((self._free_at[way] + self._delay, packet))
                    # Waking a little early keeps the line full.
                    await asyncio.sleep(self._free_at[way] - time.monotonic() - 0.01)
            on_the_way.put_nowait(None)
            await delivering

        with suppress(asyncio.CancelledError):
            await asyncio.sleep(2 * self._delay)  # TCP's handshake
            await asyncio.gather(
                carry("up", from_browser, to_server), carry("down", from_server, to_browser)
            )
        to_server.close()
        to_browser.close()


async def _deliver(on_the_way, writer):
    while item := await on_the_way.get():
        due, packet = item
        await asyncio.sleep(due - time.monotonic())
        if not writer.is_closing():
            writer.write(packet)
    writer.close()
