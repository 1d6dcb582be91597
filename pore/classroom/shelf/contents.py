"""The shelf's items as checked lessons and puzzle sets, for the other pages to use."""

from dataclasses import replace
from pathlib import Path

from pore.content.checking import Content, ContentFile
from pore.content.lessons import Lesson
from pore.content.library import Addition, Library
from pore.content.problems import Problem
from pore.storage.store import Store

from ..editing.file_data import MAX_STEPS_IN_ALL
from .drafts import draft_at
from .items import MAX_ITEMS, MAX_SIZE, ShelfItem, items_on, no_room


def addition_of(library: Library, key: str, item: ShelfItem) -> Addition | None:
    """Finds the item in `library`, where it may have been given another id."""
    path = Path(key, item.file)
    return next((each for each in library.additions if each.path == path), None)


def is_unfinished(store: Store, library: Library, content: Content) -> bool:
    """Says whether `content` comes from a draft that has a part that is not ready."""
    for key, item in items_on(store).items():
        if (addition := addition_of(library, key, item)) and addition.content is content:
            return (draft := draft_at(store, key)) is not None and not draft.is_ready
    return False


def checked_files(store: Store) -> dict[str, ContentFile]:
    """Checks the items, by key. One past the shelf's limits is left unread, but is not lost."""
    files: dict[str, ContentFile] = {}
    size = steps = 0
    for key, item in items_on(store).items():
        path = Path(key, item.file)
        files[key] = ContentFile(path, None, (Problem(path, None, no_room()),))
        if len(files) > MAX_ITEMS or size > MAX_SIZE or steps > MAX_STEPS_IN_ALL:
            continue
        size += item.size
        if size > MAX_SIZE:
            continue
        if draft := draft_at(store, key):
            steps += len(draft.step_ids)
            if steps <= MAX_STEPS_IN_ALL:
                files[key] = ContentFile(path, draft.content())
        else:
            steps += length_of(item.checked_upload.content)
            if steps <= MAX_STEPS_IN_ALL:
                files[key] = replace(item.checked_upload, path=path)
    return files


def length_of(content: Content | None) -> int:
    if content is None:
        return 0
    return len(content.steps if isinstance(content, Lesson) else content.puzzles)
