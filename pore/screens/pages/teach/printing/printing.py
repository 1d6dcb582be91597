"""/teach?view=print: handouts as PDFs. A link can preselect theme, seed and house rules."""

from functools import partial
from random import randint
from typing import Literal

from pore.classroom.handouts.edition import Handout, rhyme
from pore.classroom.handouts.sheet_code import read_code
from pore.classroom.handouts.sheets import SheetError, find_sheet
from pore.classroom.handouts.unprintable import is_emoji
from pore.content.lessons import Lesson
from pore.engine.rulebook import HOUSE_RULES
from pore.language.words import Words
from pore.screens.kit.actions import Action, ChangeSetting
from pore.screens.kit.blocks import Block, Button, Field, Group, Text, group, note
from pore.screens.kit.controls import choice_field, switch
from pore.screens.kit.effects import CLOSE, Effects, Notice, Save
from pore.screens.kit.tiles import chooser
from pore.screens.visit import Dialog, Page, Visit

from ..overview import tool_heading
from .print_order import COUNTS, LAST_SEED, MIXES, PrintOrder, seed_from

HandoutName = Literal["sheet", "crib", "family", "worksheet", "key"]
_PAPERS = {"a4": "A4", "letter": "Letter"}
_MOST_NAMED = 40


class ChooseForPrint(Action):
    name: str
    value: str = ""


class AnotherSheet(Action):
    pass


class Print(Action):
    handout: HandoutName


def _draw(visit: Visit) -> Block:
    words, order = visit.words, PrintOrder(visit)
    lesson = order.lesson
    lines = (Text(line) for couplet in rhyme(words) for line in couplet)
    return group(
        "page printing",
        tool_heading(visit, words("print.title"), words("print.lead")),
        note("tip", "", words("print.no-such-theme")) if order.is_theme_missing else None,
        note("tip", "", words("print.no-such-lesson"))
        if visit.param("lesson") and not lesson
        else None,
        choice_field(
            words("print.paper"), _PAPERS, visit.settings.paper, partial(ChangeSetting, "paper")
        ),
        _lesson_sheet(visit, lesson) if lesson else None,
        group(
            "own-columns",
            group(
                "own-column",
                _handout(visit, "sheet", None),
                _handout(visit, "crib", group("print-rhyme", lines)),
                _handout(visit, "family", None),
            ),
            group("own-column", None if lesson else _worksheet(order), _house_rules(order)),
        ),
    )


def _lesson_sheet(visit: Visit, lesson: Lesson) -> Group:
    words = visit.words
    has_deal = any(step.kind == "deal" for step in lesson.steps)
    return group(
        "print-box",
        Text(visit.say(lesson.title), "heading"),
        Text(words("print.lesson.lead")),
        Text(words("print.lesson.no-deals"), "small") if has_deal else None,
        group(
            "print-pair",
            Button(words("print.lesson.sheet"), Print("worksheet"), "", "primary", "download"),
            Button(words("print.lesson.key"), Print("key"), icon="download"),
        ),
    )


def _house_rules(order: PrintOrder) -> Group:
    words = order.visit.words
    switches = (
        switch(
            words(f"rule.{rule}.title"),
            ChooseForPrint(name, str(int(not getattr(order.house, name)))),
            getattr(order.house, name),
        )
        for rule, name in HOUSE_RULES.items()
    )
    return group(
        "print-box print-house",
        Text(words("setup.house-rules"), "heading"),
        switches,
        Text(words("print.corners"), "small"),
    )


def _handout(visit: Visit, name: HandoutName, sample: Group | None) -> Group:
    words, title = visit.words, visit.words(f"print.{name}.title")
    return group(
        "print-box",
        Text(title, "heading"),
        Text(words(f"print.{name}.about")),
        sample,
        Button(words(f"print.{name}.download"), Print(name), style="primary", icon="download"),
        label=title,
    )


def _theme_name(order: PrintOrder) -> str:
    visit = order.visit
    return visit.say(order.theme.title) if order.theme else visit.words(MIXES[order.theme_id])


