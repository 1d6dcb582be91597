"""A browser that gets only a share of the processor, as on a cheap phone.

Chromium's own throttling slows only a page's main thread, and not the worker that runs Python.
So every process of this browser is stopped for most of each few milliseconds.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing import get_context
from multiprocessing.synchronize import Event

import psutil
from playwright.sync_api import Browser

_RUNNING_SECONDS = 0.002
_TURNS_BETWEEN_LOOKS = 25  # for the processes of new tabs


def processes_of(browser: Browser, kind: str) -> list[psutil.Process]:
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return [psutil.Process(each["id"]) for each in found if each["type"] == kind]


@contextmanager
def slowed(browser: Browser, times: int) -> Iterator[None]:
    spawning = get_context("spawn")
    is_over, (main,) = spawning.Event(), processes_of(browser, "browser")
    brake = spawning.Process(target=_hold_back, args=(main.pid, times, is_over))
    brake.start()
    try:
        yield
    finally:
        is_over.set()
        brake.join()


def _hold_back(pid: int, times: int, is_over: Event) -> None:
    main = psutil.Process(pid)
    while times > 1 and not is_over.is_set():
        processes = [main, *main.children(recursive=True)]
        for _ in range(_TURNS_BETWEEN_LOOKS):
            for change, seconds in (("suspend", times - 1), ("resume", 1)):
                for process in processes:
                    with suppress(psutil.NoSuchProcess):
                        getattr(process, change)()
                time.sleep(seconds * _RUNNING_SECONDS)
