"""One lesson or puzzle set on the shelf, with what can be done with it."""

from collections.abc import Iterator
from itertools import islice

from pore.classroom.shelf.contents import addition_of, length_of
from pore.classroom.shelf.drafts import draft_at
from pore.classroom.shelf.items import ShelfItem, is_unsaved
from pore.content.checking import ContentFile
from pore.content.lessons import Lesson
from pore.content.library import Addition
from pore.content.problems import quoted
from pore.language.words import Words
from pore.screens.kit.blocks import Button, Group, Text, Upload, group, note
from pore.screens.kit.departures import presenting
from pore.screens.visit import Visit

from ..editor.editing import draft_link
from ..editor.wording import size_of, title_of
from . import shelf_actions as do
from .mistakes import left_out

_MOST_RENAMES_SHOWN = 4


def item_box(visit: Visit, key: str, item: ShelfItem, file: ContentFile) -> Group:
    words, addition = visit.words, addition_of(visit.library, key, item)
    if file.problems:
        head = left_out(words, item.file, file.problems, words("own.mend"))
    elif addition and not item.draft:
        head = _file_head(visit, addition)
    else:
        head = _draft_head(visit, key, item)
    unsaved = note("wrong", words.phrase("own.unsaved", name=item.file), words("own.make-room"))
    return group(
        "own-file",
        head,
        unsaved if is_unsaved(visit.store, key) else None,
        _renamed(words, addition) if addition and not item.draft else None,
        _uses(visit, addition) if addition else None,
        group("own-tools", _tools(words, key, item)),
        label=item.file,
    )


def served_box(visit: Visit, addition: Addition) -> Group:
    head, renamed = _file_head(visit, addition), _renamed(visit.words, addition)
    name = quoted(addition.path.name, 100)
    return group("own-file", head, renamed, _uses(visit, addition), label=name)


def _file_head(visit: Visit, addition: Addition) -> Group:
    content = addition.content
    size = size_of(visit.words, length_of(content), is_lesson=isinstance(content, Lesson))
    about = Text(f"{size} · {quoted(addition.path.name, 100)}", "small")
    return group("", Text(visit.say(content.title), "subheading"), about)


def _draft_head(visit: Visit, key: str, item: ShelfItem) -> Group:
    words, draft = visit.words, draft_at(visit.store, key)
    assert draft is not None  # Without one, the item would have been checked as an upload.
    size = size_of(words, len(draft.step_ids), is_lesson=draft.sort == "steps")
    state = words("edit.ready" if draft.is_ready else "edit.unfinished")
    about = [size, state, item.file] if item.uploaded else [size, state]
    title = Text(title_of(words, draft.data), "subheading")
    return group("edit-name", title, Text(" · ".join(about), "small"), href=draft_link(visit, key))


def _uses(visit: Visit, addition: Addition) -> Group:
    words, content = visit.words, addition.content
    if isinstance(content, Lesson):
        page, which = "learn", {"lesson": content.id}
    else:
        page, which = "puzzles", {"theme": content.id}
    present = presenting(visit, **which).button(words("own.present"), style="quiet")
    hrefs = {view: visit.link("teach", view=view, **which) for view in ("share", "print")}
    links = (Button(words(f"own.{view}"), href=href, style="quiet") for view, href in hrefs.items())
    opening = Button(words("own.open"), href=visit.link(page, **which), style="quiet primary")
    return group("own-links", opening, present, links)


def _tools(words: Words, key: str, item: ShelfItem) -> Iterator[Button | Upload]:
    yield Button(words("edit.open"), do.EditFile(key), style="quiet", icon="notes")
    yield Button(words("own.download"), do.DownloadFile(key), style="quiet", icon="download")
    yield Upload(words("own.replace"), do.ReplaceFile(key))
    yield Button(words("own.remove"), do.RemoveFile(key), style="quiet", icon="trash")
    if item.uploaded and item.draft:
        yield Button(words("own.revert"), do.RevertFile(key), style="quiet", icon="undo")


def _renamed(words: Words, addition: Addition) -> Text | None:
    shown = islice(addition.renamed.items(), _MOST_RENAMES_SHOWN)
    changes = [f"{old} → {new}" for old, new in shown]
    if len(addition.renamed) > len(changes):
        changes.append("…")
    return Text(words("own.renamed", changes=", ".join(changes)), "small") if changes else None
