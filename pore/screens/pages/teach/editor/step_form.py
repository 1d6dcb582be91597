"""The controls of one step."""

from collections.abc import Iterator
from typing import Literal

from pore.classroom.editing.file_data import is_on, list_at, texts_at, value_at, word_at
from pore.classroom.editing.piles import Pile, own_piles, row_piles
from pore.classroom.editing.step_edits import MOST_FIGURE, SWITCHES
from pore.classroom.editing.steps import figures_asked, kind_of
from pore.content.loose_spelling import folded
from pore.content.steps.sort import GROUPS
from pore.engine.errors import PoreError
from pore.engine.rulebook import HOUSE_RULES
from pore.language.words import LANGUAGES, words_in
from pore.screens.kit.actions import OpenDialog
from pore.screens.kit.blocks import Block, Button, Group, Text, Writing, group, note
from pore.screens.kit.controls import switch

from . import actions as do
from .editing import Editing
from .pile_view import pile_box
from .wording import choices_for

_SCRIPTED = ("deal", "force", "best", "procedure")
_WITH_HOUSE_RULES = ("winner", "explain", "play", "allowed", "count")
_OPTIONS: tuple[Literal[0, 1, 2, 3], ...] = (0, 1, 2, 3)
_SIDES: tuple[Literal[0, 1, 2], ...] = (0, 1, 2)


def text_field(editing: Editing, path: str, label: str, placeholder: str = "") -> Group:
    texts = texts_at(editing.part, path)
    languages = LANGUAGES if editing.draft.item.is_bilingual else tuple(texts)
    boxes = []
    for language in languages or (editing.visit.words.language,):
        tag = words_in(language)("language") if len(languages) > 1 else ""
        writing = Writing(
            f"{label} ({tag})" if tag else label,
            do.EditText(editing.part_id, path, language, editing.draft.key),
            texts.get(language, ""),
            placeholder,
        )
        boxes.append(group("edit-writing", writing, Text(tag, "small") if tag else None))
    return group("field", Text(label, "label"), boxes)


def language_switch(editing: Editing) -> Button:
    is_both, label = editing.draft.item.is_bilingual, editing.visit.words("edit.bilingual")
    return switch(label, do.EditBilingual(not is_both), is_both)


def step_form(editing: Editing, index: int) -> Iterator[Block | None]:
    words, step, kind = editing.visit.words, editing.part, kind_of(editing.part)
    made, needs_text = editing.checked[index], kind in ("explain", "quiz")
    own = ""
    if not (needs_text or isinstance(made, PoreError) or made.is_at_table):
        own = made.own_prompt(words)
    label = words(f"edit.text.{kind if needs_text else 'optional'}")
    yield text_field(editing, "text", label, own.replace("**", ""))
    if kind in _SCRIPTED:
        yield note("plain", "", words("edit.scripted"))
        yield from _turns(editing)
    yield from (_choice(editing, key) for key in ("game", "chosen", "goal", "ask"))
    if kind == "explain":
        yield from (_row(editing, pile) for pile in row_piles(step))
    yield from (pile_box(editing, pile) for pile in own_piles(step))
    if kind == "count":
        yield from (_figures(editing, key) for key in ("tricks", "counters"))
    yield _groups(editing) if kind == "sort" else None
    yield _options(editing) if kind == "quiz" else None
    yield _choice(editing, "tests")
    yield text_field(editing, "note", words("edit.note")) if kind != "explain" else None
    is_shown = editing.desk.shows_more
    more = do.EditMore(editing.part_id, not is_shown)
    yield Button(
        words("edit.more"), more, "", "bare edit-more", "minus" if is_shown else "new", is_shown
    )
    yield from _more(editing) if is_shown else ()


def _more(editing: Editing) -> Iterator[Block | None]:
    words, kind = editing.visit.words, kind_of(editing.part)
    yield language_switch(editing)
    yield _switch(editing, "badges", words("edit.badges"))
    if kind in _WITH_HOUSE_RULES:
        rules = HOUSE_RULES.items()
        yield from (_switch(editing, name, words(f"rule.{rule}.title")) for rule, name in rules)
    yield _choice(editing, "table") if kind != "count" or figures_asked(editing.part) else None
    if kind not in ("explain", *_SCRIPTED):
        yield from (_row(editing, pile) for pile in row_piles(editing.part))


