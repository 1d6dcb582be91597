from io import BytesIO

import pytest
from pypdf import PdfReader

from pore.content.library import shipped_library
from tests.screens.pages.teach.test_editor import begun, cards, write
from tests.tab import Tab

HISTORY = b"""
title: Old games
steps:
  - {id: a, kind: explain, text: Sailors brought the game.}
  - {id: b, kind: quiz, text: From where, options: [{text: Peru}, {text: Sweden, right: true}]}
  - {id: c, kind: order, cards: 8S JC KH}
  - {id: d, kind: sort, cards: JC 10D, into: [trump, other]}
"""


@pytest.fixture
def teacher():
    return Tab("./teach?view=own").upload("old.yaml", HISTORY)


def printed(tab, label):
    tab.downloads.clear()
    (pdf,) = tab.tap(label).downloads.values()
    return PdfReader(BytesIO(pdf)).pages


def test_text_stands_alone_and_a_wrong_option_needs_no_reason(teacher):
    assert teacher.tap("Open").text("felt") == "Sailors brought the game."
    assert teacher.tap("Continue").tap("Peru").text("feedback") == "Not that one. Try again."


def test_a_new_question_does_not_give_its_answer_away():
    tab = cards(begun(), "9C 5D")
    assert "worthless" not in str(tab.blocks(style="felt")).lower()
    tab.send(*tab.actions("edit-more")[0])
    tab.send(*next(each for each in tab.actions("edit-switch") if each[2] == "badges"))
    assert "worthless" in str(tab.blocks(style="felt")).lower()
    tab = begun("Quiz")
    for path in ("text", "options.0.text", "options.1.text"):
        write(tab, path, path)
    assert "Mark at least one option as right" in tab.text()


def test_an_own_lesson_is_printed_with_its_answers_on_the_key_alone(teacher):
    (sheet,), (key,) = printed(teacher.tap("Print"), "Worksheet"), printed(teacher, "Answer key")
    asked, answers = sheet.extract_text(), key.extract_text()
    assert all(text in asked for text in ("Sailors", "Peru", "Sweden", "in order", "group"))
    assert ">" not in asked
    assert all(text in answers for text in ("Sweden", ">", "Trump"))
    assert "Peru" not in answers


def test_every_kind_of_step_in_the_course_can_be_printed():
    lessons = {step.kind: each.id for each in shipped_library().lessons for step in each.steps}
    for lesson in set(lessons.values()):
        assert printed(Tab(f"./teach?view=print&lesson={lesson}"), "Worksheet")


def test_the_paper_is_a4_until_letter_is_chosen_and_the_choice_lasts():
    tab = Tab("./teach?view=print")
    assert round(printed(tab, "Download the rules")[0].mediabox.height) == 842
    later = Tab("./teach?view=print", tab.tap("Letter").storage)
    for label in ("Download the rules", "Download the crib sheets", "Worksheet 1", "Answer key 1"):
        assert [tuple(page.mediabox) for page in printed(later, label)] == [(0, 0, 612, 792)]
