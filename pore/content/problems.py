"""Mistakes in content files."""

from dataclasses import dataclass
from pathlib import Path

from pore.engine.errors import PoreError

KeyPath = tuple[str | int, ...]


@dataclass(frozen=True)
class Problem:
    path: Path
    line: int | None
    message: str

    def __str__(self) -> str:
        place = f"{self.path}: line {self.line}" if self.line else str(self.path)
        return f"{place}: {self.message}"


class FileError(PoreError):
    """A file that cannot be read at all."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


class FieldError(PoreError):
    """A mistake found by looking at several keys, and the key to blame for it."""

    def __init__(self, message: str, *keys: str | int) -> None:
        super().__init__(message)
        self.keys: KeyPath = keys
