"""The controls of one step."""

from collections.abc import Iterator
from typing import Literal

from pore.classroom.editing.piles import Pile, own_piles, row_piles
from pore.classroom.editing.plain import is_on, list_at, texts_at, value_at, word_at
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
from .bench import Bench
from .pile_view import pile_box
from .step_edits import MOST_FIGURE, SWITCHES
from .wording import choices_for

_SCRIPTED = ("deal", "force", "best", "procedure")
_WITH_HOUSE_RULES = ("winner", "explain", "play", "allowed", "count")
_OPTIONS: tuple[Literal[0, 1, 2, 3], ...] = (0, 1, 2, 3)
_SIDES: tuple[Literal[0, 1, 2], ...] = (0, 1, 2)


def text_field(bench: Bench, path: str, label: str, placeholder: str = "") -> Group:
    texts = texts_at(bench.part, path)
    languages = LANGUAGES if bench.draft.is_bilingual else tuple(texts)
    boxes = []
    for language in languages or (bench.visit.words.language,):
        tag = words_in(language)("language") if len(languages) > 1 else ""
        writing = Writing(
            f"{label} ({tag})" if tag else label,
            do.EditText(bench.part_id, path, language),
            f"{bench.key}/{bench.part_id}/{path}",
            texts.get(language, ""),
            placeholder,
        )
        boxes.append(group("edit-writing", writing, Text(tag, "small") if tag else None))
    return group("field", Text(label, "label"), boxes)


def language_switch(bench: Bench) -> Button:
    is_both, label = bench.draft.is_bilingual, bench.visit.words("edit.bilingual")
    return switch(label, do.EditBilingual(not is_both), is_both)


def step_form(bench: Bench, index: int) -> Iterator[Block | None]:
    words, step, kind = bench.visit.words, bench.part, kind_of(bench.part)
    made, needs_text = bench.checked[index], kind in ("explain", "quiz")
    has_own = not (needs_text or isinstance(made, PoreError) or made.is_at_table)
    own = made.own_prompt(words) if has_own and not isinstance(made, PoreError) else ""
    label = words(f"edit.text.{kind if needs_text else 'optional'}")
    yield text_field(bench, "text", label, own.replace("**", ""))
    if kind in _SCRIPTED:
        yield note("plain", "", words("edit.scripted"))
        yield from _turns(bench)
    yield from (_choice(bench, key) for key in ("game", "chosen", "goal", "ask"))
    if kind == "explain":
        yield from (_row(bench, pile) for pile in row_piles(step))
    yield from (pile_box(bench, pile) for pile in own_piles(step))
    if kind == "count":
        yield from (_figures(bench, key) for key in ("tricks", "counters"))
    yield _groups(bench) if kind == "sort" else None
    yield _options(bench) if kind == "quiz" else None
    yield _choice(bench, "tests")
    yield text_field(bench, "note", words("edit.note")) if kind != "explain" else None
    is_shown = bench.desk.shows_more
    more = do.EditMore(bench.part_id, not is_shown)
    yield Button(
        words("edit.more"), more, "", "bare edit-more", "minus" if is_shown else "new", is_shown
    )
    yield from _more(bench) if is_shown else ()


def _more(bench: Bench) -> Iterator[Block | None]:
    words, kind = bench.visit.words, kind_of(bench.part)
    yield language_switch(bench)
    yield _switch(bench, "badges", words("edit.badges"))
    if kind in _WITH_HOUSE_RULES:
        rules = HOUSE_RULES.items()
        yield from (_switch(bench, name, words(f"rule.{rule}.title")) for rule, name in rules)
    yield _choice(bench, "table") if kind != "count" or figures_asked(bench.part) else None
    if kind not in ("explain", *_SCRIPTED):
        yield from (_row(bench, pile) for pile in row_piles(bench.part))


def _turns(bench: Bench) -> Iterator[Group]:
    """The words of the learner's turns in a scripted deal."""
    words, moves = bench.visit.words, enumerate(list_at(bench.part, "moves"))
    turns = (index for index, move in moves if value_at(move, "goal"))
    for number, index in enumerate(turns, 1):
        yield text_field(bench, f"moves.{index}.text", words("edit.move", number=number))


def _switch(bench: Bench, path: str, label: str) -> Button:
    state = is_on(bench.part, path, SWITCHES.get(path, False))
    return switch(label, do.EditSwitch(bench.part_id, path, not state), state)


def _choice(bench: Bench, key: str) -> Group | None:
    words = bench.visit.words
    if not (choices := choices_for(words, bench.part, key)):
        return None
    current = word_at(bench.part, key)
    label = next((said for value, said in choices.items() if value.lower() == current), current)
    button = Button(label or "…", OpenDialog("edit-choice", key), "", "edit-choice", "forward")
    return group("field", Text(words(f"edit.choice.{key}"), "label"), button)


def _row(bench: Bench, pile: Pile) -> Group:
    words, row = bench.visit.words, pile.path.removesuffix(".cards")
    if value_at(bench.part, row) is None:
        return pile_box(bench, pile)
    caption = text_field(bench, f"{row}.label", words("edit.caption"))
    return pile_box(bench, pile, caption, _switch(bench, f"{row}.ranked", words("edit.ranked")))


def _figures(bench: Bench, key: Literal["tricks", "counters"]) -> Group | None:
    words, figures = bench.visit.words, list_at(bench.part, key)
    names = ("you", "left", "right") if len(figures) > 2 else ("you", "opponent")
    lines = []
    for side, name, figure in zip(_SIDES, names, figures, strict=False):
        value, who = int(figure) if str(figure).isdecimal() else 0, words(f"who.{name}")
        fewer, more = (
            Button(
                words(f"edit.{way}", name=who),
                do.EditFigure(bench.part_id, key, side, to),
                style="icon rapid",
                icon=icon,
                disabled=not 0 <= to <= MOST_FIGURE,
            )
            for way, icon, to in (("fewer", "minus", value - 1), ("one-more", "new", value + 1))
        )
        lines.append(group("edit-line", Text(who), fewer, Text(str(value), "edit-figure"), more))
    label = words(f"edit.figures.{key}")
    return group("edit-pile", Text(label, "label"), lines, label=label) if lines else None


def _groups(bench: Bench) -> Group:
    words, chosen = bench.visit.words, {folded(str(each)) for each in list_at(bench.part, "into")}
    buttons = (
        Button(
            words(f"class.{g}.name"), do.EditGroup(bench.part_id, g), "", "quiet", "", g in chosen
        )
        for g in GROUPS
    )
    return group("field", Text(words("edit.groups"), "label"), group("edit-groups", buttons))


def _options(bench: Bench) -> Group:
    words, count = bench.visit.words, len(list_at(bench.part, "options"))
    boxes: list[Block] = []
    for index in _OPTIONS[: count + 1]:
        path, toggle = f"options.{index}", do.EditOption(bench.part_id, index)
        if index == count:
            boxes.append(Button(words("edit.add-option"), toggle, icon="new"))
            continue
        name, is_right = words("edit.option", number=index + 1), is_on(bench.part, f"{path}.right")
        box = group(
            "edit-pile",
            text_field(bench, f"{path}.text", name),
            None if is_right else text_field(bench, f"{path}.why", words("edit.why")),
            group(
                "edit-line",
                _switch(bench, f"{path}.right", words("edit.is-right")),
                Button(words("lab.remove"), toggle, "", "icon", "trash", disabled=count <= 2),
            ),
            label=name,
        )
        boxes.append(box)
    return group("fields", boxes)
