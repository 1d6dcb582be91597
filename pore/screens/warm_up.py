"""Loading code and content before anyone waits for them."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from typing import Any

import pore

from .pages import page_named
from .session import Session
from .visit import Site

# The likeliest come first.
_PAGES = ("learn", "puzzles", "table", "rules", "family", "progress", "cards", "teach")


def newcomers_screen(site: Site, address: str, language: str) -> dict[str, Any]:
    """Draws the screen that someone with empty storage gets at an address."""
    session = Session(site, language)
    message = {"session": session.id, "number": 1, "seen": 0, "address": address, "changes": {}}
    session.receive(message)
    screen = session.reply()["screen"]
    assert isinstance(screen, dict)
    return screen


def page_steps(site: Site, language: str) -> Iterator[Callable[[], object]]:
    """Each step is short, so that a tap need not wait long behind one."""
    for name in _PAGES:
        yield partial(page_named, name)
        yield partial(newcomers_screen, site, f"./{name}", language)
    if site.has_rooms:
        # Loading the code opens no database, which waits until someone wants a room or a copy.
        yield partial(page_named, "join")
        yield partial(import_module, "pore.rooms.service")
    for lesson in site.library.all_lessons:
        yield partial(getattr, lesson, "steps")  # A lesson is read when its steps are first wanted.
    yield partial(getattr, site.library, "puzzles")


def numpy_steps() -> Iterator[Callable[[], object]]:
    """The strongest bot and the diagnosis are the two parts that need NumPy."""
    yield _choose_a_move
    yield lambda: pore.Checkup().answer(None)
    yield _pool_the_tricks


def _choose_a_move() -> None:
    game = pore.new_game(seed=0)
    pore.make_bot("master").choose(game.view(game.leader))


def _pool_the_tricks() -> None:
    from pore.training.diagnosis.model import candidates

    candidates(4)
