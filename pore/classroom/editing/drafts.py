"""Drafts in the browser's storage. A sound one is also among the teacher's own files."""

import json
import secrets
import zlib
from base64 import b64decode, b64encode
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Self

from pydantic import Field, model_validator

from pore.content.document import MAX_CHARACTERS
from pore.content.problems import Problem
from pore.engine.errors import PoreError
from pore.storage.store import TAB, Record, Store

from .. import own_files
from ..own_files import MAX_FILES, MAX_NAME, MAX_STORED, OWN, OwnFile
from .checks import is_sound
from .plain import Data, as_yaml, has_steps
from .steps import with_ids

DRAFTS = "draft/"
REMOVED = TAB + "removed-draft/"


def pack(data: Data) -> str:
    return b64encode(zlib.compress(json.dumps(data, ensure_ascii=False).encode())).decode()


def unpack(packed: str) -> Data:
    """Raises ValueError."""
    try:
        data = json.loads(zlib.decompressobj().decompress(b64decode(packed), 2 * MAX_CHARACTERS))
    except (zlib.error, RecursionError) as error:
        raise ValueError("damaged") from error
    if not isinstance(data, dict) or not has_steps(data):
        raise ValueError("no steps")
    return data


class ContentDraft(Record):
    file: str = Field(max_length=MAX_NAME + 10)  # its name among the own files
    packed: str = Field(max_length=MAX_STORED)  # the file's plain data: JSON, zlib, then base64
    order: int = 0  # The highest was worked on last.
    checksum: int | None = None  # of the own file, as this draft last knew it
    original: OwnFile | None = None  # the uploaded file that it took the place of
    is_bilingual: bool = False  # Every text then has a field for each language.

    @cached_property
    def data(self) -> Data:
        return unpack(self.packed)

    @model_validator(mode="after")
    def _can_be_read(self) -> Self:
        _ = self.data
        return self

    def changed(self, **fields: object) -> "ContentDraft":
        kept = {name: getattr(self, name) for name in ContentDraft.model_fields}
        return ContentDraft.model_validate(kept | fields)

    def owns_file(self, store: Store) -> bool:
        """Not if the file has been removed or replaced behind its back."""
        is_there = OWN + self.file in store.entries
        return is_there and zlib.crc32(own_files.raw_file(store, self.file)) == self.checksum


def drafts(store: Store, shelf: str = DRAFTS) -> dict[str, ContentDraft]:
    """By key, the latest first."""
    keys = [key for key in store.entries if key.startswith(shelf)]
    found = {key[len(shelf) :]: draft for key in keys if (draft := store.read(key, ContentDraft))}
    return dict(sorted(found.items(), key=lambda item: -item[1].order))


def new_key() -> str:
    return secrets.token_hex(3)


def begin(store: Store, data: Data, name: str, key: str = "") -> str:
    """A new draft, which replaces no file. Returns its key. Raises a PoreError."""
    key, draft = key or new_key(), _new_draft(store, data, _free_name(store, name))
    save(store, key, draft, draft.data)
    return key


def begin_in_place(store: Store, data: Data, name: str) -> str:
    """A draft that takes over one of the own files, and keeps it as it was uploaded."""
    key, original = new_key(), store.read(OWN + name, OwnFile)
    checksum = zlib.crc32(own_files.raw_file(store, name))
    keep(store, key, _new_draft(store, data, name).changed(checksum=checksum, original=original))
    return key


def _new_draft(store: Store, data: Data, name: str) -> ContentDraft:
    if len(drafts(store)) >= MAX_FILES:
        raise PoreError("many-drafts", most=MAX_FILES)
    return ContentDraft(file=name, packed=_fitting(with_ids(data)))


def key_of_file(store: Store, name: str) -> str | None:
    found = drafts(store).items()
    return next((key for key, each in found if each.file == name and each.owns_file(store)), None)


def keep(store: Store, key: str, draft: ContentDraft) -> None:
    others = (each.order for other, each in drafts(store).items() if other != key)
    store.write(DRAFTS + key, draft.changed(order=max(others, default=0) + 1))


def save(store: Store, key: str, draft: ContentDraft, data: Data) -> tuple[Problem, ...]:
    """The draft is kept in any case. Returns what kept a sound one from the own files."""
    draft, problems = draft.changed(packed=_fitting(data)), tuple[Problem, ...]()
    if is_sound(data):
        is_taken = OWN + draft.file in store.entries and not draft.owns_file(store)
        name, raw = _free_name(store, draft.file) if is_taken else draft.file, as_yaml(data)
        is_kept = own_files.raw_file(store, name) == raw
        if is_kept or not (problems := own_files.keep_file(store, name, raw)):
            draft = draft.changed(file=name, checksum=zlib.crc32(raw))
    keep(store, key, draft)
    return problems


def discard(store: Store, key: str, draft: ContentDraft) -> None:
    """Its file goes too, or goes back to what was uploaded. The tab can undo it."""
    if draft.owns_file(store) and draft.original:
        store.write(OWN + draft.file, draft.original)
    elif draft.owns_file(store):
        store.remove(OWN + draft.file)
    store.write(REMOVED + key, draft)
    store.remove(DRAFTS + key)


def restore(store: Store, key: str, draft: ContentDraft) -> None:
    if draft.original and store.read(OWN + draft.file, OwnFile) == draft.original:
        draft = draft.changed(checksum=zlib.crc32(draft.original.raw))
    save(store, key, draft, draft.data)
    store.remove(REMOVED + key)


def _fitting(data: Data) -> str:
    if len(packed := pack(data)) > MAX_STORED:
        raise PoreError("too-large", most=MAX_STORED // 1_000_000)
    return packed


def _free_name(store: Store, name: str) -> str:
    taken = {*own_files.own_files(store), *(each.file for each in drafts(store).values())}
    numbered = (f"{Path(name).stem[: MAX_NAME - 10]}-{n}.yaml" for n in count(2))
    return next(each for each in numbered if each not in taken) if name in taken else name
