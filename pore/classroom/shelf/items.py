"""What is on the shelf: one record for each lesson or puzzle set, whether uploaded or made here.

A step that has been edited is stored beside its record until the steps are next rearranged, so
that a keystroke writes one step and not the whole draft.
"""

import json
import secrets
from contextlib import suppress
from functools import cached_property
from itertools import count
from pathlib import Path
from weakref import WeakValueDictionary

from pydantic import Field

from pore.content.checking import ContentFile, check_file
from pore.content.document import MAX_BYTES, MAX_CHARACTERS
from pore.engine.errors import PoreError
from pore.storage.packing import pack, unpack
from pore.storage.store import Record, Store

from ..editing.file_data import MAX_STEPS_IN_ALL, Data, has_steps, list_key, steps_of, with_steps
from ..editing.parts import HEADING, DraftPart
from . import EDITS, SHELF

LATEST_KEY = "shelf-latest"

MAX_ITEMS = 100
MAX_SIZE = MAX_CHARACTERS  # bytes in all files and drafts, unpacked
MAX_PACKED = 1_000_000  # characters, of the 2.5 to 5 million that a browser allows a site
MAX_NAME = 100

# Sessions share the checked files that any of them still holds. A teacher's every tab would
# otherwise check the whole shelf again, and keep a copy for the garbage collector to look through.
_CHECKED: WeakValueDictionary[tuple[str, str], ContentFile] = WeakValueDictionary()


class ShelfItem(Record):
    file: str = Field(max_length=MAX_NAME + 10)  # Its name gives the id, unless it states one.
    place: int  # An id that two items want goes to the one that came first.
    # The exact bytes are kept, so that they can be downloaded or read better by a later release.
    uploaded: str = Field("", max_length=MAX_PACKED)
    draft: str = Field("", max_length=MAX_PACKED)  # JSON. Once there is one, it is what counts.
    is_bilingual: bool = False  # The editor then has a field for each language.

    @property
    def raw_upload(self) -> bytes:
        """Gives the uploaded file, which is empty if there is none or it is damaged."""
        with suppress(ValueError):
            return unpack(self.uploaded, MAX_BYTES + 1)
        return b""

    @cached_property
    def checked_upload(self) -> ContentFile:
        key = (self.file, self.uploaded)
        if (checked := _CHECKED.get(key)) is None:
            checked = _CHECKED[key] = check_file(Path(self.file), self.raw_upload, MAX_STEPS_IN_ALL)
        return checked

    @cached_property
    def size(self) -> int:
        return len(self._raw_draft() if self.draft else self.raw_upload)

    @cached_property
    def parts(self) -> dict[str, DraftPart]:
        """Gives the draft's heading and then its steps, by id. A damaged draft has no parts."""
        try:
            data = json.loads(self._raw_draft())
        except (ValueError, RecursionError):
            return {}
        if not isinstance(data, dict) or not has_steps(data):
            return {}
        steps = {str(step.get("id")): step for step in steps_of(data)}
        parts = {HEADING: with_steps(data, []), **steps}
        return {name: DraftPart(sort=list_key(data), data=part) for name, part in parts.items()}

    def changed(self, **fields: object) -> "ShelfItem":
        """Gives a changed copy. Unlike `model_copy`, it leaves the cached properties behind."""
        return ShelfItem.model_validate(self.model_dump() | fields)

    def _raw_draft(self) -> bytes:
        with suppress(ValueError):
            return unpack(self.draft, 2 * MAX_SIZE)
        return b""


class LatestItem(Record):
    """Names the draft that was worked on last."""

    key: str


def items_on(store: Store) -> dict[str, ShelfItem]:
    """Gives the items by key, in the order in which they were added."""
    keys = [key.removeprefix(SHELF) for key in store.entries if key.startswith(SHELF)]
    found = [(key, item) for key in sorted(keys) if (item := item_at(store, key))]
    return dict(sorted(found, key=lambda pair: pair[1].place))


def item_at(store: Store, key: str) -> ShelfItem | None:
    return store.read(SHELF + key, ShelfItem)


def keys_by_recency(store: Store) -> list[str]:
    """Gives the key of the item that was worked on last, and then the others, newest first."""
    latest = store.read(LATEST_KEY, LatestItem) or LatestItem(key="")
    items = items_on(store)
    return sorted(items, key=lambda key: (key != latest.key, -items[key].place))


def edit_key(key: str, part_id: str) -> str:
    return f"{EDITS}{key}/{part_id}"


def edits_of(store: Store, key: str) -> dict[str, DraftPart]:
    """Gives the parts that have changed since the item's record was written, by id."""
    prefix = edit_key(key, "")
    names = [each.removeprefix(prefix) for each in store.entries if each.startswith(prefix)]
    return {name: part for name in names if (part := store.read(prefix + name, DraftPart))}


def is_unsaved(store: Store, key: str) -> bool:
    return any(each == SHELF + key or each.startswith(edit_key(key, "")) for each in store.unsaved)


def put_item(
    store: Store, key: str, item: ShelfItem | None, edits: dict[str, DraftPart] | None = None
) -> None:
    """Replaces all that is stored of an item. None takes it off the shelf."""
    edits = edits or {}
    if item is None:
        store.remove(SHELF + key)
    else:
        store.write(SHELF + key, item)
    for part_id in edits_of(store, key).keys() - edits.keys():
        store.remove(edit_key(key, part_id))
    for part_id, part in edits.items():
        store.write(edit_key(key, part_id), part)


def new_item(store: Store, name: str, *, uploaded: str = "", draft: str = "") -> ShelfItem:
    """Makes an item that comes last and has a name of its own. Raises a PoreError if full."""
    others = items_on(store).values()
    if len(others) >= MAX_ITEMS:
        raise no_room()
    taken, free, numbers = {each.file for each in others}, name, count(2)
    while free in taken:
        free = f"{Path(name).stem[: MAX_NAME - 10]}-{next(numbers)}.yaml"
    place = max((each.place for each in others), default=0) + 1
    return ShelfItem(file=free, place=place, uploaded=uploaded, draft=draft)


def new_key() -> str:
    return secrets.token_hex(4)


def packed_draft(data: Data) -> str:
    """Raises a PoreError if it is too large to store."""
    text = json.dumps(data, ensure_ascii=False)
    if len(packed := pack(text.encode(errors="ignore"))) > MAX_PACKED:
        raise PoreError("too-large", most=MAX_PACKED // 1_000_000)
    return packed


def no_room() -> PoreError:
    megabytes = MAX_SIZE // 1_000_000
    return PoreError("no-room", files=MAX_ITEMS, megabytes=megabytes, items=MAX_STEPS_IN_ALL)
