"""Timing a bot, and the mean of its results with an interval."""

import statistics
import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from pore import Bot, Play, View


@dataclass
class Timed:
    """A bot with a stopwatch for its thread's CPU time, which other programs disturb less."""

    bot: Bot
    seconds: list[float] = field(default_factory=list)

    def choose(self, view: View) -> Play:
        start = time.thread_time()
        play = self.bot.choose(view)
        self.seconds.append(time.thread_time() - start)
        return play


def with_interval(results: Sequence[float]) -> str:
    """The mean and its 95% interval, by the normal approximation."""
    if len(results) < 2:
        return "too few"
    error = statistics.stdev(results) / len(results) ** 0.5
    return f"{statistics.fmean(results):+.3f} ± {1.96 * error:.3f}"


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[int(share * (len(values) - 1))]


def print_table(heading: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    print()
    for row in (heading, ["---"] * len(heading), *rows):
        print("|", " | ".join(map(str, row)), "|", flush=True)
