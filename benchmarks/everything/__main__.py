"""Times every page and kind of tap beside a bare click: python -m benchmarks.everything"""

import shutil
from collections.abc import Mapping
from concurrent.futures import ProcessPoolExecutor
from contextlib import AbstractContextManager, ExitStack, nullcontext
from itertools import repeat
from pathlib import Path
from random import Random, randrange
from statistics import median
from tempfile import TemporaryDirectory

import click
from playwright.sync_api import Browser, sync_playwright

from pore.server.warm_up import warm_up
from pore.static.build import build
from tests.browser.harness import LAPTOP, launch_chromium

from ..servers import bare_server
from ..speed import READY, STOPWATCH, timed_click
from . import hosts
from .coverage import actions_to_time
from .errands import ANYWHERE, LAST_ON_SERVERS, ON_SERVERS_ONLY, run_errands
from .people import people
from .walk import walk
from .world import World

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


def opened(
    name: str, rooms: str, browser: Browser | None, site: Path | None
) -> AbstractContextManager[hosts.Host]:
    if name == "worker" and browser and site:
        return hosts.in_the_worker(browser, site)
    if name == "socket":
        return hosts.through_the_socket(rooms)
    warm_up()
    return nullcontext(hosts.in_this_process(rooms))


def tour(world: World) -> None:
    """The errands come first, since the walk may remove a pupil or shut the class's door."""
    is_server = world.host.is_server
    run_errands(world, ANYWHERE + ON_SERVERS_ONLY if is_server else ANYWHERE)
    walk(world)
    run_errands(world, LAST_ON_SERVERS if is_server else ())


def report(name: str, times: Mapping[str, list[float]], limit: float) -> None:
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
    is_complete = True
    with TemporaryDirectory() as scratch, ExitStack() as stack:
        if "worker" in names and site is None:
            build(site := Path(scratch, "site"))
        filled = Path(scratch, "filled", "rooms.sqlite")
        filled.parent.mkdir()
        # Another process makes the people, or their files would be in this one's caches.
        with ProcessPoolExecutor(1) as maker:
            chances = [Random(seed + size) for size in SIZES]
            crowds = list(maker.map(people, SIZES, repeat(str(filled)), chances))
        browser = None
        if names != ("cpu",):
            browser = launch_chromium(stack.enter_context(sync_playwright()))
            click.echo(f"A bare Streamlit click takes {bare_click(browser):.0f} ms")
        for name in names:
            rooms = str(shutil.copytree(filled.parent, Path(scratch, name)) / filled.name)
            with opened(name, rooms, browser, site) as host:
                world = World(host, Random(seed))
                for crowd in crowds:
                    results = world.fill_with(crowd)
                    tour(world)
                    title = f"{name}, size {crowd.size}"
                    report(title, results.times, 0 if lists_all else LIMITS[name])
                    if missed := actions_to_time(is_server=host.is_server) - results.carried_out:
                        click.echo(f"  Never carried out: {', '.join(sorted(missed))}")
                        is_complete = False
    if not is_complete:
        raise click.ClickException("Some kinds of action were not timed. Add them to an errand.")
    click.echo("\nEvery kind of action was carried out.")


if __name__ == "__main__":
    main()
