"""Our own files at start-up. The tests have proven them, and those in subfolders can wait."""

from pathlib import Path
from threading import RLock
from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict, PrivateAttr

from pore.paths import FAMILY_LESSONS, MINED_PUZZLES, STRATEGY_LESSONS

from .checking import ContentFile, check_file
from .document import scan_document
from .lessons import Lesson, LessonHeading
from .puzzles import PuzzleSet, PuzzleSetHeading

_reading = RLock()


class _Unread(BaseModel):
    """Reads the rest of its file when that is first asked for."""

    model_config = ConfigDict(defer_build=True)  # It is never validated.

    heading: ClassVar[type[BaseModel]]
    rest: ClassVar[str]  # the file's last key
    _path: Path = PrivateAttr()

    def __getattr__(self, name: str) -> Any:
        if name != self.rest:
            return super().__getattr__(name)  # type: ignore[misc]
        with _reading:  # once, however many ask at the same time
            if name not in self.__dict__:
                file = check_file(self._path, self._path.read_bytes(), proves=False)
                if file.content is None:
                    raise RuntimeError("\n".join(map(str, file.problems)))
                self.__dict__[name] = getattr(file.content, name)
        return self.__dict__[name]


class _UnreadSet(PuzzleSet, _Unread):
    heading = PuzzleSetHeading
    rest = "puzzles"


class _UnreadLesson(Lesson, _Unread):
    heading = LessonHeading
    rest = "steps"


_UNREAD: dict[Path, type[_UnreadSet | _UnreadLesson]] = {
    MINED_PUZZLES: _UnreadSet,
    STRATEGY_LESSONS: _UnreadLesson,
    FAMILY_LESSONS: _UnreadLesson,
}


def shipped_file(path: Path, raw: bytes) -> ContentFile:
    if not (kind := _UNREAD.get(path.parent)):
        return check_file(path, raw, proves=False)
    top = scan_document(raw.partition(f"\n{kind.rest}:".encode())[0]).data
    content = kind.model_construct(**dict(kind.heading.model_validate(top)))
    content._path = path
    return ContentFile(path, content)
