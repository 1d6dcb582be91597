"""The one YAML loader. Every scalar stays text, so `title: No` and `id: 010` mean what they say."""

import re
from pathlib import Path
from typing import Any

import yaml

from .prepared import prepared

_INDENTING_TAB = re.compile(r"^[ -]*\t", re.MULTILINE)


class PythonLoader(yaml.BaseLoader):
    """Reads a text as libyaml would. There is no libyaml for the static edition.

    PyYAML's own scanner refuses a tab between words, and the question mark of `{en: Who wins?}`.
    It decides by `peek` but takes its text from elsewhere, so those two are disguised there.
    """

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._is_in_plain_text = False
        tabs = _INDENTING_TAB.finditer(text)
        self._indenting_tabs = {tab.end() - 1: len(tab[0]) - 1 for tab in tabs}  # their columns

    def peek(self, index: int = 0) -> str:
        position = self.pointer + index
        character: str = self.buffer[position]
        if character == "?" and self._is_in_plain_text:
            return "x"
        if character == "\t" and not self._indents(position):
            return " "
        return character

    def scan_plain(self) -> Any:
        self._is_in_plain_text = True
        token = super().scan_plain()
        self._is_in_plain_text = False
        return token

    def _indents(self, position: int) -> bool:
        if (column := self._indenting_tabs.get(position)) is None:
            return False
        return column <= self.indent if self._is_in_plain_text else not self.flow_level


Loader: Any = getattr(yaml, "CBaseLoader", PythonLoader)


def read_yaml(path: Path) -> Any:
    """Reads a data file of our own. People's files go through pore.content.document instead."""
    return prepared(path, lambda: yaml.load(path.read_text(encoding="utf-8"), Loader))
