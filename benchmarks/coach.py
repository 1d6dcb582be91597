"""Whether the coach's grades and chances come true, and how noisy its estimates are."""

import statistics
from collections import defaultdict
from random import Random

import click
from tqdm import tqdm

from pore import Game, Rules, View, new_game
from pore.bots import network
from pore.bots.coach import Grade, Option, advise
from pore.bots.endings import final_counters
from pore.bots.features import encode
from pore.bots.knowledge import sure_side
from pore.engine.rules import TABLES
from tests.bots.deals import MASTER, STEADY, decisions, finish_deal, held, margin

from .deals import percentile, print_table, with_interval

BANDS = 5


@click.command(help=__doc__)
@click.option("--deals", default=2000, show_default=True, type=click.IntRange(100))
def main(deals: int) -> None:
    chance, noise = Random(0), []
    losses: dict[Grade, list[tuple[float, float]]] = defaultdict(list)
    chances: dict[int, list[tuple[float, bool]]] = defaultdict(list)
    for seed in tqdm(range(deals), unit="deal", disable=None):
        for game, view in decisions(new_game(Rules(chance.choice(list(TABLES))), seed)):
            noise += gaps_between_equals(view)
            best, *others = options = advise(view).options
            if others:
                other = chance.choice(others)
                losses[other.grade].append((other.loss, outcome(game, best) - outcome(game, other)))
            for option in options:
                if option.holds is not None and option.holds < 1:
                    chances[int(option.holds * BANDS)].append((option.holds, held(game, option)))
    print_table(
        ("Grade", "Plays", "Estimated loss", "Loss when played out"),
        [
            (grade, len(pairs), mean_of(pairs, 0), with_interval([real for _, real in pairs]))
            for grade in Grade
            if (pairs := losses[grade])
        ],
    )
    print_table(
        ("Plays", "Estimated to hold", "Held"),
        [
            (len(pairs), mean_of(pairs, 0), mean_of(pairs, 1))
            for _, pairs in sorted(chances.items())
        ],
    )
    median, rare = percentile(noise, 0.5), percentile(noise, 0.99)
    print(f"\nNoise over {len(noise)} equal plays: median {median:.3f}, p99 {rare:.3f} counters.")


def outcome(game: Game, option: Option) -> float:
    return margin(finish_deal(game.play(option.play), 0, MASTER, STEADY), 0)


def gaps_between_equals(view: View) -> list[float]:
    """The network's own gaps between plays that are sure to end the deal in the same way."""
    moves, values = view.legal_moves(), defaultdict(list)
    outputs = network.evaluate(encode(view, moves), network.load())
    for move, output in zip(moves, outputs, strict=True):
        trick = view.trick.add(move)
        side = sure_side(view, trick)
        if side is not None and (count := final_counters(view, trick, side)):
            values[side, count].append(output[network.VALUE])
    return [max(equal) - value for equal in values.values() for value in sorted(equal)[:-1]]


def mean_of(pairs: list[tuple[float, float]], column: int) -> str:
    return f"{statistics.fmean(pair[column] for pair in pairs):.2f}"


if __name__ == "__main__":
    main()
