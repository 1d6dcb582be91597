"""Uploading a file, and the report on what became of it. An upload never overwrites unasked."""

from contextlib import suppress
from pathlib import Path

from pydantic import Field

from pore.content.document import MAX_BYTES
from pore.content.problems import Problem, quoted
from pore.engine.errors import PoreError
from pore.language.words import LANGUAGES, Language, words_in
from pore.storage.packing import pack, unpack
from pore.storage.store import TAB, Record, Store

from ..editing.file_data import MAX_STEPS_IN_ALL, from_yaml
from . import removals
from .contents import checked_files, length_of
from .items import (
    MAX_NAME,
    MAX_PACKED,
    MAX_SIZE,
    ShelfItem,
    item_at,
    items_on,
    new_item,
    new_key,
    no_room,
    put_item,
)
from .starting import begin

REPORT_KEY = TAB + "upload-report"
MOST_LISTED = 100


class ListedMistake(Record):
    line: int | None
    message: dict[Language, str]


class UploadReport(Record):
    name: str
    key: str = ""  # of the item that holds the file; empty if it was refused
    namesake: str = ""  # the key of an earlier item with the same name, which it may replace
    mistakes: tuple[ListedMistake, ...] = Field((), max_length=MOST_LISTED)
    unlisted: int = 0
    mendable: str = ""  # a refused file, packed, if the editor can open it


def upload(store: Store, filename: str, raw: bytes | None) -> None:
    """Adds a file to the shelf and keeps a report. `raw` is None if it was too large to send."""
    name = quoted(filename.replace("\\", "/").rpartition("/")[2][-MAX_NAME:], MAX_NAME).strip()
    store.write(REPORT_KEY, _added(store, name or "-", raw))


def upload_in_place(store: Store, key: str, raw: bytes | None) -> UploadReport | None:
    """Replaces an item's file but keeps its name and id. Returns a report if it is refused."""
    store.remove(REPORT_KEY)
    if (item := item_at(store, key)) is None:
        return None
    try:
        successor = item.changed(uploaded=_packed(raw), draft="")
        problems = successor.checked_upload.problems
        if not problems:
            _check_room(store, successor, without=key)
    except PoreError as error:
        problems = (Problem(Path(item.file), None, error),)
    if not problems:
        removals.replace(store, key, successor)
        return None
    store.write(REPORT_KEY, report := _refusal(item.file, raw, problems))
    return report


def replace_namesake(store: Store) -> None:
    """The last upload takes the place of the earlier item of its name."""
    report = store.read(REPORT_KEY, UploadReport)
    if report and (added := item_at(store, report.key)) and not added.draft:
        if earlier := item_at(store, report.namesake):
            put_item(store, report.key, None)
            successor = earlier.changed(uploaded=added.uploaded, draft="")
            removals.replace(store, report.namesake, successor)
        store.remove(REPORT_KEY)


def mend_refused(store: Store) -> str | None:
    """Turns the refused upload into a draft, with its mistakes. Raises a PoreError."""
    report = store.read(REPORT_KEY, UploadReport)
    if report is None or not report.mendable:
        return None
    key = begin(store, from_yaml(unpack(report.mendable, MAX_BYTES)), report.name)
    store.remove(REPORT_KEY)
    return key


def listed_mistakes(problems: tuple[Problem, ...]) -> tuple[ListedMistake, ...]:
    return tuple(
        ListedMistake(line=each.line, message={to: each.tell(words_in(to)) for to in LANGUAGES})
        for each in problems[:MOST_LISTED]
    )


def _added(store: Store, name: str, raw: bytes | None) -> UploadReport:
    items = items_on(store)
    namesake = next((key for key, item in items.items() if item.file == name), "")
    if namesake and not items[namesake].draft and items[namesake].raw_upload == raw:
        return UploadReport(name=name, key=namesake)
    try:
        item = new_item(store, name, uploaded=_packed(raw))
        if problems := item.checked_upload.problems:
            return _refusal(name, raw, problems)
        _check_room(store, item)
    except PoreError as error:
        return _refusal(name, None, (Problem(Path(name), None, error),))
    put_item(store, key := new_key(), item)
    return UploadReport(name=name, key=key, namesake=namesake)


def _packed(raw: bytes | None) -> str:
    if raw is None:
        raise PoreError("too-large", most=MAX_BYTES // 1_000_000)
    if len(packed := pack(raw)) > MAX_PACKED:
        raise no_room()
    return packed


def _check_room(store: Store, item: ShelfItem, without: str = "") -> None:
    items = [item, *(each for key, each in items_on(store).items() if key != without)]
    others = (file for key, file in checked_files(store).items() if key != without)
    steps = sum(length_of(file.content) for file in (item.checked_upload, *others))
    packed = sum(len(each.uploaded) for each in items)
    if packed > MAX_PACKED or steps > MAX_STEPS_IN_ALL or sum(i.size for i in items) > MAX_SIZE:
        raise no_room()


def _refusal(name: str, raw: bytes | None, problems: tuple[Problem, ...]) -> UploadReport:
    mendable = ""
    with suppress(PoreError):
        from_yaml(raw or b"")
        mendable = _packed(raw)
    mistakes, unlisted = listed_mistakes(problems), len(problems[MOST_LISTED:])
    return UploadReport(name=name, mistakes=mistakes, unlisted=unlisted, mendable=mendable)
