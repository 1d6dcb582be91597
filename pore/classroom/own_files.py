"""A teacher's own lessons and puzzles, kept in their browser.

A file is stored as it was saved, and checked again in each session: a later release may read it
better, and the teacher can always get it back.
"""

import zlib
from base64 import b64decode, b64encode
from dataclasses import dataclass, field
from pathlib import Path
from weakref import WeakKeyDictionary

from pydantic import Field

from pore.content.checking import ContentFile, check_file
from pore.content.document import MAX_BYTES
from pore.content.lessons import Lesson
from pore.content.library import Library
from pore.content.problems import Problem, quoted
from pore.engine.errors import PoreError
from pore.storage.store import Record, Store

OWN = "own/"
MAX_FILES = 40
MAX_ITEMS = 5000  # steps and puzzles in all files
MAX_STORED = 1_000_000  # characters, of the 2.5 to 5 million that a browser allows a site
MAX_NAME = 100


class OwnFile(Record):
    packed: str = Field(max_length=MAX_STORED)  # zlib, then base64

    @property
    def raw(self) -> bytes:
        """Empty if it is damaged."""
        try:
            return zlib.decompressobj().decompress(b64decode(self.packed), MAX_BYTES + 1)
        except (ValueError, zlib.error):
            return b""


@dataclass
class _Memo:
    """What was worked out from one browser's storage. It ends with that session."""

    stored: dict[str, str] = field(default_factory=dict)
    files: dict[str, ContentFile] = field(default_factory=dict)
    libraries: tuple[Library, Library] | None = None  # without the files, and with them


_memos: WeakKeyDictionary[Store, _Memo] = WeakKeyDictionary()


def with_own_files(library: Library, store: Store) -> Library:
    memo = _memo(store)
    if not memo.files:
        return library
    if memo.libraries is None or memo.libraries[0] is not library:
        memo.libraries = (library, library.adding(memo.files.values()))
    return memo.libraries[1]


def own_files(store: Store) -> dict[str, ContentFile]:
    """By name, in the order of their names."""
    return _memo(store).files


def file_name(name: str) -> str:
    """A name that is safe as a key and in a download."""
    return quoted(name.replace("\\", "/").rpartition("/")[2][-MAX_NAME:], MAX_NAME).strip() or "-"


def keep_file(store: Store, name: str, raw: bytes) -> tuple[Problem, ...]:
    """Stores the file, in place of one with that name. If there are problems, nothing changes."""
    checked = check_file(Path(name), raw, MAX_ITEMS)
    if checked.problems:
        return checked.problems
    packed, memo = b64encode(zlib.compress(raw)).decode(), _memo(store)
    others = {other: file for other, file in memo.files.items() if other != name}
    stored = len(packed) + sum(len(memo.stored.get(other, "")) for other in others)
    size = len(raw) + sum(len(raw_file(store, other)) for other in others)
    items = sum(map(_items, [checked, *others.values()]))
    if len(others) >= MAX_FILES or stored > MAX_STORED or size > MAX_BYTES or items > MAX_ITEMS:
        return (_no_room(name),)
    store.write(OWN + name, OwnFile(packed=packed))
    memo.stored[name] = store.entries[OWN + name]
    memo.files, memo.libraries = dict(sorted({**others, name: checked}.items())), None
    return ()


def raw_file(store: Store, name: str) -> bytes:
    record = store.read(OWN + name, OwnFile)
    return record.raw if record else b""


def _memo(store: Store) -> _Memo:
    stored = {key[len(OWN) :]: text for key, text in store.entries.items() if key.startswith(OWN)}
    memo = _memos.get(store) or _Memo()
    if memo.stored != stored:
        memo = _Memo(stored, _checked(store, stored, memo))
    _memos[store] = memo
    return memo


def _checked(store: Store, stored: dict[str, str], before: _Memo) -> dict[str, ContentFile]:
    """The limits are applied here too, since storage can be filled without `keep_file`."""
    files: dict[str, ContentFile] = {}
    size = items = 0
    for name in sorted(stored)[: MAX_FILES + 1]:
        raw = raw_file(store, name)
        if OWN + name not in store.entries:  # It was damaged, and has been set aside.
            continue
        size, known = size + len(raw), before.files.get(name)
        if size > MAX_BYTES or items >= MAX_ITEMS or len(files) == MAX_FILES:
            files[name] = ContentFile(Path(name), None, (_no_room(name),))
        elif known and known.content and before.stored[name] == stored[name]:
            files[name] = known
        else:
            files[name] = check_file(Path(name), raw, MAX_ITEMS)
        items += _items(files[name])
    return files


def _items(file: ContentFile) -> int:
    if file.content is None:
        return 0
    return len(file.content.steps if isinstance(file.content, Lesson) else file.content.puzzles)


def _no_room(name: str) -> Problem:
    limits = {"files": MAX_FILES, "megabytes": MAX_BYTES // 1_000_000, "items": MAX_ITEMS}
    return Problem(Path(name), None, PoreError("no-room", **limits))