def _themes(visit: Visit) -> Dialog:
    chosen = PrintOrder(visit).theme_id
    names = {mix: visit.words(name) for mix, name in MIXES.items()}
    names |= {theme.id: visit.say(theme.title) for theme in visit.library.puzzle_sets}
    buttons = (
        Button(name, ChooseForPrint("theme", key), style="quiet", pressed=key == chosen)
        for key, name in names.items()
    )
    return Dialog(visit.words("print.worksheet.theme"), group("print-themes", buttons))


def _worksheet(order: PrintOrder) -> Group:
    words = order.visit.words
    chosen = group("tile-text", Text(_theme_name(order), "tile-title"))
    themes = chooser(words, chosen, "print-themes", "tile print-theme")
    counts = {str(n): str(n) for n in COUNTS}
    theme, count, seed = (words(f"print.worksheet.{part}") for part in ("theme", "count", "seed"))
    only = Text(words("print.worksheet.only", count=order.available), "small")
    few = only if order.available < order.count else None
    return group(
        "print-box",
        Text(words("print.worksheet.title"), "heading"),
        Text(words("print.worksheet.lead")),
        group("field", Text(theme, "label"), themes),
        choice_field(count, counts, str(order.count), partial(ChooseForPrint, "count"), few),
        group(
            "field",
            Text(seed, "label"),
            group(
                "print-seed",
                Field(
                    seed,
                    ChooseForPrint("seed"),
                    words("print.worksheet.use"),
                    str(order.seed),
                    is_setting=True,
                ),
                Button(words("print.worksheet.another"), AnotherSheet()),
            ),
            Text(words("print.worksheet.same", code=str(order.code)), "small"),
        ),
        group(
            "print-pair",
            Button(
                words("print.worksheet.download", seed=order.seed),
                Print("worksheet"),
                "",
                "primary",
                "download",
            ),
            Button(words("print.key.download", seed=order.seed), Print("key"), icon="download"),
        ),
    )


def _find_sheet(order: PrintOrder, text: str) -> Effects:
    words, code = order.visit.words, read_code(text)
    if code is None or code.count not in COUNTS:
        return [Notice("wrong", (words("print.bad-seed", most=LAST_SEED, code=str(order.code)),))]
    try:
        order.choose_sheet(find_sheet(order.visit.library, code))
    except SheetError as error:
        return [Notice("wrong", (error.tell(words),))]
    return ()


def _losses(words: Words, handout: Handout) -> tuple[str, ...]:
    """Names what could not be printed, and says what became of it."""
    emoji = [sign for sign in handout.unprintable if is_emoji(sign[0])]
    letters = [sign for sign in handout.unprintable if not is_emoji(sign[0])]
    lines = []
    for kind, signs in (("letters", letters), ("emoji", emoji)):
        named = " ".join(signs[:_MOST_NAMED])
        if unnamed := signs[_MOST_NAMED:]:
            named = words.phrase("print.unprintable.more", signs=named, count=len(unnamed))
        if signs:
            lines.append(words(f"print.unprintable.{kind}", signs=named))
    return (*lines, words("print.unprintable.note")) if lines else ()


def _act(visit: Visit, action: Action) -> Effects:
    words, order = visit.words, PrintOrder(visit)
    match action:
        case ChooseForPrint("seed", text) if seed_from(text) is None:
            return _find_sheet(order, text)
        case ChooseForPrint(name, value):
            order.choose(name, value.strip())
            return [CLOSE]
        case AnotherSheet():
            seed = (order.seed + randint(0, 997)) % 999 + 1  # any short one but this
            order.choose("seed", str(seed))
        case Print(name):
            handout = order.make(name)
            saving, lines = Save(order.file_name(name), handout.pdf), _losses(words, handout)
            return [saving, Notice("tip", lines)] if lines else [saving]
    return ()


PAGE = Page(_draw, _act, {"print-themes": _themes})
