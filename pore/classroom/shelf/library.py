"""The library with the shelf in it. Every page asks for this, so it is cached and loads little."""

from dataclasses import dataclass

from pore.content.library import Library
from pore.storage.store import Store

from . import EDITS, SHELF


@dataclass(frozen=True)
class _ShelfLibrary:
    served: Library
    stored: dict[str, str]
    whole: Library


def with_shelf(served: Library, store: Store) -> Library:
    stored = {key: text for key, text in store.entries.items() if key.startswith((SHELF, EDITS))}
    if not stored:
        store.derived.pop(_ShelfLibrary, None)  # An emptied shelf need not stay in memory.
        return served
    from .contents import checked_files  # A learner's browser need not load the editor's code.

    known: _ShelfLibrary | None = store.derived.get(_ShelfLibrary)
    if known is None or known.served is not served or known.stored != stored:
        whole = served.adding(checked_files(store).values())
        known = store.derived[_ShelfLibrary] = _ShelfLibrary(served, stored, whole)
    return known.whole
