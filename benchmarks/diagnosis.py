"""The check-up on simulated learners: python -m benchmarks.diagnosis"""

import time
from collections import defaultdict
from datetime import UTC, datetime
from random import Random

import click
import numpy as np
from tqdm import trange

from pore import Checkup
from pore.content.library import shipped_library
from pore.content.steps.winner import NOBODY
from pore.engine.notation import write_trick
from pore.engine.ranking import PACK
from pore.storage.store import Store
from pore.training.diagnosis.beliefs import MOST_TRICKS, RANKING_BELIEFS
from pore.training.diagnosis.misconceptions import single_cards
from pore.training.learner import Learner
from pore.training.practice.modes import Mix
from tests.simulated_learners import PARTIAL_BELIEFS, SLIP, held_in, simulated_answer

PRACTICE_PUZZLES = 50
Beliefs = tuple[str, ...] | None  # None answers at random


def chosen_tricks(beliefs: Beliefs, seed: int, times: list[float]) -> Checkup:
    checkup, chance = Checkup(seed), Random(f"{seed} {beliefs}")
    while True:
        start = time.perf_counter()
        if (trick := checkup.trick) is None:
            return checkup
        times.append(time.perf_counter() - start)
        checkup = checkup.answer(simulated_answer(trick, beliefs, chance))


def with_partial_belief(belief: str, reminder: str, seed: int) -> Checkup:
    checkup, chance = Checkup(seed), Random(f"{seed} {belief} {reminder}")
    while (trick := checkup.trick) is not None:
        checkup = checkup.answer(simulated_answer(trick, held_in(trick, belief, reminder), chance))
    return checkup


def random_tricks(beliefs: Beliefs, seed: int, times: list[float]) -> Checkup:
    chance, answers = Random(f"{seed} {beliefs}"), []
    for _ in range(MOST_TRICKS):
        start = time.perf_counter()
        cards = tuple(chance.sample(PACK, 4))
        times.append(time.perf_counter() - start)
        answers.append((cards, simulated_answer(write_trick(cards), beliefs, chance)))
    return Checkup(seed, tuple(answers))


def in_practice(beliefs: Beliefs, seed: int, times: list[float]) -> list[str]:
    """What the mix names first. On puzzles beyond the ranking, the learner only slips."""
    chance, now = Random(f"{seed} {beliefs}"), datetime.now(UTC)
    learner = Learner(Store(), shipped_library(), now)
    mix = Mix(learner)
    for _ in range(PRACTICE_PUZZLES):
        start = time.perf_counter()
        sitting = mix.choose(None, chance)
        times.append(time.perf_counter() - start)
        puzzle = mix.puzzle(sitting)
        if cards := single_cards(puzzle):
            picked = simulated_answer(write_trick(cards), beliefs, chance)
            choice = NOBODY if picked is None else str(picked)
        else:
            is_guess = beliefs is None or chance.random() < SLIP
            choice = chance.choice(puzzle.choices(()) if is_guess else puzzle.solutions(()))
        attempt = sitting.attempt.answered(puzzle, choice)
        while not attempt.misses and (rest := puzzle.solutions(attempt.done)):  # of a forced line
            sitting = sitting.model_copy(update={"attempt": attempt})
            attempt = attempt.answered(puzzle, rest[0])
        mix.save(sitting, attempt)
        if found := learner.findings.open:
            return found
    return []


def report(title: str, hits: dict[str, list[bool]], times: list[float]) -> None:
    click.echo(f"\n{title} (a simulation)")
    for name, outcomes in hits.items():
        rate = np.mean(outcomes)
        margin = 1.96 * np.sqrt(rate * (1 - rate) / len(outcomes))
        click.echo(f"  {name:28} {rate:6.1%} ± {margin:.1%}")
    click.echo(f"  choosing a puzzle, p95       {np.percentile(times, 95) * 1000:.2f} ms")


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
            if order is chosen_tricks:
                belief, reminder = PARTIAL_BELIEFS[seed % len(PARTIAL_BELIEFS)]
                partial = with_partial_belief(belief, reminder, seed)
                hits["partial belief: named first"].append(partial.misconceptions[:1] == [belief])
                hits["partial: told they know it"].append(partial.knows_ranking)
        weakest = min(ids, key=lambda belief: np.mean(hits[belief]))
        report(
            order.__name__, {k: v for k, v in hits.items() if k == weakest or k not in ids}, times
        )
    hits, times = defaultdict(list), []
    for seed in trange(learners // 10, desc="in_practice", leave=False, disable=None):
        belief = ids[seed % len(ids)]
        hits["one belief: named first"].append(in_practice((belief,), seed, times)[:1] == [belief])
        hits["none: something is named"].append(bool(in_practice((), seed, times)))
        hits["random: something is named"].append(bool(in_practice(None, seed, times)))
    report(f"{PRACTICE_PUZZLES} puzzles of ordinary practice", hits, times)


if __name__ == "__main__":
    main()
