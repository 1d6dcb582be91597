"""Our own files at start-up. The tests have proven them, and the mined puzzles can wait."""

from pathlib import Path
from typing import Any

from pydantic import ConfigDict, PrivateAttr

from pore.paths import MINED_PUZZLES

from .checking import ContentFile, check_file
from .document import scan_document
from .puzzles import PuzzleSet, PuzzleSetHeading


class _UnreadSet(PuzzleSet):
    """Reads its puzzles when they are first asked for."""

    model_config = ConfigDict(defer_build=True)  # It is never validated.

    _path: Path = PrivateAttr()

    def __getattr__(self, name: str) -> Any:
        if name != "puzzles":
            return super().__getattr__(name)  # type: ignore[misc]
        file = check_file(self._path, self._path.read_bytes(), proves=False)
        if not isinstance(file.content, PuzzleSet):
            raise RuntimeError("\n".join(map(str, file.problems)))
        # Of two threads that got here, both must hand out the same puzzles.
        return self.__dict__.setdefault(name, file.content.puzzles)


def shipped_file(path: Path, raw: bytes) -> ContentFile:
    if path.parent != MINED_PUZZLES:
        return check_file(path, raw, proves=False)
    heading = PuzzleSetHeading.model_validate(scan_document(raw.partition(b"\npuzzles:")[0]).data)
    theme = _UnreadSet.model_construct(**dict(heading))
    theme._path = path
    return ContentFile(path, theme)
