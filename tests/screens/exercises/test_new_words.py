"""The game's own words are explained to someone who meets them outside the lessons."""

import pytest

from pore.content.library import shipped_library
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


def test_a_strategy_puzzle_explains_its_words_beside_its_question():
    tab = Tab("./puzzles?id=best-four-21-18")
    assert tab.text("feedback").startswith("**Which play is best?** **A bark** is")
    told = tab.tap("New words").text(part="dialog")
    assert all(word in told for word in ("**A bark**", "**Pystykorva", "**Counters**", "**A set**"))
    solve(tab.tap("Close"))
    assert "**A bark** is" not in tab.text()
    assert "New words" not in tab.text()


def test_the_forest_is_explained_with_the_answer_since_it_would_be_a_hint():
    tab = Tab("./puzzles?id=best-four-60-15")
    assert "forest" not in tab.text() + tab.tap("New words").text(part="dialog")
    solve(tab.tap("Close"))
    assert "A side with no trick is in the forest" in tab.text()


def test_a_bark_is_explained_whether_or_not_it_is_the_answer():
    puzzles = [p for p in shipped_library().puzzles.values() if p.kind == "best"]
    may_bark = [p for p in puzzles if any("!" in choice for choice in p.choices(()))]
    by_answer = {any("!" in right for right in p.solutions(())): p for p in may_bark}
    for is_right in (True, False):
        assert "**A bark** is" in Tab(f"./puzzles?id={by_answer[is_right].id}").text("tip")


def test_the_trumps_are_not_named_where_that_would_be_the_answer():
    assert Tab("./puzzles?trick=9H-JC").text("feedback") == ""


def test_a_pupils_task_explains_its_word_too():
    assert "**A set** is" in Tab("./teach?view=task&theme=sets").text("feedback")


def test_a_pupil_who_votes_has_the_word_explained_until_the_vote_is_in(tmp_path):
    live = Class(str(tmp_path / "rooms.sqlite"), "trick=8S!-9C")
    aino = live.join("Aino")
    live.ask()
    assert aino.send().text("feedback").startswith("**A bark** is")
    assert "**A bark** is" not in vote(aino, "0").text()
