"""Train `master` from nothing by Q(lambda), in about half an hour of one core.

A rerun does not give the same bytes. Afterwards, fit the review's chart again with
`python -m benchmarks.coach --fit --deals 2500`.
"""

import argparse
import gc
import os
import sys
import time
from itertools import count
from pathlib import Path
from random import Random

# The matrices are too small to gain from threads, and BLAS reads this as NumPy is imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from pore.bots.network import VALUE, WEIGHTS_FILE, save

from .learner import BATCH, Learner
from .practice import practise

DECISIONS = 6_000_000
TABLES_AT_ONCE = 128
REUSE = 4  # how often a decision is learnt from, on average
FIRST_RATE, LAST_RATE = 1e-3, 3e-5
REPORTS = 20


def train(decisions: int, seed: int, path: Path) -> None:
    chance = Random(seed)
    deals = (practise(number, chance) for number in count())
    tables = [next(deals) for _ in range(TABLES_AT_ONCE)]
    turns = [next(table) for table in tables]
    learner, reported = Learner(len(turns[0][0]), seed), 0
    while (done := learner.remembered / decisions) < 1:
        values = learner.predict([row for rows in turns for row in rows])[:, VALUE].tolist()
        start, lessons = 0, []
        for place, rows in enumerate(turns):
            try:
                turns[place] = tables[place].send(values[start : start + len(rows)])
            except StopIteration as finished:
                lessons += finished.value
                tables[place] = next(deals)
                turns[place] = next(tables[place])
            start += len(rows)
        if lessons:
            learner.remember([row for row, _ in lessons], [target for _, target in lessons])
        while (learner.steps + 1) * BATCH < learner.remembered * REUSE:
            learner.step(FIRST_RATE + (LAST_RATE - FIRST_RATE) * done)
        if int(done * REPORTS) > reported:
            reported += 1
            save(learner.average, path)
            print(f"{done:4.0%} after {time.process_time():.0f} s of CPU", file=sys.stderr)
    save(learner.average, path)
    print(f"Wrote {path} after {time.process_time():.0f} s of CPU", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.retrain", description=__doc__)
    parser.add_argument("--decisions", type=int, default=DECISIONS, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE, help="default: master's own")
    options = parser.parse_args()
    if options.decisions < 1 or options.seed < 0:
        parser.error("--decisions must be at least 1, and --seed at least 0")
    if not options.out.parent.is_dir() or options.out.is_dir():
        parser.error(f"--out must name a file in a folder that exists, not {options.out}")
    gc.disable()  # games hold no cycles, and looking for them is slow
    train(options.decisions, options.seed, options.out)


if __name__ == "__main__":
    main()
