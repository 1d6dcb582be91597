"""Playing deals between bots, and the mean of the results with its interval."""

import statistics
import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from pore import Bot, Game, Play, Rules, View, new_game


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


def finish_deal(game: Game, side: int, bot: Bot, others: Bot) -> Game:
    """The game once its first deal is over, `bot` playing for `side`."""
    while game.deal_number == 1 and (seat := game.to_move) is not None:
        player = bot if game.rules.side_of(seat) == side else others
        game = game.play(player.choose(game.view(seat)))
    return game


def margin(game: Game, side: int) -> float:
    """The counters that `side` has put away, minus the opponents' mean."""
    own = game.counters[side]
    return (sum(game.counters) - own) / (game.rules.sides - 1) - own


def from_every_side(rules: Rules, seed: int, bot: Bot, others: Bot) -> float:
    """The mean margin over one deal played once from each side, so that the cards' luck cancels."""
    game = new_game(rules, seed)
    return statistics.fmean(
        margin(finish_deal(game, side, bot, others), side) for side in range(rules.sides)
    )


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
