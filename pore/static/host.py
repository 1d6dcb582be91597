"""The Python of the web worker: one session, with no server. web/static/worker.js calls it."""

import gc
import json
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from pydantic import BaseModel

from pore.content.library import served_library
from pore.garbage import collector
from pore.screens.session import Session
from pore.screens.visit import Site
from pore.screens.warm_up import numpy_steps, page_steps

from .later_modules import NotYetHere

SETTINGS_FILE = Path(__file__).with_name("settings.json")  # The build writes it.
_BUILD_COMMAND = "pore build site"


def static_site() -> Site:
    settings = json.loads(SETTINGS_FILE.read_bytes())
    return Site(
        served_library(),
        host=None,
        command=_BUILD_COMMAND,
        public_command=_BUILD_COMMAND,
        rooms_server=settings["server"],
    )


def _collect_from_now_on() -> None:
    """Starts garbage collection, but exempts the code and content that are loaded by now.

    They never become garbage, and looking through them would stall a tap.
    """
    gc.freeze()
    gc.enable()


class Host:
    def __init__(self, language: str) -> None:
        self._site, self._language = static_site(), language
        self._session = Session(self._site, language)
        self._warm_up: deque[Callable[[], object]] = deque()
        self._warm_up += (_collect_from_now_on, *page_steps(self._site, language))
        self._warm_up += (self._plan_validators, *numpy_steps(), collector.start)

    def answer(self, message: str) -> str:
        try:
            return self._session.answer(message)
        except NotYetHere:
            # The tap is half done. The page sends a new session its storage and that tap again.
            self._session = Session(self._site, self._language)
            raise

    def tidy(self) -> None:
        collector.after_tap()

    def prepare(self) -> None:
        if self._session.can_prepare:
            self._session.prepare()

    def warm_up(self) -> bool:
        """Takes one step, and says whether any are left. A step that raises is taken again."""
        if self._warm_up:
            self._warm_up[0]()
            self._warm_up.popleft()
        return bool(self._warm_up)

    def _plan_validators(self) -> None:
        """Adds the building of every model's validator to the warm-up.

        Every page has been loaded by now, so every model is known.
        """
        for model in dict.fromkeys(_kinds_of(BaseModel)):
            if model.__module__.startswith("pore."):
                self._warm_up.insert(1, partial(model.model_rebuild, raise_errors=False))


def _kinds_of(model: type[BaseModel]) -> Iterator[type[BaseModel]]:
    for kind in model.__subclasses__():
        yield kind
        yield from _kinds_of(kind)
