"""Every bot's strength and time per move, beside OpenSpiel's ISMCTS."""

import os
import platform
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from importlib.util import find_spec
from itertools import count

import click
from tqdm import tqdm

from pore import Bot, Rules, make_bot, new_game
from pore.bots import LEVELS
from pore.engine.rules import TABLES
from tests.bots.deals import from_every_side

from .deals import Timed, percentile, print_table, with_interval

HEADING = ("Bot", "Against", "Table", "Deals", "Counters a deal", "Mean ms", "p95 ms")
PEER_SHARES = {"steady": 1 / 3, "master": 2 / 3}  # of the peer's time

Row = tuple[object, ...]


@click.command(help=__doc__)
@click.option("--deals", default=10_000, show_default=True, type=click.IntRange(2))
@click.option("--peer-minutes", default=20.0, show_default=True, type=click.FloatRange(0))
def main(deals: int, peer_minutes: float) -> None:
    if peer_minutes and not find_spec("pyspiel"):
        raise click.ClickException(
            "The peer needs OpenSpiel: pip install -e '.[peer]', or give --peer-minutes 0."
        )
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    # The peer's matches take a core of their own meanwhile.
    with ProcessPoolExecutor(1) as pool:
        peer = pool.submit(measure_peer, peer_minutes * 60) if peer_minutes else None
        rows = [level_row(level, table, deals) for level in LEVELS for table in TABLES]
        print_table(HEADING, rows)
        if peer:
            rows, ratio = peer.result()
            print_table(HEADING, rows)
            print(f"\nHead to head, a move takes master 1/{ratio:.0f} of ISMCTS's time.")


def level_row(level: str, table: str, deals: int) -> Row:
    bot, steady, rules = Timed(ready(level)), ready("steady"), Rules(table)
    seeds = tqdm(range(deals), f"{level} at {table}", unit="deal", disable=None)
    results = [from_every_side(rules, seed, bot, steady) for seed in seeds]
    return row(level, "steady", table, results, bot)


def measure_peer(seconds: float) -> tuple[list[Row], float]:
    """The peer's rows, and how many times longer than `master` it takes over a move."""
    from .peer import Peer

    peer, master = Timed(Peer()), Timed(ready("master"))
    steady_results = play_for(seconds * PEER_SHARES["steady"], peer, ready("steady"), "steady")
    rows = [row("ISMCTS", "steady", "two", steady_results, peer)]
    peer.seconds.clear()
    results = play_for(seconds * PEER_SHARES["master"], peer, master, "master")
    rows.append(row("ISMCTS", "master", "two", results, peer))
    rows.append(row("master", "ISMCTS", "two", [-result for result in results], master))
    return rows, statistics.fmean(peer.seconds) / statistics.fmean(master.seconds)


def play_for(seconds: float, peer: Bot, other: Bot, name: str) -> list[float]:
    """As many deals as `seconds` allow, and at least one."""
    results, start = [], time.monotonic()
    with tqdm(total=round(seconds), desc=f"ISMCTS against {name}", unit="s", position=1) as bar:
        for seed in count():
            results.append(from_every_side(Rules("two"), seed, peer, other))
            spent = time.monotonic() - start
            bar.update(min(round(spent), bar.total) - bar.n)
            if spent >= seconds:
                break
    return results


def ready(level: str) -> Bot:
    """A bot that has loaded what it needs, so that its moves are timed without that."""
    bot, game = make_bot(level), new_game(seed=0)
    bot.choose(game.view(game.leader))
    return bot


def row(name: str, against: str, table: str, results: list[float], bot: Timed) -> Row:
    times = (statistics.fmean(bot.seconds), percentile(bot.seconds, 0.95))
    milliseconds = (f"{seconds * 1000:.2f}" for seconds in times)
    return (name, against, table, f"{len(results):,}", with_interval(results), *milliseconds)


if __name__ == "__main__":
    main()
