"""The three places where a session can be timed, and a tab that talks to any of them."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Browser
from websockets.sync.client import connect

from pore.content.library import shipped_library
from pore.screens.pages import PAGES, page_named
from pore.screens.session import Session
from pore.screens.visit import Site
from pore.server.warm_up import warm_up
from pore.web.files import folder
from tests.browser.file_server import FileServer
from tests.browser.harness import Server
from tests.tab import Tab

_WARM_UP_SECONDS = 6
_WORKERS_REST_MILLISECONDS = 170  # The worker begins to prepare a little sooner than this.
_START_WORKER = """async (launcher) => {
  const { worker, port } = (await import(launcher)).takeWorker();
  const next = (news) => new Promise((resolve) => {
    port.onmessage = ({ data }) => news in data && resolve(data[news]);
  });
  await next("isDownloaded");
  window.exchange = async (message) => {
    const [began, reply] = [performance.now(), next("reply")];
    worker.postMessage(message);
    return [await reply, performance.now() - began];
  };
}"""


class Host(NamedTuple):
    exchange: Callable[[str], tuple[str, float]]  # It gives the reply and its milliseconds.
    think: Callable[[], object]  # It returns once the session has prepared for the next tap.


@contextmanager
def in_this_process(rooms: str) -> Iterator[Host]:
    """Counts CPU time, which a busy machine disturbs least."""
    warm_up()
    session = Session(Site(shipped_library(), rooms=rooms))

    def exchange(message: str) -> tuple[str, float]:
        began = time.thread_time()
        return session.answer(message), 1000 * (time.thread_time() - began)

    yield Host(exchange, session.prepare)


@contextmanager
def through_the_socket(rooms: str) -> Iterator[Host]:
    with Server(rooms=rooms) as server:
        address = f"ws://127.0.0.1:{server.port}/socket/taps?files={folder()}&language=en"
        with connect(address, max_size=None, proxy=None) as socket:
            socket.recv()
            time.sleep(_WARM_UP_SECONDS)

            def exchange(message: str) -> tuple[str, float]:
                began = time.perf_counter()
                socket.send(message)
                return str(socket.recv()), 1000 * (time.perf_counter() - began)

            yield Host(exchange, lambda: exchange(""))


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

        yield Host(exchange, think)


class _HostedSession:
    def __init__(self, host: Host) -> None:
        self._host, self.milliseconds = host, 0.0
        self._reply = json.loads(host.exchange("")[0])
        self.id = self._reply["session"]

    def receive(self, message: object) -> None:
        reply, milliseconds = self._host.exchange(json.dumps(message))
        self._reply = json.loads(reply)
        self.milliseconds += milliseconds

    def reply(self) -> Any:
        return self._reply


class TimedTab(Tab):
    def __init__(self, host: Host) -> None:
        for page in PAGES:  # A tab checks every action that it is offered, so it must know them.
            page_named(page)
        self.host = host
        super().__init__()

    def new_session(self) -> _HostedSession:
        return _HostedSession(self.host)

    def timed(self, tap: Callable[[], object]) -> float:
        """A tap that leads to another address is timed until that has been drawn."""
        before = self.session.milliseconds
        tap()
        return float(self.session.milliseconds - before)
