"""A learner's preferences."""

from typing import Literal

from pore.language.words import Language

from .store import TAB, Record

SETTINGS_KEY = "settings"
GUEST_KEY = TAB + "guest"


class Settings(Record):
    language: Language | None = None  # None follows the browser
    indices: Literal["letters", "numbers"] = "letters"
    badges: bool = True
    four_colours: bool = False
    french_suits: bool = False  # in place of a game's German ones


class Guest(Record):
    """While it is present, web/storage.js keeps everything in the tab alone."""
