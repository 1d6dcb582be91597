"""One module for each page of the app."""

from functools import cache
from importlib import import_module
from threading import Lock

from ..visit import Page, Visit

PAGES = ("", "learn", "puzzles", "table", "rules", "family", "teach", "progress", "join", "cards")
_loading = Lock()  # Two threads that import the same packages in different orders can deadlock.


@cache
def page_named(name: str) -> Page:
    """A page's code is loaded when it is first wanted, so that the app starts sooner."""
    with _loading:
        page: Page = import_module(f"{__name__}.{name or 'home'}").PAGE
    return page


def page_of(visit: Visit) -> Page:
    name = visit.address.page
    return page_named("join_without_rooms" if name == "join" and not visit.site.has_rooms else name)
