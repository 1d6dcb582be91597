"""Importing a module whose bundle has not arrived yet."""

import sys
from collections.abc import Collection
from pathlib import Path

_NAMES_FILE = Path(__file__).with_name("later-modules.txt")  # The build writes it.


class NotYetHere(BaseException):
    """A module is still being downloaded. This is no `Exception`, so that no page catches it."""


class _LaterModules:
    """Python asks this finder last, about a module that it has not found."""

    def __init__(self, names: Collection[str]) -> None:
        self._names = names

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name in self._names:
            raise NotYetHere(name)


def expect_later_modules() -> None:
    sys.meta_path.append(_LaterModules(set(_NAMES_FILE.read_text().split())))
