"""Times every page and kind of tap beside a bare click: python -m benchmarks.everything"""

import shutil
from contextlib import ExitStack
from pathlib import Path
from random import Random, randrange
from statistics import median
from tempfile import TemporaryDirectory

import click
from playwright.sync_api import Browser, sync_playwright

from pore.content.library import shipped_library
from pore.family.variants import VARIANTS
from pore.screens.kit.actions import _KINDS
from pore.static.build import build
from tests.browser.harness import LAPTOP, launch_chromium

from ..servers import bare_server
from ..speed import READY, STOPWATCH, timed_click
from . import hosts
from .people import people
from .walk import STARTS, STARTS_WITH_ROOMS, Times, walk

SIZES = (1, 10)
LIMITS = {"cpu": 50, "socket": 50, "worker": 150}  # in milliseconds
_BARE_CLICKS = 5


def bare_click(browser: Browser) -> float:
    with bare_server() as server, browser.new_context(viewport=LAPTOP) as context:
        context.add_init_script(STOPWATCH)
        page = context.new_page()
        page.goto(server.url)
        button = page.locator(READY["bare"])
        return median(timed_click(page, button)["answered"] for _ in range(_BARE_CLICKS))


def starts_for(host: str, chance: Random) -> list[tuple[str, str]]:
    library = shipped_library()
    tables = (STARTS,) if host == "worker" else (STARTS, STARTS_WITH_ROOMS)
    inputs = {
        "lesson": chance.choice(library.all_lessons).id,
        "theme": chance.choice(library.puzzle_sets).id,
        "relative": chance.choice(list(VARIANTS)),
        "seed": chance.randrange(10_000),
        "code": "{code}",  # Each size has a class of its own.
    }
    return [
        (person, start.format(**inputs))
        for table in tables
        for person, starts in table.items()
        for start in starts
    ]


def report(name: str, times: Times, limit: float) -> None:
    every = sorted(each for values in times.values() for each in values)
    click.echo(
        f"\n{name}: {len(every)} taps of {len(times)} kinds, median {median(every):.1f} ms, "
        f"p95 {every[len(every) * 95 // 100]:.0f} ms"
    )
    for kind, values in sorted(times.items(), key=lambda item: -max(item[1])):
        if max(values) > limit:
            figures = f"worst {max(values):5.0f}, median {median(values):5.0f}, of {len(values)}"
            click.echo(f"  {kind:40} {figures}")


@click.command()
@click.option("--seed", type=int, help="Repeat a run's inputs. They are new each time otherwise.")
@click.option("--host", "names", multiple=True, type=click.Choice(list(LIMITS)))
@click.option("--site", type=click.Path(exists=True, path_type=Path), help="Use this build.")
@click.option("--all", "lists_all", is_flag=True, help="List the quick kinds of tap too.")
def main(seed: int | None, names: tuple[str, ...], site: Path | None, lists_all: bool) -> None:
    names = names or ("socket", "worker")
    seed = randrange(10**6) if seed is None else seed
    click.echo(f"Seed {seed}")
    tapped: set[str] = set()
    with TemporaryDirectory() as scratch, ExitStack() as stack:
        if "worker" in names and site is None:
            build(site := Path(scratch, "site"))
        filled = Path(scratch, "filled", "rooms.sqlite")
        filled.parent.mkdir()
        crowds = {size: people(size, str(filled), Random(seed + size)) for size in SIZES}
        if names != ("cpu",):
            browser = launch_chromium(stack.enter_context(sync_playwright()))
            click.echo(f"A bare Streamlit click takes {bare_click(browser):.0f} ms")
        for name in names:
            rooms = str(shutil.copytree(filled.parent, Path(scratch, name)) / filled.name)
            if name == "worker" and site:
                opened = hosts.in_the_worker(browser, site)
            else:
                opened = (hosts.in_this_process if name == "cpu" else hosts.through_the_socket)(
                    rooms
                )
            with opened as host:
                tab = hosts.TimedTab(host)
                for size, crowd in crowds.items():
                    chance = Random(seed + size)
                    times = walk(tab, starts_for(name, chance), crowd, chance)
                    report(f"{name}, size {size}", times, 0 if lists_all else LIMITS[name])
                    tapped |= {kind.split()[1] for kind in times}
    # An action that has subclasses is only what those share.
    untapped = sorted(
        n for n, kind in _KINDS.items() if n not in tapped and not kind.__subclasses__()
    )
    click.echo(f"\nNot tapped in this run: {', '.join(untapped)}")


if __name__ == "__main__":
    main()
