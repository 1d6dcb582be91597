"""One module for each page of the app."""

from importlib import import_module

from ..visit import Page

PAGES = ("", "learn", "puzzles", "table", "rules", "family", "teach", "progress")


def page_named(name: str) -> Page:
    """A page's code is loaded when it is first visited, so that the app starts sooner."""
    page: Page = import_module(f"{__name__}.{name or 'home'}").PAGE
    return page
