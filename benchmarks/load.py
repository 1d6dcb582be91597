"""Many simulated users on one process, beside a bare Streamlit app: python -m benchmarks.load"""

import asyncio
import gc
import time
from dataclasses import dataclass, field

import click
import numpy as np
import psutil

from tests.browser.harness import Server

from .servers import bare_server, pore_server
from .simulated_users import BareUser, PoreUser

THINKING_SECONDS = (2, 5)
ARRIVAL_SECONDS = 10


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


@click.command()
@click.option("--users", default=[100], multiple=True, show_default=True, help="Can be repeated.")
@click.option("--seconds", default=300, show_default=True, help="For each number of users.")
@click.option("--bare-seconds", default=60, show_default=True)
def main(users: tuple[int, ...], seconds: int, bare_seconds: int) -> None:
    apps = [("bare", bare_server, BareUser, bare_seconds), ("pore", pore_server, PoreUser, seconds)]
    gc.disable()  # A pause of the simulated users' own process would be counted as the server's.
    for count in users:
        for name, make_server, kind, duration in apps:
            with make_server() as server:
                asyncio.run(Run(server, kind).alone(6))  # loads whatever is loaded on first use
                alone, crowd = Run(server, kind), Run(server, kind)
                asyncio.run(alone.alone(duration / 5))
                before = crowd.cpu_seconds()
                asyncio.run(crowd.crowd(count, duration))
                cost = (crowd.cpu_seconds() - before) / len(crowd.milliseconds) * 1000
            ratio = np.percentile(crowd.milliseconds, 95) / np.percentile(alone.milliseconds, 95)
            each = (max(crowd.megabytes) - crowd.megabytes[0]) / count
            click.echo(f"{name}, 1 user: {alone.summary()}")
            click.echo(f"{name}, {count} users: {crowd.summary()} (p95 {ratio:.1f} × one user's)")
            click.echo(f"  MB at each fifth: {np.round(crowd.megabytes)}; {each:.2f} MB a user")
            click.echo(f"  the server's CPU time: {cost:.1f} ms an act")


if __name__ == "__main__":
    main()
