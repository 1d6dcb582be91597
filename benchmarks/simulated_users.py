"""Simulated users. They hold the same sockets as a browser does, but draw nothing."""

import asyncio
import json
import time
from random import Random
from typing import Any
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

from pore.web.files import folder
from tests.tab import blocks_in

TIMEOUT_SECONDS = 30
ACTIVITIES = ("learn", "puzzles", "table")


class Fault(Exception):
    """An error on the page, or an answer that was not kept."""


class BareUser:
    socket: ClientConnection

    def __init__(self, url: str, number: int) -> None:
        self.url, self.number, self.chance = url, number, Random(number)
        self.elements: dict[str, Any] = {}
        self.language = ("en", "fi")[number % 2]
        self.headers: dict[str, str] = {}

    async def open(self, path: str) -> ClientConnection:
        address = self.url.replace("http", "ws") + path
        return await connect(
            address,
            additional_headers=self.headers,
            max_size=None,
            proxy=None,
            open_timeout=TIMEOUT_SECONDS,
            ping_interval=None,
        )

    async def arrive(self) -> None:
        self.socket = await self.open("/_stcore/stream")
        await self.run(self.request())

    async def leave(self) -> None:
        await self.socket.close()

    async def act(self) -> None:
        request = self.request()
        request.rerun_script.widget_states.widgets.add(
            id=self.elements["button"].id, trigger_value=True
        )
        await self.run(request)

    def request(self) -> BackMsg:
        request = BackMsg()
        request.rerun_script.context_info.locale = self.language
        return request

    async def run(self, request: BackMsg) -> None:
        await self.socket.send(request.SerializeToString())
        async with asyncio.timeout(TIMEOUT_SECONDS):
            async for raw in self.socket:
                message = ForwardMsg.FromString(raw)
                if message.HasField("script_finished"):
                    return
                element = message.delta.new_element
                if (kind := element.WhichOneof("type")) == "exception":
                    raise Fault("an exception was shown")
                if kind:
                    self.elements[kind] = getattr(element, kind)
        raise Fault("the server hung up")


class PoreUser(BareUser):
    """Taps at random in lessons, puzzles or a game against `master`, and sometimes swaps."""

    def __init__(self, url: str, number: int) -> None:
        super().__init__(url, number)
        self.address, self.sent = ACTIVITIES[number % 3], 0
        self.last_answers: dict[tuple[str, ...], str] = {}  # by question
        setup = {"format": 1, "table": "four", "length": "full", "bot": "master"}
        self.storage: dict[str, str | None] = {"table-setup": json.dumps(setup)}

    async def arrive(self) -> None:
        await super().arrive()
        query = urlencode({"files": folder(), "language": self.language})
        self.taps = await self.open(f"/socket/taps?{query}")
        self.reply = json.loads(await self.taps.recv())
        await self.send((), self.storage)

    async def leave(self) -> None:
        await super().leave()
        await self.taps.close()

    async def act(self) -> None:
        screen = self.reply["screen"]
        blocks = [block for block in blocks_in(screen["body"]) if not block.get("disabled")]
        taps = [
            block["action"]
            for block in blocks
            if block.get("action", [""])[0]
            in ("answer", "play", "next-step", "move-on", "start-game")
            and "missed" not in block.get("style", "")
        ]
        links = [b["href"] for b in blocks if "href" in b and "lesson=" in b["href"]]
        page = self.address.partition("&")[0]  # Two lessons may give a step the same id.
        if any(block.get("style") in ("note wrong", "note tip") for block in blocks):
            # A repeated miss changes nothing, even after a visit to another page.
            taps = [tap for tap in taps if self.last_answers.get((page, *tap[:-1])) != tap[-1]]
        if screen["dialog"]:
            await self.send(("close",))
        elif taps and self.chance.random() > 0.02:
            *question, answer = self.chance.choice(taps)
            self.last_answers[page, *question] = answer
            await self.send((*question, answer))
        else:
            self.address = self.chance.choice(links or ACTIVITIES)
            await self.send(())

    async def next_reply(self) -> Any:
        return json.loads(await self.taps.recv())

    async def send(self, action: Any, changes: dict[str, str | None] | None = None) -> None:
        self.sent += 1
        message = {
            "session": self.reply["session"],
            "number": self.sent,
            "seen": self.reply["number"],
            "address": self.address,
            "changes": changes or {},
            "action": action,
            "clock": time.time(),
        }
        await self.taps.send(json.dumps(message))
        async with asyncio.timeout(TIMEOUT_SECONDS):
            reply = self.reply = await self.next_reply()
        if reply["screen"].get("notice"):
            raise Fault(f"a notice was shown: {reply['screen']['notice']}")
        must_be_stored = action and action[0] in ("answer", "play")
        if reply["answered"] != self.sent:
            raise Fault(f"{action} was not answered")
        if must_be_stored and not reply["writes"]:
            raise Fault(f"{action} was not stored")
        if goto := reply["screen"]["goto"]:
            self.address = goto["href"]
            await self.send(())


class CopiedUser(PoreUser):
    """Keeps the first page's cookie as a browser does, so the server makes a copy for them."""

    async def arrive(self) -> None:
        self.headers["Cookie"] = await asyncio.to_thread(self._fetch_cookie)
        await super().arrive()

    def _fetch_cookie(self) -> str:
        with build_opener(ProxyHandler({})).open(self.url, timeout=TIMEOUT_SECONDS) as page:
            return page.headers["Set-Cookie"].partition(";")[0]
