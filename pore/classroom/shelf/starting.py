"""The ways in which a draft begins. Each returns the item's key, or raises a PoreError."""

from functools import cache
from pathlib import Path

from pore.content.checking import default_id
from pore.content.document import read_bytes, scan_document
from pore.content.lessons import Lesson
from pore.content.library import Library
from pore.language.words import Words
from pore.paths import SHIPPED_CONTENT
from pore.storage.store import Store

from ..editing.file_data import Data, from_yaml, list_key, steps_of, with_text
from ..editing.parts import Sort
from ..editing.steps import with_ids
from .drafts import check_length, draft_at
from .items import LATEST_KEY, LatestItem, ShelfItem, new_item, new_key, packed_draft, put_item


def begin(store: Store, data: Data, name: str) -> str:
    return _begun(store, new_key(), new_item(store, name), data)


def begin_blank(store: Store, sort: Sort, words: Words) -> str:
    name = f"my-{new_key()}"
    heading = with_text({"id": name}, "title", words.language, words(f"edit.untitled.{sort}"))
    return begin(store, heading | {sort: []}, f"{name}.yaml")


def begin_copy(store: Store, library: Library, sort: Sort, name: str) -> str | None:
    """Begins a draft from a file that the server has, or gives None if it has no such file."""
    served = {
        ("steps" if isinstance(each.content, Lesson) else "puzzles", each.content.id): each.path
        for each in library.additions
    }
    path = served.get((sort, name)) or _shipped_paths().get((sort, name))
    return begin(store, from_yaml(read_bytes(path)), f"{name}.yaml") if path else None


def begin_own_copy(store: Store, key: str, item: ShelfItem) -> str:
    draft = draft_at(store, key)
    return begin(store, draft.data if draft else from_yaml(item.raw_upload), item.file)


def begin_in_place(store: Store, key: str, item: ShelfItem) -> str:
    """An upload becomes a draft when it is first opened in the editor."""
    return key if item.parts else _begun(store, key, item, from_yaml(item.raw_upload))


def _begun(store: Store, key: str, item: ShelfItem, data: Data) -> str:
    check_length(list_key(data), steps_of(data))
    put_item(store, key, item.changed(draft=packed_draft(with_ids(data))))
    store.write(LATEST_KEY, LatestItem(key=key))
    return key


@cache
def _shipped_paths() -> dict[tuple[str, str], Path]:
    paths = {}
    for key, folder in zip(("steps", "puzzles"), SHIPPED_CONTENT, strict=True):
        for path in folder.rglob("*.yaml"):
            heading = scan_document(path.read_bytes().partition(f"\n{key}:".encode())[0]).data
            assert isinstance(heading, dict)
            paths[key, heading.get("id") or default_id(path)] = path
    return paths
