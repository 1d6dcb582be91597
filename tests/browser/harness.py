"""A real server, a real browser, and a learner who taps."""

import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

from playwright.sync_api import Error, expect

from tests.programs import from_system_packages, installed

ROOT = Path(__file__).resolve().parents[2]
# This stands in for the network's address, so that "Let phones in" never listens beyond loopback.
NETWORK = "127.0.0.2"
RUN_ON_LOOPBACK = (sys.executable, str(Path(__file__).with_name("launch_server.py")), NETWORK)
PORE = (*RUN_ON_LOOPBACK, "pore", "--no-browser", "--port")
PHONE = {"width": 360, "height": 740}
LAPTOP = {"width": 1366, "height": 768}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# The shell opens no window of its own for each learner, so it is quicker.
BROWSER_NAMES = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
]
CHROMIUM_PACKAGES = [
    (name, "fonts-dejavu-core") for name in ("chromium-headless-shell", "chromium")
]

expect.set_options(timeout=20_000)


def launch_chromium(playwright):
    return playwright.chromium.launch(**chromium_options(playwright.chromium))


def chromium_options(chromium):
    """An installed Chromium or Chrome, else Playwright's own, else the system's. Never a skip."""
    if found := os.environ.get("PORE_CHROMIUM") or installed(BROWSER_NAMES):
        return _options_at(found)
    if _launches(chromium, chrome := {"channel": "chrome", "args": QUIET}):
        return chrome
    was_fetched = not subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"])
    if was_fetched and _launches(chromium, {"args": QUIET}):  # It may lack libraries.
        return {"args": QUIET}
    print("Playwright's Chromium cannot be had, so the system's is tried.", file=sys.stderr)
    if found := from_system_packages(BROWSER_NAMES, CHROMIUM_PACKAGES):
        return _options_at(found)
    raise RuntimeError(
        "The browser tests need Chromium or Chrome. Install one, as with "
        "`sudo apt-get install chromium`, or set PORE_CHROMIUM."
    )


def _launches(chromium, options):
    with suppress(Error):
        chromium.launch(**options).close()
        return True
    return False


def _options_at(path):
    # The shell would otherwise round letters' widths, as no phone does.
    return {"executable_path": path, "args": [*QUIET, "--font-render-hinting=none"]}


def launch_browser(playwright):
    if firefox := os.environ.get("PORE_FIREFOX"):
        # This channel drives a stock Firefox. The default needs Playwright's patched build.
        return playwright.firefox.launch(channel="moz-firefox", executable_path=firefox)
    return launch_chromium(playwright)


def origin_of(url):
    return urljoin(url, "/").removesuffix("/")


class Server:
    def __init__(self, command=PORE, cwd=ROOT, path="", rooms=None):
        self.rooms = rooms
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self._health = f"{self.url}{path}/_stcore/health"
        self.command, self.cwd = [*command, str(self.port)], cwd

    def __enter__(self):
        self._folder = tempfile.TemporaryDirectory()
        self._log, self._checked = Path(self._folder.name, "server.log"), 0
        rooms = self.rooms or Path(self._folder.name, "rooms.sqlite")
        self._seed = Path(self._folder.name, "seed")
        self._environment = os.environ | {"PORE_ROOMS": str(rooms), "SEED_FILE": str(self._seed)}
        self.seed()
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        with self._folder:
            self.check_log()

    def seed(self):
        """Gives the running test the same deals and puzzles, whichever tests came before it."""
        test = os.environ.get("PYTEST_CURRENT_TEST", "").rpartition(" ")[0]
        self._seed.write_text(test, encoding="utf-8")

    def check_log(self):
        """Fails if an exception has been logged since the last check."""
        logged = self._read_log()
        news, self._checked = logged[self._checked :], len(logged)
        assert "Traceback" not in news, f"The server logged an exception:\n{news}"

    def _read_log(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def start(self):
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command, cwd=self.cwd, stdout=log, stderr=log, env=self._environment
            )
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline and self.process.poll() is None:
            try:
                build_opener(ProxyHandler({})).open(self._health, timeout=2).close()
            except OSError:
                time.sleep(0.02)
            else:
                return
        self.stop()
        raise RuntimeError(f"{self.command} did not start serving:\n{self.output}")

    def stop(self):
        self.process.kill()
        self.process.wait()
        self.output = self._read_log()


