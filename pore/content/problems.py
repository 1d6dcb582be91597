"""Mistakes in content files, and their wording in each language.

A mistake is raised in English, also by the engine, which knows no other language. As in gettext,
that sentence is the key: it is matched against the English catalogue's `mistake` templates.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from string import Formatter

from pore.engine.errors import PoreError
from pore.language.words import Words, words_in

KeyPath = tuple[str | int, ...]
Reason = Callable[[Words], str]

_LONGEST_MESSAGE = 1200


@dataclass(frozen=True)
class Problem:
    path: Path
    line: int | None
    cause: str
    reason: Reason | None = field(default=None, compare=False)  # the judge's, after the cause

    @property
    def message(self) -> str:
        return self.tell(words_in("en"))

    def tell(self, words: Words) -> str:
        cause = translated(words, self.cause)
        return f"{cause} {self.reason(words)}" if self.reason else cause

    def __str__(self) -> str:
        line = f" line {self.line}:" if self.line else ""
        return f"{quoted(str(self.path), _LONGEST_MESSAGE)}:{line} {self.message}"


class FileError(PoreError):
    """A file that cannot be read at all."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


class FieldError(PoreError):
    """A mistake found by looking at several keys, and the key to blame for it."""

    def __init__(self, message: str, *keys: str | int, reason: Reason | None = None) -> None:
        super().__init__(f"{message} {reason(words_in('en'))}" if reason else message)
        self.cause, self.reason = message, reason
        self.keys: KeyPath = keys


def worded(mistake: str, /, **values: object) -> str:
    return words_in("en").phrase(f"mistake.{mistake}", **values)


def quoted(text: str, most: int = 60) -> str:
    """Part of a file, made fit for a message: short, and with nothing that steers a terminal."""
    short = text if len(text) <= most else text[:most] + "…"
    return "".join(c if c.isprintable() else " " for c in short)


def translated(words: Words, message: str) -> str:
    """A message that has no template stays in English; a test looks for such."""
    message = quoted(message, _LONGEST_MESSAGE)
    for key, pattern in _templates() if words.language != "en" else ():
        if found := pattern.fullmatch(message):
            return words.phrase(key, **found.groupdict())
    return message


@cache
def _templates() -> list[tuple[str, re.Pattern[str]]]:
    """The wordiest first, since a looser one may match the same message."""
    catalogue = words_in("en").catalogue
    keys = [key for key in catalogue if key.startswith("mistake.")]
    keys.sort(key=lambda key: -len(re.sub(r"{\w+}", "", catalogue[key])))
    return [(key, _pattern(catalogue[key])) for key in keys]


def _pattern(template: str) -> re.Pattern[str]:
    parts = Formatter().parse(template)
    return re.compile(
        "".join(re.escape(text) + (f"(?P<{name}>.*?)" if name else "") for text, name, *_ in parts)
    )
