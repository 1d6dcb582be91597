"""Adding a file's shelf to the browser's. Of an item that differs, both versions are kept."""

from collections.abc import Mapping

from pore.classroom.editing.parts import DraftPart
from pore.classroom.shelf import SHELF
from pore.classroom.shelf.items import (
    MAX_ITEMS,
    ShelfItem,
    edits_of,
    item_at,
    items_on,
    new_item,
    new_key,
    put_item,
)
from pore.storage.store import Record, Store
from pore.training.progress.file import ProgressFileError


def kind_on_shelf(key: str) -> type[Record]:
    return ShelfItem if key.startswith(SHELF) else DraftPart


def bring_shelf(store: Store, records: Mapping[str, Record]) -> None:
    """Raises ProgressFileError, before any change, if the items do not all fit."""
    imported = Store()
    for key, record in records.items():
        if isinstance(record, ShelfItem | DraftPart):
            imported.write(key, record)
    own = [_contents(store, key, item) for key, item in items_on(store).items()]
    items = items_on(imported).items()
    new = {key: item for key, item in items if _contents(imported, key, item) not in own}
    if len(own) + len(new) > MAX_ITEMS:
        raise ProgressFileError("full-shelf", most=MAX_ITEMS)
    for key, item in new.items():
        last = new_item(store, item.file)
        placed = item.changed(file=last.file, place=last.place) if own else item
        put_item(store, new_key() if item_at(store, key) else key, placed, edits_of(imported, key))


def _contents(store: Store, key: str, item: ShelfItem) -> object:
    edits = {name: part.data for name, part in edits_of(store, key).items()}
    return item.uploaded, item.draft, edits