class Learner:
    def __init__(self, context, url):
        self.context, self.url = context, url
        self.page = context.new_page()
        self.errors, self.requests = [], []
        self._last_tap = (0, 0, 0)
        self.page.on("pageerror", self._note_error)
        self.page.on("console", self._note_traceback)
        self.page.on("request", lambda request: self.requests.append(request.url))

    def _note_error(self, error):
        # Firefox reports a socket to a stopped server as if the page had thrown.
        if "establish a connection to the server at ws" not in error.message:
            self.errors.append(error)

    def _note_traceback(self, message):
        """The static edition has no server's log. Its Python writes to the console."""
        if "Traceback" in message.text or re.match(r"\w+Error: ", message.text):
            self.errors.append(message.text)

    def open(self, path):
        self.page.goto(self.url + path)
        self.wait()
        return self

    def go(self, href):
        """As a link in the page would, which is quicker than loading the page anew."""
        self.page.evaluate(
            """(href) => {
              history.pushState(null, "", href);
              document.querySelector(".pore").ariaBusy = "true";
              dispatchEvent(new PopStateEvent("popstate"));
            }""",
            href,
        )
        self.wait()
        return self

    def reload(self):
        self.page.reload()
        self.wait()

    def wait(self):
        self.page.wait_for_selector('.pore[aria-busy="false"]', timeout=40_000)

    def find(self, selector):
        return self.page.locator(selector)

    def text(self, selector=".p-feedback"):
        return self.find(selector).inner_text().replace("\ufe0e", "")

    def tap(self, target):
        """Taps a locator, or the button or link with this name, and waits for the answer."""
        if isinstance(target, str):
            within = self.find("dialog[open], .pore:not(:has(dialog[open]))")
            roles = (within.get_by_role(r, name=target, exact=True) for r in ("button", "link"))
            target = next(roles).or_(next(roles)).first
        box = target.bounding_box()
        if not 0 <= box["y"] <= self.page.viewport_size["height"] - box["height"]:
            target.scroll_into_view_if_needed()
            box = target.bounding_box()
        # Sooner than this, the page takes a tap on the same spot for an accident.
        x, y, when = self._last_tap
        middle = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if abs(middle[0] - x) < 60 and abs(middle[1] - y) < 60:
            self.page.wait_for_timeout(max(0, 320 - (time.monotonic() - when) * 1000))
        target.click()
        self._last_tap = (*middle, time.monotonic())
        self.wait()

    def tap_card(self, card):
        self.tap(
            self.find(f'.p-cloth :is(button[data-card="{card}"], button [data-card="{card}"])')
        )

    def cards(self, within):
        faces = self.find(f"{within} [data-card]:not([data-card=back])")
        return faces.evaluate_all("nodes => nodes.map(node => node.dataset.card)")

    def answer(self, answer):
        """Gives an exercise's answer, selecting and confirming where the page asks for that."""
        if self.find("[data-selectable]").count():
            for card in answer.rstrip("!").split("+"):
                self.tap_card(card)
        self.tap(self.find(f"""[data-action^='["answer"'][data-action$='"{answer}"]']"""))

    def move(self):
        """Makes some legal move at the table, or clears a finished trick away."""
        hand = self.find(".p-hand button")
        if not hand.count() or not self.find(".p-confirm").count():
            self.tap(hand.first if hand.count() else self.find(".p-buttons .p-primary"))
            return
        for card in hand.all():
            self.tap(card)
            if self.find(".p-confirm button").last.is_enabled():
                self.tap(self.find(".p-confirm button").last)
                return
        raise AssertionError("no selection could be played")

    def overflow(self):
        """How far the page scrolls: sideways, and down."""
        return self.find('html, [data-testid="stMain"]').last.evaluate(
            "main => [main.scrollWidth - main.clientWidth, main.scrollHeight - main.clientHeight]"
        )
