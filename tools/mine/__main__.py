"""python -m tools.mine find | measure"""

from collections import Counter
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from random import Random

import click
import yaml

from pore.bots.ideas import Idea
from pore.content.from_game import Keys
from pore.content.library import load_library
from pore.content.steps import BestStep
from pore.engine.game import Game
from pore.paths import MINED_PUZZLES, SHIPPED_CONTENT

from .finding import ERRORS, LAYOUTS, IsWanted, deals, exact_at, force_at, simulated_at
from .simulation import gaps

Finder = Callable[[Game, IsWanted], Keys | None]

_FIRST_SEED = 2_000_000  # apart from the benchmarks' and the training's
_MOST_DEALS = 2500
_IDEAS_AT_LEAST = 5  # No idea may fill more than this part of a table's quota.
_QUOTAS: dict[str, list[tuple[Finder, str, int]]] = {
    "force": [(force_at, "two", 75), (force_at, "three", 25), (force_at, "four", 65)],
    "best": [
        *((exact_at, table, 12) for table in ("two", "three", "four")),
        *((simulated_at, "two", 30), (simulated_at, "three", 15), (simulated_at, "four", 35)),
    ],
}
_HEADINGS = {
    "force": {
        "id": "force-the-deal",
        "title": {"en": "Force the deal", "fi": "Varma voitto"},
        "summary": {
            "en": "All cards are face up. Win whatever they play.",
            "fi": "Kortit ovat näkyvissä. Voita, pelasi vastustaja miten tahansa.",
        },
    },
    "best": {
        "id": "best-play",
        "title": {"en": "Find the best play", "fi": "Paras lyönti"},
        "summary": {
            "en": "You see only your own hand, as at a real table.",
            "fi": "Näet vain omat korttisi, kuten oikeassa pelissä.",
        },
    },
}


@click.group()
def main() -> None:
    """The shipped strategy puzzles."""


@main.command()
@click.argument("kind", type=click.Choice(list(_QUOTAS)))
@click.option("--out", type=click.Path(path_type=Path), default=MINED_PUZZLES)
def find(kind: str, out: Path) -> None:
    """Mine the puzzles of one kind, and replace their file."""
    batches = [_mined(kind, *quota) for quota in _QUOTAS[kind]]
    # The tables take turns, and each goes from its short lines to its long ones.
    placed = [(n / len(batch), keys) for batch in batches for n, keys in enumerate(batch)]
    puzzles = [keys for _, keys in sorted(placed, key=lambda each: each[0])]
    content = {**_HEADINGS[kind], "puzzles": puzzles}
    text = yaml.safe_dump(
        content, allow_unicode=True, sort_keys=False, default_flow_style=None, width=200
    )
    out.mkdir(exist_ok=True)
    path = out / f"{1 + list(_QUOTAS).index(kind)}-{kind}.yaml"
    path.write_text(f"# Written by python -m tools.mine find {kind}\n{text}", encoding="utf-8")


def _mined(kind: str, finder: Finder, table: str, quota: int) -> list[Keys]:
    """At most one from a deal. An id names the table, the seed and the move."""
    found: list[Keys] = []
    ideas: Counter[object] = Counter()

    def is_wanted(idea: Idea) -> bool:
        return ideas[idea] <= quota // _IDEAS_AT_LEAST + (finder is exact_at) * 2

    for seed, turns in islice(deals(table, _FIRST_SEED), _MOST_DEALS):
        for move, game in enumerate(turns):
            if keys := finder(game, is_wanted):
                found.append({"id": f"{kind}-{table}-{seed - _FIRST_SEED}-{move}", **keys})
                ideas[keys["idea"]] += 1
                break
        if len(found) == quota:
            break
    click.echo(f"{finder.__name__}, {table}: {seed - _FIRST_SEED + 1} deals, {dict(ideas)}")
    return sorted(found, key=lambda keys: str(keys.get("within")))


@main.command()
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path))
@click.option("--layouts", default=LAYOUTS, type=click.IntRange(min=100))
@click.option("--seed", default=1)
def measure(paths: tuple[Path, ...], layouts: int, seed: int) -> None:
    """Simulate the simulated puzzles and lesson steps anew. Fails unless each is still clear."""
    library, unclear = load_library(paths or SHIPPED_CONTENT), 0
    if library.problems:
        raise click.ClickException("\n".join(map(str, library.problems)))
    steps = [*library.puzzles.values(), *(s for lesson in library.lessons for s in lesson.steps)]
    for step in steps:
        if isinstance(step, BestStep) and step.basis == "simulated":
            measured = gaps(step.view, layouts, Random(f"{seed} {step.id}"))
            worse = [gap for play, gap in measured.items() if play not in step.right_plays]
            is_clear = all(gap.mean > (ERRORS - 2) * gap.error for gap in worse)
            unclear += not is_clear
            told = (f"{play} {gap.mean:.2f}±{gap.error:.2f}" for play, gap in measured.items())
            click.echo(f"{step.id}: {', '.join(told)}{'' if is_clear else ' UNCLEAR'}")
    if unclear:
        raise click.ClickException(f"{unclear} are no longer clear.")


if __name__ == "__main__":
    main()
