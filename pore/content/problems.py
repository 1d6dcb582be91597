"""Mistakes in content files."""

import re
from dataclasses import dataclass
from pathlib import Path

from pore.engine.errors import PoreError
from pore.language.users_text import clean_text
from pore.language.words import Words, words_in

_LONGEST_MESSAGE = 1200


@dataclass(frozen=True)
class Problem:
    path: Path
    line: int | None
    error: PoreError

    @property
    def message(self) -> str:
        return self.tell(words_in("en"))

    def tell(self, words: Words) -> str:
        return quoted(self.error.tell(words), _LONGEST_MESSAGE)

    def __str__(self) -> str:
        line = f" line {self.line}:" if self.line else ""
        return f"{quoted(str(self.path), _LONGEST_MESSAGE)}:{line} {self.message}"


class FileError(PoreError):
    """A file is wrong as text or as YAML, whatever it is about."""

    def __init__(self, code: str, line: int | None = None, /, **values: object) -> None:
        super().__init__(code, **values)
        self.line = line


def quoted(text: str, most: int = 60) -> str:
    """Makes part of a file fit for a message: short, and with nothing that steers a terminal."""
    short = text if len(text) <= most else text[:most] + "…"
    return re.sub(r"\s", " ", clean_text(short))
