"""Whether one process's memory levels off: python -m benchmarks.memory"""

import asyncio
from itertools import count

import click
import psutil

from tests.browser.harness import Server

from .servers import pore_server
from .simulated_users import PoreUser

ACTS_OF_A_VISIT = 300


async def soak(server: Server, users: int, acts: int, every: int) -> None:
    """Nobody stops to think. Half stay to the end, and half make way for newcomers."""
    process, numbers, done = psutil.Process(server.process.pid), count(), 0

    async def use(length: int) -> None:
        nonlocal done
        while done < acts:
            user = PoreUser(server.url, next(numbers))
            await user.arrive()
            for _ in range(length):
                await user.act()
                done += 1
                if done % every == 0:
                    click.echo(f"{done} acts: {process.memory_info().rss / 1e6:.1f} MB")
                if done >= acts:
                    break
            await user.leave()

    await asyncio.gather(*(use(ACTS_OF_A_VISIT if n % 2 else acts) for n in range(users)))


@click.command(help=__doc__)
@click.option("--users", default=100, show_default=True)
@click.option("--acts", default=500_000, show_default=True)
@click.option("--every", default=25_000, show_default=True, help="Acts between two readings.")
def main(users: int, acts: int, every: int) -> None:
    with pore_server() as server:
        asyncio.run(soak(server, users, acts, every))


if __name__ == "__main__":
    main()
