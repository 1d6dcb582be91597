"""First visits, starts and clicks, beside a bare Streamlit app: python -m benchmarks.speed"""

import time
from collections import defaultdict
from collections.abc import Callable
from compileall import compile_dir
from random import Random

import click
import numpy as np
from playwright.sync_api import Browser, Locator, Page, sync_playwright
from tqdm import trange

from tests.browser.harness import LAPTOP, PHONE, ROOT, Learner, Server, launch_chromium
from tests.browser.metered_line import MeteredLine

from .servers import bare_server, pore_server

Times = dict[str, list[float]]
# A trick that moved on by itself could do so in the middle of a timed click.
TABLE_SETUP = (
    "Four",
    "Full game",
    "Master",
    "Sandbox",
    "Fast",
    "Tricks move on by themselves",
    "Close",
    "Deal the cards",
)
READY = {"bare": '[data-testid="stButton"] button', "pore": '.pore[aria-busy="false"] .p-primary'}
APPS = {"bare": bare_server, "pore": pore_server}
SLOW_LINE = {"bits_a_second": 1.6e6, "round_trip_seconds": 0.15}
PAUSE_MILLISECONDS = 650  # the cards have come to rest, and the next click is no double click

# Times run from the click's own time stamp to the end of the first frame that shows the change.
STOPWATCH = """
const painted = (click, name) => requestAnimationFrame(() => setTimeout(() => {
  window.timed[name] = performance.now() - click.timeStamp;
}));
addEventListener("click", (click) => {
  window.timed = {};
  const shown = () => document.querySelector('.p-main, [data-testid="stText"]').textContent;
  const waiting = {
    lifted: () => document.querySelector('.p-sent, .p-card[aria-pressed="true"]'),
    answered: ((before) => () => shown() !== before)(shown()),
  };
  const observer = new MutationObserver(() => {
    for (const [name, hasHappened] of Object.entries(waiting)) {
      if (hasHappened() && delete waiting[name]) painted(click, name);
    }
    if (!waiting.answered) observer.disconnect();
  });
  const changes = { subtree: true, childList: true, characterData: true, attributes: true };
  observer.observe(document.body, changes);
}, true);
"""


def first_visit(browser: Browser, name: str, server: Server) -> dict[str, float]:
    """A phone with an empty cache, on a slow line."""
    with MeteredLine(server, **SLOW_LINE) as line, browser.new_context(viewport=PHONE) as context:
        page = context.new_page()
        page.goto(line.url, wait_until="commit")
        usable = page.wait_for_function(
            "(selector) => document.querySelector(selector) && performance.now()",
            arg=READY[name],
            timeout=90_000,
        ).json_value()
        page.wait_for_load_state("networkidle")
        page.evaluate("document.fonts.ready")
        (painted,) = page.evaluate(
            'performance.getEntriesByName("first-contentful-paint").map((each) => each.startTime)'
        )
        return {
            "kB in all": line.bytes.total() / 1000,
            "kB through the socket": line.socket_bytes / 1000,
            "s to something to look at": painted / 1000,
            "s to a usable page": usable / 1000,
        }


def report_first_visits(browser: Browser, count: int) -> None:
    for name, make_server in APPS.items():
        with make_server() as server:
            visits = [first_visit(browser, name, server) for _ in range(count)]
        medians = (f"{np.median([each[what] for each in visits]):.1f} {what}" for what in visits[0])
        click.echo(f"{name}: first visit: {', '.join(medians)}")


def first_page(browser: Browser, name: str, make_server: Callable[[], Server]) -> float:
    """From launching the process to a page whose main button works, with an empty cache."""
    page = browser.new_page(viewport=LAPTOP)
    start = time.perf_counter()
    with make_server() as server:
        page.goto(server.url)
        page.wait_for_function("(selector) => document.querySelector(selector)", arg=READY[name])
        elapsed = time.perf_counter() - start
    page.close()
    return elapsed * 1000


def timed_click(page: Page, target: Locator) -> dict[str, float]:
    page.bring_to_front()  # A tab in the background is painted once a second.
    page.wait_for_timeout(PAUSE_MILLISECONDS)
    target.click()
    page.wait_for_timeout(PAUSE_MILLISECONDS)  # Polling meanwhile would slow the page.
    page.wait_for_function("window.timed.answered")
    return page.evaluate("window.timed")


def puzzle_click(learner: Learner, chance: Random, times: Times) -> None:
    learner.page.bring_to_front()
    while not (cards := learner.find("button.p-place:not(.p-missed)")).count():
        choices = learner.find(
            ".p-buttons .p-primary:enabled, .p-cloth button:enabled:not(.p-missed)"
        )
        learner.tap(chance.choice(choices.all()))
        if learner.find("dialog[open]").count():
            learner.tap("Close")
    timed = timed_click(learner.page, chance.choice(cards.all()))
    times["pore: click to lifted card"].append(timed["lifted"])
    times["pore: click to verdict"].append(timed["answered"])


def table_click(learner: Learner, times: Times) -> None:
    """A card that one tap plays, with at least one move of `master` still to follow it."""
    learner.page.bring_to_front()
    while True:
        cards = learner.find(".p-hand button[data-action]")
        if cards.count() and learner.find(".p-table .p-slot").count() > 1:
            break
        learner.move()
    timed = timed_click(learner.page, cards.first)
    times["pore: click to lifted card"].append(timed["lifted"])
    times["pore: click to the bots' reply"].append(timed["answered"])
    learner.wait()


def clicks(browser: Browser, count: int, times: Times) -> None:
    with bare_server() as bare, pore_server() as pore:
        # In one browser profile, each tab would also react to what the other stores.
        contexts = [browser.new_context(viewport=LAPTOP, locale="en-GB") for _ in range(3)]
        for context in contexts:
            context.add_init_script(STOPWATCH)
        button = contexts[0].new_page()
        button.goto(bare.url)
        solver = Learner(contexts[1], pore.url).open("/puzzles")
        player = Learner(contexts[2], pore.url).open("/table")
        for name in TABLE_SETUP:
            player.tap(name)
        chance = Random(0)
        for _ in trange(count, desc="clicks", leave=False, disable=None):
            timed = timed_click(button, button.locator(READY["bare"]))
            times["bare: click"].append(timed["answered"])
            puzzle_click(solver, chance, times)
            table_click(player, times)


@click.command()
@click.option("--visits", default=3, show_default=True, type=click.IntRange(min=1))
@click.option("--starts", default=7, show_default=True)
@click.option("--clicks", "count", default=40, show_default=True, help="Of each kind.")
def main(visits: int, starts: int, count: int) -> None:
    # pip compiled Streamlit. Under PYTHONDONTWRITEBYTECODE, Pore alone would compile at each start.
    compile_dir(ROOT / "pore", quiet=1)
    times: Times = defaultdict(list)
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        report_first_visits(browser, visits)
        for _ in trange(starts, desc="starts", leave=False, disable=None):
            for name, make_server in APPS.items():
                times[f"{name}: start"].append(first_page(browser, name, make_server))
        clicks(browser, count, times)
    for name, values in times.items():
        median, high = np.percentile(values, [50, 95])
        ratio = median / np.median(times["bare: start" if "start" in name else "bare: click"])
        click.echo(f"{name:32} median {median:6.1f} ms ({ratio:.2f} × bare), p95 {high:6.1f} ms")


if __name__ == "__main__":
    main()
