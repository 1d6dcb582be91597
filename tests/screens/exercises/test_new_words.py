"""The game's own words are explained to someone who meets them outside the lessons."""

import pytest

from tests.screens.pages.teach.test_live_class import Class, vote
from tests.screens.practising import solve
from tests.tab import Tab


@pytest.mark.parametrize(
    ("puzzle", "word"),
    [
        ("trick=8S!-9C", "**A bark** is"),
        ("id=no-barks", "**A bark** is"),
        ("id=six-to-one", "**Counters** keep"),
        ("id=pair-falls", "**A set** is"),
    ],
)
def test_a_linked_puzzle_explains_its_word(puzzle, word):
    assert Tab(f"./puzzles?{puzzle}").text("feedback").startswith(word)


def test_a_plain_trick_and_a_lessons_own_question_explain_nothing():
    assert Tab("./puzzles?trick=9H-9S").text("feedback") == ""
    lesson = Tab("./learn?lesson=barking")
    while not lesson.actions("answer"):
        lesson.tap("Continue")
    assert "bark" in lesson.text()
    assert "**A bark** is a bet that your play" not in lesson.text()


def test_a_word_is_explained_only_until_a_rule_about_it_has_been_met():
    tab = Tab("./puzzles?id=pair-falls")
    solve(tab)
    assert "**A set** is" not in tab.text()
    assert tab.go("./puzzles?id=sixes-over-queens").text("feedback") == ""


def test_a_pupils_task_explains_its_word_too():
    assert "**A set** is" in Tab("./teach?view=task&theme=sets").text("feedback")


def test_a_pupil_who_votes_has_the_word_explained_until_the_vote_is_in(tmp_path):
    live = Class(str(tmp_path / "rooms.sqlite"), "trick=8S!-9C")
    aino = live.join("Aino")
    live.ask()
    assert aino.send().text("feedback").startswith("**A bark** is")
    assert "**A bark** is" not in vote(aino, "0").text()
