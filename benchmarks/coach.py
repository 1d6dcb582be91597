"""Whether the coach's grades and chances come true, and how noisy its estimates are."""

import statistics
from collections import defaultdict
from random import Random

import click
import numpy as np
from tqdm import tqdm

from pore import Game, Rules, View, new_game
from pore.bots import network
from pore.bots.coach import Grade, Option, advise
from pore.bots.endings import final_counters
from pore.bots.features import encode
from pore.bots.knowledge import sure_side
from pore.bots.outlook import deal_chances, readings
from pore.engine.rules import TABLES
from tests.bots.deals import MASTER, STEADY, decisions, finish_deal, held, margin, mixed_plays

from .deals import percentile, print_table, with_interval

BANDS = 5
FIRST_FITTED_SEED = 3_000_000  # apart from the deals that are measured


@click.command(help=__doc__)
@click.option("--deals", default=2000, show_default=True, type=click.IntRange(100))
@click.option("--fit", is_flag=True, help="Only print new weights for pore/bots/outlook.py.")
def main(deals: int, *, fit: bool) -> None:
    if fit:
        print(f"WEIGHTS = {fitted_weights(deals)}")
        return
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
    print_deal_chances(deals)


def print_deal_chances(deals: int) -> None:
    told = [(deal_chances(view)[play.cards], won) for view, play, won in mixed_plays(range(deals))]
    bands: dict[int, list[tuple[float, float]]] = defaultdict(list)
    for chance, won in (in_doubt := [pair for pair in told if 0 < pair[0] < 1]):
        bands[int(chance * BANDS)].append((chance, won))
    print_table(
        ("Plays", "Estimated to win the deal", "Won"),
        [(len(pairs), mean_of(pairs, 0), mean_of(pairs, 1)) for _, pairs in sorted(bands.items())],
    )
    brier = statistics.fmean((chance - won) ** 2 for chance, won in in_doubt)
    constant = statistics.pvariance([float(won) for _, won in in_doubt])
    print(f"\nBrier score {brier:.3f}, against {constant:.3f} for a constant guess.")


def fitted_weights(deals: int) -> tuple[float, ...]:
    """Logistic regression by Newton's method."""
    plays = mixed_plays(range(FIRST_FITTED_SEED, FIRST_FITTED_SEED + deals))
    read = ((dict(readings(view))[play.cards], won) for view, play, won in plays)
    rows = np.array([(*signs, won) for signs, won in read if not isinstance(signs, bool)], float)
    signs, wins = rows[:, :-1], rows[:, -1]
    weights = np.zeros(signs.shape[1])
    for _ in range(12):
        chances = 1 / (1 + np.exp(-signs @ weights))
        curvature = (signs.T * (chances * (1 - chances))) @ signs
        weights += np.linalg.solve(curvature, signs.T @ (wins - chances))
    return tuple(round(float(weight), 3) for weight in weights)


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
