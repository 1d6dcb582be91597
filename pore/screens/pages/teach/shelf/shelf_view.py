"""The shelf: the ways to add to it, and the one list of what is on it."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from pore.classroom.editing.parts import HEADING
from pore.classroom.shelf.contents import addition_of, checked_files
from pore.classroom.shelf.items import items_on
from pore.classroom.shelf.removals import Removal, undoable
from pore.content.problems import quoted
from pore.language.words import Words
from pore.screens.kit.actions import Action, OpenDialog, OpenFile
from pore.screens.kit.blocks import Button, Group, Text, Upload, group, note
from pore.screens.visit import Dialog, Visit

from ..editor.wording import title_of
from ..overview import tool_heading
from .file_guide import file_guide
from .item_view import item_box, served_box
from .mistakes import left_out, upload_report
from .shelf_actions import CopyFile, DraftCopy, DraftNew, RestoreFile


def draw(visit: Visit) -> Group:
    words = visit.words
    starts = group(
        "edit-tiles",
        _start(words, "steps", "learn", DraftNew("steps")),
        _start(words, "puzzles", "puzzles", DraftNew("puzzles")),
        _start(words, "copy", "notes", OpenDialog("edit-source")),
    )
    upload = Upload(words("own.upload"), OpenFile())
    return group(
        "page own",
        tool_heading(visit, words("teach.edit.title"), words("edit.lead")),
        note("tip", "", words("edit.no-draft")) if visit.param("draft") else None,
        starts,
        group(
            "own-drop",
            upload,
            Text(words("edit.where-copied" if visit.is_copied else "edit.where"), "small"),
        ),
        upload_report(visit),
        _section(words("own.here"), list(_items(visit))),
        _section(words("own.served"), list(_served(visit))),
        file_guide(visit),
    )


def _start(words: Words, name: str, icon: str, action: Action) -> Group:
    title = Text(words(f"edit.start.{name}.name"), "tile-title", icon)
    about = Text(words(f"edit.start.{name}.about"), "small")
    return group("edit-tile edit-start", title, about, action=action)


def _section(heading: str, boxes: Sequence[Group]) -> Group | None:
    if not boxes:
        return None
    return group("own-column", Text(heading, "heading"), group("own-columns", boxes))


def _items(visit: Visit) -> Iterator[Group]:
    """Yields the items, newest first. An offer to undo stands where its item stood."""
    items, files = items_on(visit.store), checked_files(visit.store)
    removals = undoable(visit.store)
    every = {key: removal.item for key, removal in removals.items()} | items
    for key in sorted(every, key=lambda key: -every[key].place):
        yield group(
            "own-column",
            _undo_offer(visit.words, key, removals[key]) if key in removals else None,
            item_box(visit, key, items[key], files[key]) if key in items else None,
        )


def _undo_offer(words: Words, key: str, removal: Removal) -> Group:
    heading = (removal.item.parts | removal.edits).get(HEADING)
    name = title_of(words, heading.data) if heading else removal.item.file
    undo = Button(words("own.undo"), RestoreFile(key), style="quiet primary", icon="undo")
    said = Text(words.phrase(f"own.{removal.cause}", name=name))
    return group("feedback own-report", group("note plain own-removed", said, undo))


def _served(visit: Visit) -> Iterator[Group]:
    """Only files' names are shown: every pupil can open this page."""
    words, library = visit.words, visit.site.library
    for path, problems in groupby(library.problems, key=lambda problem: problem.path):
        yield left_out(words, quoted(path.name), tuple(problems), words("own.mend-served"))
    for addition in library.additions:
        yield served_box(visit, addition)


def sources(visit: Visit) -> Dialog:
    """Lists what a new draft can be a copy of."""
    words, library = visit.words, visit.site.library
    own = {key: addition_of(visit.library, key, it) for key, it in items_on(visit.store).items()}
    offers: dict[str, list[tuple[str, Action]]] = {
        "own": [(visit.say(it.content.title), CopyFile(key)) for key, it in own.items() if it],
        "steps": [(visit.say(c.title), DraftCopy("steps", c.id)) for c in library.all_lessons],
        "puzzles": [(visit.say(c.title), DraftCopy("puzzles", c.id)) for c in library.puzzle_sets],
    }
    parts = (
        group(
            "field",
            Text(words(f"edit.sources.{name}"), "subheading"),
            group("edit-sources", (Button(title, tap, style="quiet") for title, tap in each)),
        )
        for name, each in offers.items()
        if each
    )
    return Dialog.of(words("edit.start.copy.name"), parts)