def _turns(editing: Editing) -> Iterator[Group]:
    """Yields a text field for each of the learner's turns in a scripted deal."""
    words, moves = editing.visit.words, enumerate(list_at(editing.part, "moves"))
    turns = (index for index, move in moves if value_at(move, "goal"))
    for number, index in enumerate(turns, 1):
        yield text_field(editing, f"moves.{index}.text", words("edit.move", number=number))


def _switch(editing: Editing, path: str, label: str) -> Button:
    state = is_on(editing.part, path, SWITCHES.get(path, False))
    return switch(label, do.EditSwitch(editing.part_id, path, not state), state)


def _choice(editing: Editing, key: str) -> Group | None:
    words = editing.visit.words
    if not (choices := choices_for(words, editing.part, key)):
        return None
    current = word_at(editing.part, key)
    label = next((said for value, said in choices.items() if value.lower() == current), current)
    button = Button(label or "…", OpenDialog("edit-choice", key), "", "edit-choice", "forward")
    return group("field", Text(words(f"edit.choice.{key}"), "label"), button)


def _row(editing: Editing, pile: Pile) -> Group:
    words, row = editing.visit.words, pile.path.removesuffix(".cards")
    if value_at(editing.part, row) is None:
        return pile_box(editing, pile)
    caption = text_field(editing, f"{row}.label", words("edit.caption"))
    return pile_box(editing, pile, caption, _switch(editing, f"{row}.ranked", words("edit.ranked")))


def _figures(editing: Editing, key: Literal["tricks", "counters"]) -> Group | None:
    words, figures = editing.visit.words, list_at(editing.part, key)
    names = ("you", "left", "right") if len(figures) > 2 else ("you", "opponent")
    lines = []
    for side, name, figure in zip(_SIDES, names, figures, strict=False):
        value, who = int(figure) if str(figure).isdecimal() else 0, words(f"who.{name}")
        fewer, more = (
            Button(
                words(f"edit.{way}", name=who),
                do.EditFigure(editing.part_id, key, side, to),
                style="icon rapid",
                icon=icon,
                disabled=not 0 <= to <= MOST_FIGURE,
            )
            for way, icon, to in (("fewer", "minus", value - 1), ("one-more", "new", value + 1))
        )
        lines.append(group("edit-line", Text(who), fewer, Text(str(value), "edit-figure"), more))
    label = words(f"edit.figures.{key}")
    return group("edit-pile", Text(label, "label"), lines, label=label) if lines else None


def _groups(editing: Editing) -> Group:
    words, chosen = (
        editing.visit.words,
        {folded(str(each)) for each in list_at(editing.part, "into")},
    )
    buttons = (
        Button(
            words(f"class.{g}.name"), do.EditGroup(editing.part_id, g), "", "quiet", "", g in chosen
        )
        for g in GROUPS
    )
    return group("field", Text(words("edit.groups"), "label"), group("edit-groups", buttons))


def _options(editing: Editing) -> Group:
    words, count = editing.visit.words, len(list_at(editing.part, "options"))
    boxes: list[Block] = []
    for index in _OPTIONS[: count + 1]:
        path, toggle = f"options.{index}", do.EditOption(editing.part_id, index)
        if index == count:
            boxes.append(Button(words("edit.add-option"), toggle, icon="new"))
            continue
        name, is_right = (
            words("edit.option", number=index + 1),
            is_on(editing.part, f"{path}.right"),
        )
        box = group(
            "edit-pile",
            text_field(editing, f"{path}.text", name),
            None if is_right else text_field(editing, f"{path}.why", words("edit.why")),
            group(
                "edit-line",
                _switch(editing, f"{path}.right", words("edit.is-right")),
                Button(words("lab.remove"), toggle, "", "icon", "trash", disabled=count <= 2),
            ),
            label=name,
        )
        boxes.append(box)
    return group("fields", boxes)
