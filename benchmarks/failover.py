"""Two copies behind nginx, each stopped in turn in mid-game: python -m benchmarks.failover"""

import socket
import subprocess
import tempfile
import time
from pathlib import Path

import click
from playwright.sync_api import sync_playwright

from tests.browser.harness import PHONE, ROOT, Learner, Server, launch_chromium

from .servers import pore_server

STORED_MOVES = 'JSON.parse(localStorage["pore/game"]).made'


def write_configuration(folder: Path, port: int, copies: list[Server]) -> Path:
    """The recipe in docs/, with free ports."""
    recipe = (ROOT / "docs" / "nginx.conf").read_text().replace(":8080;", f":{port};")
    for usual, copy in zip((8501, 8502), copies, strict=True):
        recipe = recipe.replace(f":{usual};", f":{copy.port};")
    path = folder / "nginx.conf"
    path.write_text(
        f"daemon off; pid {folder}/pid; events {{}}\nhttp {{ access_log off;\n{recipe}}}\n"
    )
    return path


def play(learner: Learner, copies: list[Server]) -> None:
    for name in ("Four", "Full game", "Master", "Deal the cards"):
        learner.tap(name)
    for copy in copies:  # After the first, both of the page's sockets are on the second.
        while learner.page.evaluate(STORED_MOVES) < 8 or not learner.find(".p-hand button").count():
            learner.move()
        before = learner.page.evaluate(STORED_MOVES)
        copy.stop()
        start = time.perf_counter()
        learner.move()
        elapsed, after = time.perf_counter() - start, learner.page.evaluate(STORED_MOVES)
        if after <= before:
            raise click.ClickException("The card played during the outage was lost.")
        click.echo(f"Killed the copy on {copy.port} at move {before}. The next card was played,")
        click.echo(f"  and the bots had replied (move {after}), {elapsed:.1f} s later.")
        copy.start()
        time.sleep(11)  # nginx leaves a failed copy alone for ten seconds
    if learner.errors:
        raise click.ClickException(f"The page raised {learner.errors}.")


@click.command()
def main() -> None:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with pore_server() as first, pore_server() as second, tempfile.TemporaryDirectory() as folder:
        configuration = write_configuration(Path(folder), port, [first, second])
        nginx = subprocess.Popen(["nginx", "-e", f"{folder}/errors", "-c", configuration])
        try:
            with sync_playwright() as playwright:
                context = launch_chromium(playwright).new_context(viewport=PHONE, locale="en-GB")
                play(Learner(context, f"http://127.0.0.1:{port}").open("/table"), [first, second])
        finally:
            nginx.terminate()
            nginx.wait()


if __name__ == "__main__":
    main()
