"""The three places where a session can be timed."""

import json
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from functools import cache
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import Browser
from websockets.sync.client import connect

from pore.belongings.server_copy import ServerCopy
from pore.content.library import shipped_library
from pore.garbage import collector
from pore.screens.session import Session
from pore.screens.visit import Site
from pore.server.copy_cookie import CopyCookie
from pore.server.copy_keeper import BrowsersLocker, CopyKeeper
from pore.web.files import folder
from tests.browser.file_server import FileServer
from tests.browser.harness import NETWORK, RUN_ON_LOOPBACK, Server

# "Let phones in" listens only on loopback in a server that is started like this.
_CONFINED_SERVER = (*RUN_ON_LOOPBACK, "pore", "--no-browser", "--port")
_WARM_UP_SECONDS = 6
_WORKERS_REST_MILLISECONDS = 170  # The worker begins to prepare a little sooner than this.
_START_WORKER = """async (launcher) => {
  const { worker, port } = (await import(launcher)).takeWorker();
  const fault = new Promise((_, reject) => {
    port.addEventListener("message", ({ data }) => data.fault && reject(new Error(data.fault)));
  });
  const next = (news) => Promise.race([fault, new Promise((resolve) => {
    port.onmessage = ({ data }) => news in data && resolve(data[news]);
  })]);
  await next("isDownloaded");
  window.exchange = async (message) => {
    const [began, reply] = [performance.now(), next("reply")];
    worker.postMessage(message);
    return [await reply, performance.now() - began];
  };
}"""


class Line(NamedTuple):
    """A line leads from a tab to its session."""

    exchange: Callable[[str], tuple[str, float]]  # It gives the reply and its milliseconds.
    think: Callable[[], object]  # It returns once the session has prepared for the next tap.


class Host(NamedTuple):
    # This opens a line from the browser of the given name, which has a cookie of its own.
    open_line: Callable[[str], AbstractContextManager[Line]]
    is_server: bool  # A worker has no rooms, and has one session for all its lines.


def in_this_process(rooms: str) -> Host:
    """Counts CPU time, which a busy machine disturbs least. Nothing listens anywhere."""
    keeper, let_in_at = CopyKeeper(rooms), list[str]()
    site = Site(shipped_library(), rooms=rooms, let_in_at=lambda: let_in_at)

    def pretend_to_switch(is_on: bool) -> str:
        let_in_at[:] = [NETWORK] if is_on else []
        return ""

    @cache
    def cookie_of(browser: str) -> CopyCookie:
        return CopyCookie(secrets.token_urlsafe(), time.time() + 3600)

    @contextmanager
    def open_line(browser: str) -> Iterator[Line]:
        session = Session(site, copy=ServerCopy(BrowsersLocker(keeper, cookie_of(browser))))
        session.offer(pretend_to_switch)

        def exchange(message: str) -> tuple[str, float]:
            began = time.thread_time()
            reply, milliseconds = session.answer(message), 1000 * (time.thread_time() - began)
            collector.after_tap()
            return reply, milliseconds

        yield Line(exchange, session.prepare)

    return Host(open_line, is_server=True)


@contextmanager
def through_the_socket(rooms: str) -> Iterator[Host]:
    with Server(_CONFINED_SERVER, rooms=rooms) as server:
        address = f"ws://127.0.0.1:{server.port}/socket/taps?files={folder()}&language=en"

        @cache
        def cookie_of(browser: str) -> str:
            with closing(HTTPConnection("127.0.0.1", server.port)) as first_page:
                first_page.request("GET", "/")
                return first_page.getresponse().headers["Set-Cookie"].partition(";")[0]

        @contextmanager
        def open_line(browser: str) -> Iterator[Line]:
            headers = {"Cookie": cookie_of(browser), "Origin": server.url}
            with connect(address, additional_headers=headers, max_size=None, proxy=None) as socket:
                socket.recv()

                def exchange(message: str) -> tuple[str, float]:
                    began = time.perf_counter()
                    socket.send(message)
                    if (reply := str(socket.recv())).startswith('{"knock"'):
                        _knock(json.loads(reply)["knock"], server.url)
                        reply = str(socket.recv())
                    return reply, 1000 * (time.perf_counter() - began)

                yield Line(exchange, lambda: exchange(""))

        with open_line("the first visitor"):
            time.sleep(_WARM_UP_SECONDS)
        yield Host(open_line, is_server=True)


def _knock(door: str, origin: str) -> None:
    """Shows the server that the tab is on its own computer, as a page does."""
    with closing(HTTPConnection("127.0.0.1", urlsplit(door).port)) as knock:
        knock.request("POST", urlsplit(door).path, headers={"Origin": origin})
        knock.getresponse()


@contextmanager
def in_the_worker(browser: Browser, built: Path) -> Iterator[Host]:
    launcher = next(built.glob("files/*/static/launch.js")).relative_to(built).as_posix()
    with FileServer(built) as site, browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(f"{site.url}/")
        page.wait_for_selector('.pore[aria-busy="false"]', timeout=90_000)
        page.evaluate(_START_WORKER, f"{site.url}/{launcher}")
        page.wait_for_timeout(2000 * _WARM_UP_SECONDS)

        def exchange(message: str) -> tuple[str, float]:
            reply, milliseconds = page.evaluate("(message) => exchange(message)", message)
            return reply, milliseconds

        def think() -> None:
            page.wait_for_timeout(_WORKERS_REST_MILLISECONDS)
            exchange("")

        yield Host(lambda _: nullcontext(Line(exchange, think)), is_server=False)
