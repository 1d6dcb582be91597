"""Five live classes of 30 beside ten friends' tables, on one process: python -m benchmarks.rooms"""

import asyncio
import json
import sqlite3
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path
from typing import Any

import click
import numpy as np
import psutil

from tests.browser.harness import Server
from tests.tab import blocks_in

from .servers import bare_server
from .simulated_users import BareUser, PoreUser

CLASS_SIZE = 30
POLL_SECONDS, SOONEST_SECONDS = 10, 0.06  # as in web/modules/rooms.js
IDLE_SECONDS = 20


class Member(PoreUser):
    """It follows its room as a browser does, and notes when its screen reached each length."""

    def __init__(self, url: str, number: int, address: str) -> None:
        super().__init__(url, number * 2)  # Even numbers speak English.
        self.address, self.lock, self.drawn = address, asyncio.Lock(), asyncio.Condition()
        self.heard, self.is_due, self.asked_at = 0, asyncio.Event(), 0.0
        self.replies: asyncio.Queue[Any] = asyncio.Queue()
        self.is_listening = False

    def blocks(self, kind: str = "") -> list[Any]:
        found = blocks_in(self.reply["screen"]["body"])
        return [block for block in found if not kind or block.get("kind") == kind]

    def actions(self, name: str) -> list[Any]:
        return [b["action"] for b in self.blocks() if b.get("action", [""])[0] == name]

    @property
    def length(self) -> int:
        return max((watch["length"] for watch in self.blocks("Watch")), default=0)

    async def tap(self, action: Any = ()) -> None:
        async with self.lock:
            self.asked_at = time.monotonic()
            await self.send(action)
        self.is_due.set()
        async with self.drawn:
            self.drawn.notify_all()

    async def press(self, button: Any) -> None:
        self.address = button.get("href", self.address)
        await self.tap(button.get("action", ()))

    async def reaches(self, length: int) -> None:
        async with asyncio.timeout(30), self.drawn:
            await self.drawn.wait_for(lambda: self.length >= length)

    async def listen(self) -> None:
        """From now on this alone reads the socket, which carries nudges among the replies."""
        watch, self.is_listening = self.blocks("Watch")[0], True
        events = "every" if watch.get("every_event") else "shared"
        await self.taps.send(f"watch {watch['channel']} {events}")
        async for text in self.taps:
            if "nudge" in (heard := json.loads(text)):
                self.heard = heard["length"]
                self.is_due.set()
            else:
                self.replies.put_nowait(heard)

    async def next_reply(self) -> Any:
        return await (self.replies.get() if self.is_listening else super().next_reply())

    async def follow(self) -> None:
        while True:
            clocks = self.blocks("Countdown")
            pauses = [POLL_SECONDS, *(each["seconds"] for each in clocks)]
            pause = SOONEST_SECONDS if self.heard > self.length else min(pauses)
            self.is_due.clear()
            try:
                await asyncio.wait_for(self.is_due.wait(), self.asked_at + pause - time.monotonic())
            except TimeoutError:
                self.heard = 0
                is_up = clocks and pause == clocks[0]["seconds"]
                await self.tap(clocks[0]["action"] if is_up else ())


