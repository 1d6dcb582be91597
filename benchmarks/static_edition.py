"""The static edition beside an empty Pyodide and the server: python -m benchmarks.static_edition"""

import json
from collections import defaultdict
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click
import numpy as np
from playwright.sync_api import Browser, sync_playwright

from pore.static.build import build
from pore.static.bundles import bundle, describe
from pore.static.folder import write_files
from pore.static.supplies import fetch_supplies
from tests.browser.file_server import FileServer
from tests.browser.harness import LAPTOP, PHONE, ROOT, Learner, launch_chromium, origin_of
from tests.browser.metered_line import MeteredLine

from .servers import pore_server
from .slow_browser import processes_of, slowed
from .speed import SLOW_LINE, STOPWATCH, TABLE_SETUP, Times, puzzle_click, table_click, timed_click

TABS = ("Learn", "Puzzles", "Play", "Rules", "Family", "Teach")
OFFLINE_LINE = "Works without a network"
USABLE_AT = """
new MutationObserver((_, observer) => {
  if (!document.querySelector('.pore[aria-busy="false"]')) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => { window.usableAt = performance.now(); }));
}).observe(document, { subtree: true, childList: true, attributes: true });
"""
EMPTY_PAGE = """<script>
const worker = new Worker("empty.js", { type: "module" });
worker.onmessage = () => { window.usableAt = performance.now(); };
</script>"""
LOADED_FILES = """
import sys
files = [getattr(module, "__file__", None) or "" for module in sys.modules.values()]
open("/work/loaded", "w").write("\\n".join(each for each in files if "/libraries/" in each))
"""


def add_empty_runtime(folder: Path, work: Path) -> None:
    """It has the same loader and cache, and only the bytecode that Python itself needs."""
    supplies = fetch_supplies(click.echo)
    write_files(work, {"loaded.py": LOADED_FILES.encode()})
    supplies.run_python("Starting empty", work / "loaded.py", work)
    names = [each.removeprefix("/libraries/") for each in (work / "loaded").read_text().split()]
    parts = bundle("empty", {name: (supplies.libraries / name).read_bytes() for name in names})
    release = json.loads(next(folder.glob("files/*/release.json")).read_bytes())
    runtime = next(folder.glob("files/*/static/runtime.js")).relative_to(folder).as_posix()
    script = (
        f'import {{ startPython }} from "./{runtime}";\n'
        f"const release = {json.dumps(release | {'first': [describe(parts)]})};\n"
        "postMessage((await startPython(release, { arrived() {}, failed() {} })).runPython('1'));"
    )
    write_files(folder, {**parts, "empty.js": script.encode(), "empty.html": EMPTY_PAGE.encode()})


def first_visit(browser: Browser, site: FileServer, path: str, *, to_the_end: bool) -> None:
    with MeteredLine(site, **SLOW_LINE) as line, browser.new_context(viewport=PHONE) as context:
        context.add_init_script(USABLE_AT)
        page = context.new_page()
        page.goto(line.url + site.path + path, wait_until="commit")
        painted = page.wait_for_function(
            'performance.getEntriesByName("first-contentful-paint")[0]?.startTime'
        ).json_value()
        click.echo(f"At 1.6 Mbit/s, {path}: something to read after {painted / 1000:.2f} s")
        if to_the_end:
            usable = page.wait_for_function("window.usableAt", timeout=200_000).json_value()
            click.echo(
                f"  usable after {usable / 1000:.0f} s and {line.bytes.total() / 1e6:.1f} MB"
            )
            page.get_by_text(OFFLINE_LINE).wait_for(timeout=200_000)
            click.echo(f"  all of it offline after {line.bytes.total() / 1e6:.1f} MB")


def learner_at(browser: Browser, url: str, *, has_progress: bool = False) -> Learner:
    sample = (
        json.loads((ROOT / "tests/samples/storage-1.json").read_bytes()) if has_progress else {}
    )
    items = [{"name": f"pore/{key}", "value": text} for key, text in sample.items()]
    state = {"cookies": [], "origins": [{"origin": origin_of(url), "localStorage": items}]}
    context = browser.new_context(viewport=LAPTOP, locale="en-GB", storage_state=state)
    context.add_init_script(STOPWATCH + USABLE_AT)
    return Learner(context, url)


def returns_and_tabs(browser: Browser, site: FileServer, count: int, times: Times) -> None:
    learner = learner_at(browser, site.url, has_progress=True).open("/?lang=en")
    learner.page.get_by_text(OFFLINE_LINE).wait_for(timeout=200_000)
    learner.page.close()
    for number in range(count):
        for name, path in (("empty runtime", "/empty.html"), ("return visit", "/?lang=en")):
            page = learner.context.new_page()
            page.goto(site.url + path)
            page.wait_for_timeout(3000)  # Polling meanwhile would slow the start.
            times[name].append(page.wait_for_function("window.usableAt").json_value())
            if name == "return visit" and number < len(TABS):
                page.wait_for_function("performance.now() > window.usableAt + 9350", polling=100)
                tab = page.get_by_role("link", name=TABS[number], exact=True)
                times[f"first opening of {TABS[number]}"].append(timed_click(page, tab)["answered"])
                held = max(
                    each.memory_full_info().pss for each in processes_of(browser, "renderer")
                )
                times["the tab's memory, in MB"].append(held / 1e6)
            page.close()
    learner.context.close()


def taps(browser: Browser, urls: dict[str, str], count: int, times: Times) -> None:
    solvers = {name: learner_at(browser, url).open("/puzzles") for name, url in urls.items()}
    players = {name: learner_at(browser, url).open("/table") for name, url in urls.items()}
    for player in players.values():
        for name in TABLE_SETUP:
            player.tap(name)
    found: dict[str, Times] = {name: defaultdict(list) for name in urls}
    for number in range(count):
        for name in urls:
            puzzle_click(solvers[name], Random(number), found[name])
            table_click(players[name], found[name])
    for what in ("verdict", "the bots' reply"):
        for name in urls:
            times[f"{name}: tap to {what}"] = found[name][f"pore: click to {what}"]


@click.command()
@click.option("--returns", default=7, show_default=True)
@click.option("--taps", "count", default=20, show_default=True, help="Of each kind.")
@click.option("--slower", default=1, show_default=True, help="Slow the browser so many times.")
@click.option("--first-visits/--no-first-visits", default=True)
def main(returns: int, count: int, slower: int, first_visits: bool) -> None:
    times: Times = defaultdict(list)
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        build(folder := Path(scratch, "site"))
        add_empty_runtime(folder, Path(scratch, "work"))
        browser = launch_chromium(playwright)
        with FileServer(folder, compresses=True) as site, slowed(browser, slower):
            for path in ("/", "/rules", "/family") if first_visits else ():
                first_visit(browser, site, path, to_the_end=path == "/")
            returns_and_tabs(browser, site, returns, times)
            with pore_server() as server:
                taps(browser, {"server": server.url, "static": site.url}, count, times)
    for name, values in times.items():
        if values:
            median, high = np.percentile(values, [50, 95])
            click.echo(f"{name:32} median {median:7.1f}, p95 {high:7.1f}, of {len(values)}")


if __name__ == "__main__":
    main()
