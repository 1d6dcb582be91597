"""A learner's preferences."""

from typing import Literal

from pore.language.words import Language

from .store import Record

SETTINGS_KEY = "settings"


class Settings(Record):
    language: Language | None = None  # None follows the browser
    indices: Literal["letters", "numbers"] = "letters"
    badges: bool = True
