"""An open draft: its steps, the open one's controls, and how a pupil will see it."""

from collections.abc import Iterator

from pore.classroom.editing.checks import is_sound
from pore.classroom.editing.drafts import DRAFTS
from pore.classroom.editing.history import history_of
from pore.classroom.editing.piles import own_piles, row_piles
from pore.classroom.editing.plain import list_key, text_at
from pore.content.problems import quoted
from pore.content.question import symbols
from pore.content.steps.strategy import StrategyStep
from pore.engine.errors import PoreError
from pore.screens.kit.actions import Action, OpenDialog
from pore.screens.kit.blocks import Block, Button, Group, Text, group, note

from ..plans.detours import way_back
from .actions import EditCopy, EditDelete, EditMove, EditTravel, EditUse
from .bench import Bench, draft_link
from .dialogs import kind_tiles
from .preview import preview, verdict
from .step_form import language_switch, step_form, text_field
from .wording import first_lack, is_unfinished, kind_name, size_of, title_of

_LISTED = 60  # steps at a time


def draft_page(bench: Bench) -> Group:
    words, index = bench.visit.words, bench.index
    is_unsaved = DRAFTS + bench.key in bench.visit.store.unsaved
    if index is None:
        work = [_heading(bench), group("edit-side", _uses(bench))]
    else:
        form = group("edit-form", _step_head(bench, index), step_form(bench, index))
        side = group("edit-side", verdict(bench, index), preview(bench), _onward(bench, index))
        work = [form, side]
    return group(
        f"page edit {'edit-whole' if index is None else 'edit-one'}",
        _bar(bench),
        note("wrong", "", words("edit.unsaved")) if is_unsaved else None,
        group("edit-columns", _outline(bench), work),
    )


def _bar(bench: Bench) -> Group:
    visit, words = bench.visit, bench.visit.words
    history = history_of(visit.store, bench.key)

    def travel(way: str, steps: object) -> Button:
        action = EditTravel(way == "undo")
        return Button(words(f"edit.{way}"), action, "", "tool rapid", way, disabled=not steps)

    if bench.index is None:
        back = Button(words("edit.drafts"), href=draft_link(visit), style="icon", icon="back")
    else:
        back = Button(words("edit.whole"), href=bench.link(), style="icon", icon="back")
    return group(
        "edit-bar",
        back,
        Text(title_of(words, bench.draft.data), "title"),
        way_back(visit),
        travel("undo", history.earlier),
        travel("redo", history.later),
        Button(words("own.present"), EditUse("present"), "", "quiet edit-wide", "teach"),
    )


def _outline(bench: Bench) -> Group:
    words, count = bench.visit.words, len(bench.steps)
    first = (bench.index or 0) // _LISTED * _LISTED
    last = min(count, first + _LISTED)
    whole = group(
        f"edit-step edit-wide {'edit-current' * (bench.index is None)}",
        Text("", icon="notes"),
        group(
            "edit-name",
            Text(words("edit.whole"), "label"),
            Text(size_of(words, bench.draft.data), "small"),
        ),
        href=bench.link(),
    )
    add = Button(words("edit.add"), OpenDialog("edit-kind"), style="primary", icon="new")
    steps = group(
        "edit-steps",
        Button(words("edit.earlier-steps"), href=bench.link(first - 1)) if first else None,
        (_step_row(bench, index) for index in range(first, last)),
        Button(words("edit.later-steps"), href=bench.link(last)) if last < count else None,
    )
    return group("edit-outline", whole, steps, add if count else None, label=words("edit.steps"))


def _step_row(bench: Bench, index: int) -> Group:
    words, step = bench.visit.words, bench.steps[index]
    made, mark = bench.checked[index], None
    if isinstance(made, PoreError):
        state = "unfinished" if is_unfinished(made) else "impossible"
        mark = Text(words(f"edit.{state}"), f"small edit-{state}", "warning")
    cards = next((p.cards for p in (*own_piles(step), *row_piles(step)) if p.cards), ())
    if isinstance(made, StrategyStep):
        cards = made.start.hands[made.start.to_move or 0]
    said = quoted(text_at(step, "text", words.language).replace("**", ""), 70)
    gist = Text(said or symbols(cards), "small edit-gist")
    return group(
        f"edit-step {'edit-current' * (index == bench.index)}",
        Text(str(index + 1), "label"),
        group("edit-name", Text(kind_name(words, step), "label"), gist, mark),
        href=bench.link(index),
    )


def _heading(bench: Bench) -> Group:
    words = bench.visit.words
    return group(
        "edit-form",
        text_field(bench, "title", words("edit.name")),
        text_field(bench, "summary", words("edit.summary")),
        language_switch(bench),
        Text(words("edit.markup"), "small") if bench.steps else None,
        None if bench.steps else (Text(words("edit.begin"), "heading"), kind_tiles(bench)),
    )


def _uses(bench: Bench) -> Iterator[Block]:
    words, data = bench.visit.words, bench.draft.data
    if is_sound(data):
        yield note("right", words("edit.ready"), words("edit.about-ready"))
    else:
        _, said = first_lack(words, data)
        older = words("edit.older-in-use") * bench.draft.owns_file(bench.visit.store)
        yield note("tip", words("edit.unfinished"), said, older)
    if not bench.steps:
        return
    yield group(
        "edit-uses",
        Button(words("own.present"), EditUse("present"), icon="teach"),
        Button(words("own.share"), EditUse("share"), icon="qr"),
        Button(words("live.open"), EditUse("live"), icon="people")
        if bench.visit.site.has_rooms
        else None,
        Button(words("own.print"), EditUse("print"), icon="print")
        if list_key(data) == "puzzles"
        else None,
        Button(words("edit.download"), EditUse("download"), icon="download"),
    )
    yield Text(words("edit.where"), "small")


def _step_head(bench: Bench, index: int) -> Group:
    words, part, last = bench.visit.words, bench.part_id, len(bench.steps) - 1

    def tool(name: str, icon: str, action: Action, *, is_idle: bool = False) -> Button:
        return Button(words(f"edit.tool.{name}"), action, "", "tool", icon, disabled=is_idle)

    return group(
        "edit-step-head",
        Text(f"{index + 1}. {kind_name(words, bench.part)}", "heading"),
        group(
            "edit-tools",
            tool("up", "heads", EditMove(part, index - 1), is_idle=index == 0),
            tool("down", "down", EditMove(part, index + 1), is_idle=index == last),
            tool("copy", "copy", EditCopy(part)),
            tool("delete", "trash", EditDelete(part)),
        ),
    )


def _onward(bench: Bench, index: int) -> Group:
    """On a phone, the list of steps is a screen of its own."""
    words, is_last = bench.visit.words, index == len(bench.steps) - 1
    return group(
        "edit-uses edit-narrow",
        Button(words("edit.whole"), href=bench.link(), icon="menu"),
        None if is_last else Button(words("edit.next"), href=bench.link(index + 1), icon="forward"),
        Button(words("edit.add"), OpenDialog("edit-kind"), style="primary", icon="new"),
    )
