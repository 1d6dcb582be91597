"""The teacher's drafts, and the ways to start one."""

from collections.abc import Iterator
from typing import Literal

from pore.classroom import own_files
from pore.classroom.editing import drafts
from pore.classroom.editing.checks import is_sound
from pore.classroom.editing.plain import from_yaml, with_text
from pore.classroom.editing.sources import begin_blank, begin_copy
from pore.content.problems import FileError
from pore.engine.errors import PoreError
from pore.screens.kit.actions import MAX_UPLOAD_BYTES, Action, OpenDialog, OpenFile
from pore.screens.kit.blocks import Button, Group, Text, Upload, group, note
from pore.screens.kit.effects import Effects, Goto, Notice
from pore.screens.visit import Dialog, Visit

from ..overview import tool_heading
from .bench import draft_link
from .wording import size_of, title_of, told

Sort = Literal["steps", "puzzles"]


class DraftNew(Action):
    sort: Sort


class DraftCopy(Action):
    sort: Sort
    name: str


class DraftOwn(Action):
    name: str


class DraftDiscard(Action):
    key: str


class DraftRestore(Action):
    key: str


def draw(visit: Visit) -> Group:
    words, rows = visit.words, list(_rows(visit))

    def start(name: str, icon: str, action: Action) -> Group:
        title = Text(words(f"edit.start.{name}.name"), "tile-title", icon)
        about = Text(words(f"edit.start.{name}.about"), "small")
        return group("edit-tile edit-start", title, about, action=action)

    return group(
        "page edit-shelf",
        tool_heading(visit, words("teach.edit.title"), words("edit.lead")),
        note("tip", "", words("edit.no-draft")) if visit.param("draft") else None,
        group(
            "edit-tiles",
            start("steps", "learn", DraftNew("steps")),
            start("puzzles", "puzzles", DraftNew("puzzles")),
            start("copy", "notes", OpenDialog("edit-source")),
        ),
        group(
            "tags",
            Upload(words("edit.upload"), OpenFile()),
            Button(words("edit.files"), href=visit.link("teach", view="own")),
        ),
        Text(words("edit.drafts"), "heading") if rows else None,
        group("edit-drafts", rows),
        Text(words("edit.where"), "small"),
    )


def _rows(visit: Visit) -> Iterator[Group]:
    words, kept = visit.words, drafts.drafts(visit.store)
    every = drafts.drafts(visit.store, drafts.REMOVED) | kept
    for key, draft in sorted(every.items(), key=lambda item: -item[1].order):
        title = title_of(words, draft.data)
        if key not in kept:
            said = words.phrase("edit.reverted" if draft.original else "own.removed", name=title)
            undo = Button(words("own.undo"), DraftRestore(key), "", "quiet primary", "undo")
            yield group("note plain own-removed", Text(said), undo)
            continue
        state = words("edit.ready" if is_sound(draft.data) else "edit.unfinished")
        about = Text(f"{size_of(words, draft.data)} · {state}", "small")
        yield group(
            "edit-draft",
            group("edit-name", Text(title, "label"), about, href=draft_link(visit, key)),
            Button(words("edit.discard", name=title), DraftDiscard(key), "", "icon", "trash"),
        )


def sources(visit: Visit) -> Dialog:
    words, library = visit.words, visit.site.library
    files = own_files.own_files(visit.store).items()
    shelves: dict[str, list[tuple[str, Action]]] = {
        "own": [(visit.say(f.content.title), DraftOwn(name)) for name, f in files if f.content],
        "steps": [(visit.say(c.title), DraftCopy("steps", c.id)) for c in library.all_lessons],
        "puzzles": [(visit.say(c.title), DraftCopy("puzzles", c.id)) for c in library.puzzle_sets],
    }
    parts = (
        group(
            "field",
            Text(words(f"edit.sources.{name}"), "subheading"),
            group("edit-sources", (Button(title, tap, style="quiet") for title, tap in each)),
        )
        for name, each in shelves.items()
        if each
    )
    return Dialog.of(words("edit.start.copy.name"), parts)


def begin_untitled(visit: Visit, sort: Sort) -> str:
    words = visit.words
    heading = with_text({}, "title", words.language, words(f"edit.untitled.{sort}"))
    return begin_blank(visit.store, sort, heading["title"])


def open_own_file(visit: Visit, name: str) -> Effects:
    store = visit.store
    try:
        key = drafts.key_of_file(store, name)
        key = key or drafts.begin_in_place(store, from_yaml(own_files.raw_file(store, name)), name)
    except PoreError as error:
        return [_refusal(visit, name, error)]
    return [Goto(draft_link(visit, key))]


def act(visit: Visit, action: Action) -> Effects:
    store, key = visit.store, None
    match action:
        case DraftNew(sort):
            key = begin_untitled(visit, sort)
        case DraftCopy(sort, name):
            key = begin_copy(store, visit.site.library, sort, name)
        case DraftOwn(name) if name in own_files.own_files(store):
            return open_own_file(visit, name)
        case OpenFile(name, content):
            return _upload(visit, own_files.file_name(name), content)
        case DraftDiscard(name) if draft := drafts.drafts(store).get(name):
            drafts.discard(store, name, draft)
        case DraftRestore(name) if draft := drafts.drafts(store, drafts.REMOVED).get(name):
            drafts.restore(store, name, draft)
    return [Goto(draft_link(visit, key))] if key else ()


def _upload(visit: Visit, name: str, content: bytes | None) -> Effects:
    try:
        if content is None:
            raise PoreError("too-large", most=MAX_UPLOAD_BYTES // 1_000_000)
        return [Goto(draft_link(visit, drafts.begin(visit.store, from_yaml(content), name)))]
    except PoreError as error:
        return [_refusal(visit, name, error)]


def _refusal(visit: Visit, name: str, error: PoreError) -> Notice:
    words, line = visit.words, error.line if isinstance(error, FileError) else None
    place = f"{words('own.line', line=line)}: " if line else ""
    return Notice("wrong", (words.phrase("edit.not-opened", name=name), place + told(words, error)))