class Run:
    def __init__(self, url: str) -> None:
        self.url, self.count, self.is_on = url, 0, True
        self.milliseconds: dict[str, list[float]] = defaultdict(list)
        self.sent: Counter[str] = Counter()
        self.following: list[asyncio.Task[None]] = []

    async def enter(self, address: str, *taps: Any) -> Member:
        self.count += 1
        member = Member(self.url, self.count, address)
        await member.arrive()
        for tap in taps:
            if isinstance(tap, str):
                await member.press(next(b for b in member.blocks() if b.get("label") == tap))
            else:
                await member.tap(tap)
        self.following += map(asyncio.create_task, (member.listen(), member.follow()))
        await asyncio.sleep(0)  # It must be listening before its next tap.
        return member

    async def timed(self, name: str, actor: Member, button: Any, others: list[Member]) -> None:
        start, before = time.perf_counter(), actor.length
        await actor.press(button)
        if actor.length > before:
            await asyncio.gather(*(other.reaches(before + 1) for other in others))
            self.milliseconds[name].append((time.perf_counter() - start) * 1000)

    async def open_table(self) -> list[Member]:
        host = await self.enter("table", "Invite friends")
        return [host, *[await self.enter(host.address, ("join", "")) for _ in range(3)]]

    async def open_class(self) -> list[Member]:
        teacher = await self.enter("teach?view=present&theme=sevens", "Live class")
        link = next(b["href"] for b in teacher.blocks() if "join?code=" in b.get("href", ""))
        address = "join?code=" + link.partition("code=")[2][:9]
        return [teacher, *[await self.enter(address, ("join", "")) for _ in range(CLASS_SIZE)]]

    async def play(self, players: list[Member]) -> None:
        while self.is_on:
            await asyncio.sleep(players[0].chance.uniform(1, 3))
            for player in players:
                if offered := player.actions("begin-game") or player.actions("play"):
                    action = player.chance.choice(offered)
                    self.sent["Moved"] += action[0] == "play"
                    await self.timed(
                        "A move, to the last screen", player, {"action": action}, players
                    )
                    break

    async def teach(self, teacher: Member, pupils: list[Member]) -> None:
        async def answer(pupil: Member) -> None:
            await asyncio.sleep(pupil.chance.random())
            await pupil.tap(pupil.chance.choice(pupil.actions("vote")))

        while self.is_on:
            await asyncio.sleep(teacher.chance.uniform(3, 8))
            if is_asked := bool(pupils[0].actions("vote")):
                start, before = time.perf_counter(), teacher.length
                await asyncio.gather(*map(answer, pupils), teacher.reaches(before + len(pupils)))
                self.milliseconds["30 answers, all counted"].append(
                    (time.perf_counter() - start) * 1000
                )
                self.sent["answers"] += len(pupils)
                await asyncio.sleep(2)
            onward = next(b for b in teacher.blocks() if "ArrowRight" in b.get("keys", ()))
            name = "A reveal, to the last phone" if is_asked else "A slide, to the last phone"
            await self.timed(name, teacher, onward, pupils)


async def measure(server: Server, classes: int, tables: int, seconds: int) -> Run:
    run, process = Run(server.url), psutil.Process(server.process.pid)
    rooms = [await run.open_class() for _ in range(classes)]
    seated = [await run.open_table() for _ in range(tables)]
    before = sum(process.cpu_times()[:2])
    await asyncio.sleep(IDLE_SECONDS)
    share = (sum(process.cpu_times()[:2]) - before) / IDLE_SECONDS
    click.echo(f"{run.count} idle members: {share:.0%} of a core")
    acts = [*(run.teach(room[0], room[1:]) for room in rooms), *map(run.play, seated)]
    asyncio.get_running_loop().call_later(seconds, setattr, run, "is_on", False)
    await asyncio.gather(*acts)
    for task in run.following:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task
    return run


async def bare_burst(url: str) -> list[float]:
    """The floor for a reveal: 30 users of a one-button app, each redrawn once."""
    users, milliseconds = [BareUser(url, n) for n in range(CLASS_SIZE)], []
    for user in users:
        await user.arrive()
    for _ in range(20):
        start = time.perf_counter()
        await asyncio.gather(*(user.act() for user in users))
        milliseconds.append((time.perf_counter() - start) * 1000)
        await asyncio.sleep(0.2)
    return milliseconds


@click.command(help=__doc__)
@click.option("--classes", default=5, show_default=True)
@click.option("--tables", default=10, show_default=True)
@click.option("--seconds", default=90, show_default=True)
def main(classes: int, tables: int, seconds: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "rooms.sqlite")
        with Server(rooms=path) as server:
            run = asyncio.run(measure(server, classes, tables, seconds))
        counts = "SELECT count(*) FROM pore_log WHERE member IS NOT NULL AND name = ?"
        with sqlite3.connect(path) as log:
            for name, event in (("Moved", "Moved"), ("answers", "PupilAnswered")):
                logged = log.execute(counts, (event,)).fetchone()[0]
                click.echo(f"{event}: {run.sent[name]} sent, {logged} in the log")
    with bare_server() as server:
        run.milliseconds["Bare: 30 redrawn at once"] = asyncio.run(bare_burst(server.url))
    for name, times in sorted(run.milliseconds.items()):
        median, high = np.percentile(times, [50, 95])
        click.echo(f"{name}: {len(times)} times, median {median:.0f} ms, p95 {high:.0f} ms")


if __name__ == "__main__":
    main()
