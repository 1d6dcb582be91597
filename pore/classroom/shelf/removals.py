"""Removing an item or putting something in its place. The tab can undo either."""

from typing import Literal

from pore.storage.store import TAB, Record, Store

from ..editing.parts import DraftPart
from .items import ShelfItem, edits_of, item_at, put_item

_REMOVALS = TAB + "shelf-removal/"

Cause = Literal["removed", "replaced", "reverted"]


class Removal(Record):
    cause: Cause
    item: ShelfItem
    edits: dict[str, DraftPart]


def remove(store: Store, key: str) -> None:
    _supersede(store, key, None, "removed")


def replace(store: Store, key: str, successor: ShelfItem) -> None:
    _supersede(store, key, successor, "replaced")


def revert(store: Store, key: str) -> None:
    """Drops what was done in the editor, which leaves the file as it was uploaded."""
    if (item := item_at(store, key)) and item.uploaded and item.draft:
        _supersede(store, key, item.changed(draft=""), "reverted")


def undoable(store: Store) -> dict[str, Removal]:
    """Gives the removals that can be undone, by the item's key.

    One whose successor has been edited is left out, since undoing it would destroy that work.
    """
    keys = [key.removeprefix(_REMOVALS) for key in store.entries if key.startswith(_REMOVALS)]
    unedited = [key for key in keys if not ((item := item_at(store, key)) and item.draft)]
    return {key: removal for key in unedited if (removal := store.read(_REMOVALS + key, Removal))}


def undo(store: Store, key: str) -> None:
    if removal := undoable(store).get(key):
        put_item(store, key, removal.item, removal.edits)
        store.remove(_REMOVALS + key)


def _supersede(store: Store, key: str, successor: ShelfItem | None, cause: Cause) -> None:
    if item := item_at(store, key):
        store.write(_REMOVALS + key, Removal(cause=cause, item=item, edits=edits_of(store, key)))
        put_item(store, key, successor)
