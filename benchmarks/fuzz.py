"""tests/fuzzing.py for a bounded time: python -m benchmarks.fuzz"""

import time
from random import Random

import click

from tests.fuzzing import fuzz, targets


@click.command()
@click.option("--seconds", default=30, show_default=True, help="For each parser.")
@click.option("--seed", default=1, show_default=True)
def main(seconds: int, seed: int) -> None:
    for name, (samples, read) in targets().items():
        chance, end, outcomes = Random(seed), time.monotonic() + seconds, []
        while time.monotonic() < end:
            outcomes.append(fuzz(samples, read, chance))
        click.echo(f"{name:12} {len(outcomes):7} inputs, {sum(outcomes):7} accepted, no fault")


if __name__ == "__main__":
    main()
