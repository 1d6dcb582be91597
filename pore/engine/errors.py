"""What Pore raises. An error is a code and its values, and the catalogues word it."""

from collections.abc import Callable
from typing import ClassVar, Protocol, Self

from .rulebook import Rule

KeyPath = tuple[str | int, ...]


class Phrasebook(Protocol):
    """An error needs only this much of a language, which `language.words.Words` provides."""

    catalogue: dict[str, str]

    def phrase(self, key: str, **values: object) -> str: ...


class PoreError(ValueError):
    """This is the base of all errors about bad input.

    `str` gives the cause in English, and `tell` gives it in any language.

    A value may be another error, or a function of the words. A code that the catalogues lack is
    taken for the message itself.
    """

    SECTION: ClassVar[str] = "mistake"  # The catalogues keep the codes in this section.
    english: ClassVar[Callable[[], Phrasebook]]  # pore/__init__.py supplies it.
    keys: KeyPath = ()  # They name the part of a file that is to blame.

    def __init__(self, code: str = "", /, **values: object) -> None:
        super().__init__(code)
        self.code, self.values = code, values

    def __str__(self) -> str:
        return self.tell(PoreError.english())

    def tell(self, words: Phrasebook) -> str:
        key = f"{self.SECTION}.{self.code}"
        return words.phrase(key, **self.values) if key in words.catalogue else str(self.code)

    def at(self, *keys: str | int) -> Self:
        self.keys = keys
        return self


class NotationError(PoreError):
    """The text cannot be read as cards."""


class AmbiguousNotationError(NotationError):
    """The text could mean more than one card."""


class IllegalMoveError(PoreError):
    """A play can be read but may not be made. `rule` is the rule that it breaks, if any."""

    def __init__(self, code: str, /, rule: Rule | None = None, **values: object) -> None:
        super().__init__(code, **values)
        self.rule = rule


class RulesError(PoreError):
    """A set of rules or a position cannot be played."""


def excerpt(text: str, most: int = 30, blot: str = "?") -> str:
    """Gives someone's text, made fit for a message: short, and with nothing that steers a
    terminal.
    """
    short = text if len(text) <= most else text[:most] + "…"
    return "".join(c if c.isprintable() else blot for c in short)
