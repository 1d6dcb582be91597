import json
import re
from itertools import product
from pathlib import Path

import pytest

from pore.classroom.handouts import sheets
from pore.classroom.handouts.sheet_code import (
    BASICS,
    EVERYTHING,
    SheetCode,
    check_digits,
    read_code,
)
from pore.content.fields import HouseRules
from pore.content.library import shipped_library
from pore.engine.notation import write_trick
from tests.classroom.test_handouts import PAGE, printed, text_of
from tests.tab import Tab

HOUSES = [
    HouseRules(**dict(zip(HouseRules.model_fields, switches, strict=True)))
    for switches in product((False, True), repeat=3)
]


@pytest.fixture
def picked(monkeypatch):
    """The puzzles of the sheet that a tab prints."""
    found, pick = [], sheets.pick_puzzles
    monkeypatch.setattr(sheets, "pick_puzzles", lambda *a: found.append(pick(*a)) or found[-1])
    return lambda tab: tab.send("print", "worksheet") and found[-1]


def test_every_choice_has_a_code_of_its_own():
    themes = (BASICS, EVERYTHING, "sevens", "b", "7-12A", "Omat.pulmat-2")
    for code in (SheetCode(*each) for each in product(themes, (1, 999_999), (6, 18), HOUSES)):
        assert read_code(str(code)) == code
    assert read_code(" b7 – 12b ") == SheetCode(BASICS, 7, 12, HouseRules(chain=True))


@pytest.mark.parametrize(
    "link", ["", "&count=12", "&count=12&chain=1", "&theme=barking&seed=42&last_seat_barks=0"]
)
def test_the_code_on_any_page_of_a_sheet_gets_its_key_in_another_browser(link):
    teacher = Tab(PAGE + link)
    sheet = printed(teacher, "worksheet")
    (code,) = {re.search(r"Sheet (\S+) · page", page.extract_text())[1] for page in sheet.pages}
    other = Tab(PAGE + "&theme=sets&count=18&worthless_sets_score=0")
    other.send("choose-for-print", "seed", code.swapcase())
    assert text_of(printed(other, "worksheet")) == text_of(sheet)
    assert text_of(printed(other, "key")) == text_of(printed(teacher, "key"))


@pytest.mark.parametrize(
    ("typed", "said"),
    [("7-12", "looks like B1-6A"), ("7-5A", "looks like"), ("7-6A-gone", "“gone”, is not here")],
)
def test_a_code_that_leads_nowhere_says_why_and_changes_nothing(typed, said):
    tab = Tab(PAGE).send("choose-for-print", "seed", typed)
    assert said in tab.text(part="notice")
    assert "**B1-6A**" in tab.text()


@pytest.mark.parametrize(
    ("link", "tricks"),
    [
        ("seed=1", "AC 9D JS|AH AD|7C+7D 7S+7H||7D AH 7C|7D KC KS QH"),
        ("seed=7&chain=1", "AS 9S|7H 9C 7S|7C+7D|7S+7H JC+8S|7S JS 7H|QH 9C 7S AH"),
        ("theme=sevens&seed=42", "7D JC KH 8S|5S 7C 7H|7D JC 7H 9C|8H 7C 6S|7H 8S 7S|7H KD 9D 7S"),
    ],
)
def test_released_links_still_give_their_sheets(picked, link, tricks):
    assert "|".join(write_trick(each.trick) for each in picked(Tab(f"{PAGE}&{link}"))) == tricks


def test_the_default_sheet_asks_only_what_the_plans_teach(picked):
    tab = Tab("./teach?view=plan&plan=45").tap("Print crib sheets").tap("18")
    for seed in range(1, 6):
        puzzles = picked(tab.send("choose-for-print", "seed", str(seed)))
        plays = [play for puzzle in puzzles for play in puzzle.trick]
        assert len(puzzles) == 18
        assert {puzzle.kind for puzzle in puzzles} <= {"winner", "play"}
        assert {(len(play.cards), play.barks) for play in plays} == {(1, False)}
        assert not any(puzzle.chain for puzzle in puzzles)


def test_released_codes_of_shipped_themes_give_the_same_puzzles():
    released = json.loads((Path(__file__).parents[1] / "samples" / "sheets-1.json").read_text())
    library = shipped_library()
    found = {code: sheets.find_sheet(library, read_code(code)) for code in released}
    assert {c: check_digits(sheets.puzzles_on(library, found[c])) for c in found} == released


def copy_of_sevens(storage):
    return Tab("./teach?view=edit", storage).send("draft-copy", "puzzles", "sevens")


def code_of(storage):
    return re.search(r"\*\*(1-\S+)\*\*", Tab(f"{PAGE}&theme=own-sevens", storage).text())[1]


def typing(code, storage):
    return Tab(PAGE, storage).send("choose-for-print", "seed", code)


def test_an_own_sets_code_outlasts_rewording_but_is_refused_once_the_cards_differ():
    editor = copy_of_sevens(storage := {})
    code = code_of(storage)
    editor.go(editor.href + "&step=1").send(*editor.actions("edit-text")[0], "Reworded")
    assert f"**{code}**" in typing(code, storage).text()
    editor.tap("Delete")
    refused = typing(code, storage)
    assert "cannot give that sheet's answer key" in refused.text(part="notice")
    assert "**B1-6A**" in refused.text()


def test_a_second_copy_of_a_set_does_not_take_over_the_code_of_the_first():
    first = copy_of_sevens(storage := {})
    first.go(first.href + "&step=1").tap("Delete")
    code = code_of(storage)
    copy_of_sevens(storage)
    assert f"**{code}" in typing(code, storage).text()


def test_an_own_sets_code_without_check_digits_says_that_it_cannot_be_sure():
    copy_of_sevens(storage := {})
    assert "cannot be sure" in typing("1-6A-own-sevens", storage).text(part="notice")


def test_a_copied_set_prints_its_own_puzzles_before_any_generated_one():
    sevens = next(each for each in shipped_library().puzzle_sets if each.id == "sevens")
    few = sevens.model_copy(update={"puzzles": sevens.puzzles[:8]})
    puzzles = sheets.pick_own_puzzles(few, 1, 12, HouseRules())
    assert (puzzles[:8], len({check_digits([each]) for each in puzzles})) == ([*few.puzzles], 12)
