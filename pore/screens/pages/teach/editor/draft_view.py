"""An open draft: its steps, the open one's controls, and how a pupil will see it."""

from collections.abc import Iterator

from pore.classroom.editing.file_data import text_at
from pore.classroom.editing.piles import own_piles, row_piles
from pore.classroom.shelf.history import history_of
from pore.classroom.shelf.items import is_unsaved
from pore.content.problems import quoted
from pore.content.question import symbols
from pore.content.steps.strategy import StrategyStep
from pore.engine.errors import PoreError
from pore.screens.kit.actions import Action, OpenDialog
from pore.screens.kit.blocks import Block, Button, Group, Text, group, note
from pore.screens.kit.departures import back_button

from .actions import EditCopy, EditDelete, EditMove, EditRedo, EditUndo, EditUse
from .dialogs import kind_tiles
from .editing import Editing, draft_link
from .preview import preview, verdict
from .step_form import language_switch, step_form, text_field
from .wording import first_lack, is_unfinished, kind_name, size_of, title_of

_LISTED = 60  # steps at a time


def draft_page(editing: Editing) -> Group:
    words, index = editing.visit.words, editing.index
    if index is None:
        work = [_heading(editing), group("edit-side", _uses(editing))]
    else:
        form = group("edit-form", _step_head(editing, index), step_form(editing, index))
        side = group(
            "edit-side", verdict(editing, index), preview(editing), _onward(editing, index)
        )
        work = [form, side]
    return group(
        f"page edit {'edit-whole' if index is None else 'edit-one'}",
        _bar(editing),
        note("wrong", "", words("edit.unsaved"))
        if is_unsaved(editing.store, editing.draft.key)
        else None,
        group("edit-columns", _outline(editing), work),
    )


def _bar(editing: Editing) -> Group:
    visit, words = editing.visit, editing.visit.words
    history = history_of(visit.store, editing.draft.key)

    def tool(name: str, action: Action, *, is_idle: bool) -> Button:
        return Button(words(f"edit.{name}"), action, "", "tool rapid", name, disabled=is_idle)

    if editing.index is None:
        back = Button(words("edit.drafts"), href=draft_link(visit), style="icon", icon="back")
    else:
        back = Button(words("edit.whole"), href=editing.link(), style="icon", icon="back")
    return group(
        "edit-bar",
        back,
        Text(title_of(words, editing.draft.data), "title"),
        back_button(visit),
        tool("undo", EditUndo(), is_idle=not history.done),
        tool("redo", EditRedo(), is_idle=not history.undone),
        Button(words("own.present"), EditUse("present"), "", "quiet edit-wide", "teach"),
    )


def _outline(editing: Editing) -> Group:
    words, count = editing.visit.words, len(editing.steps)
    first = (editing.index or 0) // _LISTED * _LISTED
    last = min(count, first + _LISTED)
    whole = group(
        "edit-step edit-wide edit-current" if editing.index is None else "edit-step edit-wide",
        Text("", icon="notes"),
        group(
            "edit-name",
            Text(words("edit.whole"), "label"),
            Text(size_of(words, count, is_lesson=editing.draft.sort == "steps"), "small"),
        ),
        href=editing.link(),
    )
    add = Button(words("edit.add"), OpenDialog("edit-kind"), style="primary", icon="new")
    steps = group(
        "edit-steps",
        Button(words("edit.earlier-steps"), href=editing.link(first - 1)) if first else None,
        (_step_row(editing, index) for index in range(first, last)),
        Button(words("edit.later-steps"), href=editing.link(last)) if last < count else None,
    )
    return group("edit-outline", whole, steps, add if count else None, label=words("edit.steps"))


def _step_row(editing: Editing, index: int) -> Group:
    words, step = editing.visit.words, editing.steps[index]
    made, mark = editing.checked[index], None
    if isinstance(made, PoreError):
        state = "unfinished" if is_unfinished(made) else "impossible"
        mark = Text(words(f"edit.{state}"), f"small edit-{state}", "warning")
    cards = next((p.cards for p in (*own_piles(step), *row_piles(step)) if p.cards), ())
    if isinstance(made, StrategyStep):
        cards = made.start.hands[made.start.to_move or 0]
    said = quoted(text_at(step, "text", words.language).replace("**", ""), 70)
    gist = Text(said or symbols(cards), "small edit-gist")
    return group(
        "edit-step edit-current" if index == editing.index else "edit-step",
        Text(str(index + 1), "label"),
        group("edit-name", Text(kind_name(words, step), "label"), gist, mark),
        href=editing.link(index),
    )


def _heading(editing: Editing) -> Group:
    words = editing.visit.words
    return group(
        "edit-form",
        text_field(editing, "title", words("edit.name")),
        text_field(editing, "summary", words("edit.summary")),
        language_switch(editing),
        Text(words("edit.markup"), "small") if editing.steps else None,
        None if editing.steps else (Text(words("edit.begin"), "heading"), kind_tiles(editing)),
    )


def _uses(editing: Editing) -> Iterator[Block]:
    words, draft = editing.visit.words, editing.draft
    if draft.is_ready:
        yield note("right", words("edit.ready"), words("edit.about-ready"))
    else:
        _, said = first_lack(words, draft)
        older = words("edit.older-in-use") if draft.content() else ""
        yield note("tip", words("edit.unfinished"), said, older)
    if not editing.steps:
        return
    yield group(
        "edit-uses",
        Button(words("own.present"), EditUse("present"), icon="teach"),
        Button(words("own.share"), EditUse("share"), icon="qr"),
        Button(words("live.open"), EditUse("live"), icon="people")
        if editing.visit.site.has_rooms
        else None,
        Button(words("own.print"), EditUse("print"), icon="print"),
        Button(words("edit.download"), EditUse("download"), icon="download"),
    )
    yield Text(words("edit.where-copied" if editing.visit.is_copied else "edit.where"), "small")


def _step_head(editing: Editing, index: int) -> Group:
    words, part, last = editing.visit.words, editing.part_id, len(editing.steps) - 1

    def tool(name: str, icon: str, action: Action, *, is_idle: bool = False) -> Button:
        return Button(words(f"edit.tool.{name}"), action, "", "tool", icon, disabled=is_idle)

    return group(
        "edit-step-head",
        Text(f"{index + 1}. {kind_name(words, editing.part)}", "heading"),
        group(
            "edit-tools",
            tool("up", "heads", EditMove(part, index - 1), is_idle=index == 0),
            tool("down", "down", EditMove(part, index + 1), is_idle=index == last),
            tool("copy", "copy", EditCopy(part)),
            tool("delete", "trash", EditDelete(part)),
        ),
    )


def _onward(editing: Editing, index: int) -> Group:
    """Draws a phone's ways on from a step, since its list of steps is a screen of its own."""
    words, is_last = editing.visit.words, index == len(editing.steps) - 1
    return group(
        "edit-uses edit-narrow",
        Button(words("edit.whole"), href=editing.link(), icon="menu"),
        None
        if is_last
        else Button(words("edit.next"), href=editing.link(index + 1), icon="forward"),
        Button(words("edit.add"), OpenDialog("edit-kind"), style="primary", icon="new"),
    )
