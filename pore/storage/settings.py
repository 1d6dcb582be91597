"""A learner's preferences."""

from typing import Literal, get_args

from pore.language.words import Language

from .store import TAB, Record

SETTINGS_KEY = "settings"
GUEST_KEY = TAB + "guest"  # While it is there, web/modules/storage.js keeps all in the tab alone.

Aid = Literal["badges", "pictures", "ordinary"]
AIDS: tuple[Aid, ...] = get_args(Aid)  # from the most help to the least


PaperSize = Literal["a4", "letter"]


class Settings(Record):
    language: Language | None = None  # None follows the browser
    indices: Literal["letters", "numbers"] | None = None  # None follows the language
    aid: Aid | Literal["auto"] = "auto"
    four_colours: bool = False
    french_suits: bool = False  # in place of a game's German ones
    paper: PaperSize = "a4"

    def indices_in(self, language: Language) -> str:
        """Gives the chosen indices, or else numbers in Finnish, as a Finnish pack has them."""
        return self.indices or ("numbers" if language == "fi" else "letters")

    @property
    def chosen_aid(self) -> Aid | None:
        """Gives the aid that was chosen, or None if it follows the learner's mastery."""
        return None if self.aid == "auto" else self.aid
