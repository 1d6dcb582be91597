"""Many simulated users on one process, beside a bare Streamlit app: python -m benchmarks.load"""

import asyncio
import gc
import sqlite3
import time
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import numpy as np
import psutil

from tests.browser.harness import Server

from .servers import bare_server, pore_server
from .simulated_users import BareUser, CopiedUser, PoreUser

THINKING_SECONDS = (2, 5)
ARRIVAL_SECONDS = 10
LAST_COPY_SECONDS = 10  # Copies are written late, and their cost must fall in their own run.


@dataclass
class Run:
    server: Server
    kind: type[BareUser]
    milliseconds: list[float] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    megabytes: list[float] = field(default_factory=list)

    def cpu_seconds(self) -> float:
        return sum(psutil.Process(self.server.process.pid).cpu_times()[:2])

    def weigh(self) -> None:
        self.megabytes.append(psutil.Process(self.server.process.pid).memory_info().rss / 1e6)

    async def use(self, number: int, seconds: float, thinking: tuple[float, float]) -> None:
        user, end = self.kind(self.server.url, number), time.monotonic() + seconds
        try:
            await asyncio.sleep(user.chance.uniform(0, min(ARRIVAL_SECONDS, thinking[1] * 2)))
            await user.arrive()
            while time.monotonic() < end:
                await asyncio.sleep(user.chance.uniform(*thinking))
                start = time.perf_counter()
                await user.act()
                self.milliseconds.append((time.perf_counter() - start) * 1000)
            await user.leave()
        except Exception as fault:
            self.faults.append(repr(fault))

    async def alone(self, seconds: float) -> None:
        """One user at a time, at each activity in turn. Less thinking gives more samples."""
        for number in range(3):
            await self.use(number, seconds / 3, (0.1, 0.2))

    async def crowd(self, users: int, seconds: float) -> None:
        self.weigh()
        using = asyncio.gather(*(self.use(n, seconds, THINKING_SECONDS) for n in range(users)))
        for _ in range(5):
            await asyncio.sleep(seconds / 5)
            self.weigh()
        await using

    def summary(self) -> str:
        median, high = np.percentile(self.milliseconds, [50, 95])
        counts = f"{len(self.milliseconds)} acts, {len(self.faults)} faults"
        return f"{counts}, median {median:.1f} ms, p95 {high:.1f} ms {' '.join(self.faults[:1])}"


def measure(name: str, server: Server, kind: type[BareUser], users: int, seconds: int) -> float:
    """Prints one app's figures, and returns the server's CPU time for an act."""
    asyncio.run(Run(server, kind).alone(6))  # loads whatever is loaded on first use
    alone, crowd = Run(server, kind), Run(server, kind)
    asyncio.run(alone.alone(seconds / 5))
    time.sleep(LAST_COPY_SECONDS)
    before = crowd.cpu_seconds()
    asyncio.run(crowd.crowd(users, seconds))
    time.sleep(LAST_COPY_SECONDS)
    if not crowd.milliseconds:
        raise click.ClickException(f"{name}: no act was answered. {' '.join(crowd.faults[:1])}")
    cost = (crowd.cpu_seconds() - before) / len(crowd.milliseconds) * 1000
    ratio = np.percentile(crowd.milliseconds, 95) / np.percentile(alone.milliseconds, 95)
    each = (max(crowd.megabytes) - crowd.megabytes[0]) / users
    click.echo(f"{name}, 1 user: {alone.summary()}")
    click.echo(f"{name}, {users} users: {crowd.summary()} (p95 {ratio:.1f} × one user's)")
    click.echo(f"  MB at each fifth: {np.round(crowd.megabytes)}; {each:.2f} MB a user")
    click.echo(f"  the server's CPU time: {cost:.2f} ms an act")
    return cost


def measure_with_copies(users: int, seconds: int) -> float:
    with TemporaryDirectory() as folder, Server(rooms=Path(folder, "rooms.sqlite")) as server:
        cost = measure("pore with copies", server, CopiedUser, users, seconds)
        with closing(sqlite3.connect(server.rooms)) as database:
            count, size = database.execute("SELECT count(*), avg(size) FROM pore_copies").fetchone()
    click.echo(f"  {count} copies were kept, of {size / 1000:.1f} kB each")
    return cost


@click.command()
@click.option("--users", default=[100], multiple=True, show_default=True, help="Can be repeated.")
@click.option("--seconds", default=300, show_default=True, help="For each of Pore's two runs.")
@click.option("--bare-seconds", default=60, show_default=True, help="0 leaves the bare app out.")
def main(users: tuple[int, ...], seconds: int, bare_seconds: int) -> None:
    gc.disable()  # A pause of the simulated users' own process would be counted as the server's.
    for count in users:
        if bare_seconds:
            with bare_server() as server:
                measure("bare", server, BareUser, count, bare_seconds)
        with pore_server() as server:
            plain = measure("pore without copies", server, PoreUser, count, seconds)
        copied = measure_with_copies(count, seconds)
        costs = f"{plain:.2f} ms without copies and {copied:.2f} ms with them"
        click.echo(f"An act takes {costs}: {copied / plain - 1:+.0%} (target: at most +20%)")


if __name__ == "__main__":
    main()
