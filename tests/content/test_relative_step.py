from pathlib import Path

import pytest
from pydantic import ValidationError

from pore.content.checking import check_file
from pore.content.lessons import Lesson
from pore.content.library import Library, shipped_library
from pore.content.links import puzzle_from, puzzle_params
from pore.content.steps import RelativeStep
from pore.language.words import LANGUAGES, words_in
from tests.tab import Tab

PUZZLES = next(each for each in shipped_library().puzzle_sets if each.id == "family").puzzles


def step(game, trick, **more):
    return RelativeStep(id="step", kind="relative", game=game, trick=trick, **more)


def tab_on(exercise, language="en"):
    lesson = Lesson(id="own", title="Own", steps=[exercise])
    library = Library((lesson,), shipped_library().puzzle_sets)
    return Tab("./learn?lesson=own", library=library, language=language)


@pytest.mark.parametrize(
    ("game", "trick", "answer", "solution"),
    [
        ("Bräus", "KH 8S", "pata 8", "1"),
        ("braus", "QD 8S", "Nobody", "nobody"),
        ("brus", "7D+7H KC+7S", "KC", "1"),
    ],
)
def test_the_judge_decides_the_solution(game, trick, answer, solution):
    made = step(game, trick, answer=answer)
    assert made.choices(()) == ("0", "1", "nobody")
    assert made.solutions(()) == (solution,)
    assert made.rules_tested() == ()


@pytest.mark.parametrize(
    ("game", "trick", "more", "cause"),
    [
        ("braus", "KH 8S", {"answer": "KH"}, "8♠ wins in Bräus"),
        ("braus", "KH 8S", {"answer": "JC"}, "not in this trick"),
        ("kaiserspiel", "KH 8S", {}, "must be one of brus"),
        ("knuffeln", "KH 8S", {"chosen": "H"}, "two chosen suits"),
        ("alkort", "7H 8S", {"answer": "not known"}, "7♥ wins"),
        ("karnoffel", "KH 8S", {}, "needs a chosen suit"),
        ("alkort", "KH 8S", {"chosen": "H"}, 'Leave "chosen" out'),
        ("alkort", "KH! 8S", {}, "cannot be risked"),
    ],
)
def test_a_mistake_in_a_file_is_named(game, trick, more, cause):
    with pytest.raises(ValidationError, match=cause):
        step(game, trick, **more)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.id)
def test_every_wrong_answer_to_a_shipped_puzzle_is_told_why(puzzle, language):
    tab, words, (right,) = tab_on(puzzle, language), words_in(language), puzzle.solutions(())
    for wrong in set(puzzle.choices(())) - {right}:
        reason = puzzle.question(words).choice(wrong).reason
        assert reason in tab.answer(wrong).text("wrong")
        assert len(reason) > 20
    assert puzzle.question(words).choice(right).reason in tab.answer(right).text("right")


def test_a_wrong_card_is_told_what_beat_it_and_the_trick_can_be_stepped_through():
    tab = tab_on(step("voormsi", "JC KH 8S")).answer("0")
    assert "K♥ beats J♣: they are equal" in tab.text("wrong")
    assert "J♣ opens the trick." in tab.tap("Step through").text("note")
    assert "K♥ wins in Voormsi." in tab.tap("Next play").tap("Next play").text("note")
    assert tab.tap("Try again").actions("answer")


def test_the_felt_shows_the_rules_that_the_trick_needs_and_no_others():
    crib = tab_on(step("voormsi", "JC 3D")).text("kin-crib").replace("\xa0", " ")
    assert crib.startswith("Voormsi J♣ = K♥ > 8♠ > nines > aces")
    assert "3♦ wins unless it is led" in crib
    assert "seven" not in crib


def test_a_solved_step_says_that_its_verdict_rests_on_a_ruling():
    assert "on our ruling" in tab_on(step("alkort", "KC 2S")).answer("1").text("kin-crib")


@pytest.mark.parametrize(
    ("game", "trick", "answer", "solution"),
    [
        ("brus", "7D 8S", "ei tiedetä", "0"),
        ("bruus", "7D 7C", "not known", "1"),
        ("voormsi", "7D KC KS JC", "unknown", "2"),
        ("voormsi", "7H KC 9D KS", "KS", "1"),
    ],
)
def test_a_file_that_states_a_verdict_since_corrected_still_opens(game, trick, answer, solution):
    assert step(game, trick, answer=answer).solutions(()) == (solution,)


def test_a_puzzle_survives_a_link():
    more = (step("braus", "AS pass 9D"), step("knuffeln", "4D 3S", chosen="hearts, spades"))
    for puzzle in (*PUZZLES, *more, step("brus", "KH+KS! 9C+9S")):
        assert puzzle_from(puzzle_params(puzzle)).verdict == puzzle.verdict


@pytest.mark.parametrize("word", ["tyhjä", "Ei", "void", "no-one", "no trick"])
def test_the_words_for_nobody_are_the_same_in_every_game(word):
    puzzles = [
        f"{{id: a, trick: 5H QS, answer: {word}}}",
        f"{{id: b, kind: relative, game: voormsi, trick: QH 10S, answer: {word}}}",
    ]
    file = check_file(Path("mine.yaml"), f"title: T\npuzzles: [{', '.join(puzzles)}]".encode())
    assert [puzzle.solutions(()) for puzzle in file.content.puzzles] == [("nobody",)] * 2
