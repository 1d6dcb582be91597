"""The check-up on simulated learners: python -m benchmarks.diagnosis"""

import time
from collections import defaultdict
from random import Random

import click
import numpy as np
from tqdm import trange

from pore import Checkup
from pore.engine.notation import write_trick
from pore.engine.ranking import PACK
from pore.training.diagnosis.beliefs import RANKING_BELIEFS
from pore.training.diagnosis.checkup import MOST_TRICKS

from .simulated_learners import simulated_answer

Beliefs = tuple[str, ...] | None  # None answers at random


def chosen_tricks(beliefs: Beliefs, seed: int, times: list[float]) -> Checkup:
    checkup, chance = Checkup(seed), Random(f"{seed} {beliefs}")
    while True:
        start = time.perf_counter()
        if (trick := checkup.trick) is None:
            return checkup
        times.append(time.perf_counter() - start)
        checkup = checkup.answer(simulated_answer(trick, beliefs, chance))


def random_tricks(beliefs: Beliefs, seed: int, times: list[float]) -> Checkup:
    chance, answers = Random(f"{seed} {beliefs}"), []
    for _ in range(MOST_TRICKS):
        start = time.perf_counter()
        cards = tuple(chance.sample(PACK, 4))
        times.append(time.perf_counter() - start)
        answers.append((cards, simulated_answer(write_trick(cards), beliefs, chance)))
    return Checkup(seed, tuple(answers))


@click.command()
@click.option("--learners", default=3800, show_default=True, help="Simulated, of each kind.")
def main(learners: int) -> None:
    ids = list(RANKING_BELIEFS)
    for order in (chosen_tricks, random_tricks):
        hits: dict[str, list[bool]] = defaultdict(list)
        times: list[float] = []
        for seed in trange(learners, desc=order.__name__, leave=False, disable=None):
            belief = ids[seed % len(ids)]
            found = order((belief,), seed, times).misconceptions
            hits["one belief: named first"].append(found[:1] == [belief])
            hits[belief].append(found[:1] == [belief])
            pair = tuple(Random(seed).sample(ids, 2))
            found = order(pair, seed, times).misconceptions
            hits["two beliefs: one is named"].append(bool({*found} & {*pair}))
            hits["none: something is named"].append(bool(order((), seed, times).misconceptions))
            guesser = order(None, seed, times)
            hits["random: something is named"].append(bool(guesser.misconceptions))
            hits["random: sent to lesson 1"].append(guesser.is_guessing)
        click.echo(f"\n{order.__name__} (a simulation)")
        weakest = min(ids, key=lambda belief: np.mean(hits[belief]))
        for name in [*(name for name in hits if name not in ids), weakest]:
            rate = np.mean(hits[name])
            margin = 1.96 * np.sqrt(rate * (1 - rate) / len(hits[name]))
            click.echo(f"  {name:28} {rate:6.1%} ± {margin:.1%}")
        click.echo(f"  choosing a trick, p95        {np.percentile(times, 95) * 1000:.2f} ms")


if __name__ == "__main__":
    main()
