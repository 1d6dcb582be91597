"""One module for each page of the app."""

from functools import cache
from importlib import import_module
from threading import Lock

from ..visit import Page

PAGES = ("", "learn", "puzzles", "table", "rules", "family", "teach", "progress", "join", "cards")
_loading = Lock()  # Two threads that import the same packages in different orders can deadlock.


@cache
def page_named(name: str) -> Page:
    """A page's code is loaded when it is first wanted, so that the app starts sooner."""
    with _loading:
        page: Page = import_module(f"{__name__}.{name or 'home'}").PAGE
    return page
