"""The course and the composed puzzles as a whole. `pore check` judges each answer."""

import re
from collections import Counter

import pytest
from pydantic import BaseModel

from pore.content.fields import BilingualText, HouseRules
from pore.content.library import shipped_library
from pore.content.links import puzzle_params
from pore.content.steps import AllowedStep, CountStep, PlayStep, QuizStep, WinnerStep
from pore.content.steps.winner import NOBODY
from pore.engine.rulebook import Rule
from pore.paths import TOP
from pore.yaml_loading import read_yaml

LIBRARY = shipped_library()
LESSONS, THEMES, PUZZLES = LIBRARY.lessons, LIBRARY.puzzle_sets, list(LIBRARY.puzzles.values())
STEPS = [step for lesson in LESSONS for step in lesson.steps]
TRICKS = [puzzle for puzzle in PUZZLES if isinstance(puzzle, WinnerStep)]
OURS = {"en": "ruling", "fi": "tulkin"}


def states(step):
    done = ()
    while solutions := step.solutions(done):
        yield done
        done += solutions[:1]


def texts_in(value):
    if isinstance(value, BilingualText):
        yield value
    elif isinstance(value, BaseModel):
        for name in type(value).model_fields:
            yield from texts_in(getattr(value, name))
    elif isinstance(value, tuple):
        for item in value:
            yield from texts_in(item)


def share_of_the_commonest(answers):
    counts = Counter(answers)
    return max(counts.values()) / counts.total()


def files_in(folder):
    return [read_yaml(path) for path in (TOP / folder).rglob("*.yaml")]


def test_every_lesson_and_puzzle_in_the_files_is_loaded():
    assert LIBRARY.problems == ()
    lessons, themes = files_in("lessons"), files_in("puzzles")
    assert {each.id: len(each.steps) for each in LIBRARY.all_lessons} == {
        data["id"]: len(data["steps"]) for data in lessons
    }
    assert len(THEMES) == len(themes)
    assert set(LIBRARY.puzzles) == {each["id"] for data in themes for each in data["puzzles"]}
    assert len(TRICKS) > sum(not puzzle.is_at_table for puzzle in PUZZLES) / 2


def test_the_first_part_is_the_opening_path():
    opening = ["pack", "trumps", "trick-cards", "worthless", "sevens", "deal", "first-deal"]
    assert [lesson.id for lesson in LESSONS[:7]] == opening
    assert [lesson.id for lesson in LESSONS[:7] if lesson.part] == ["pack", "first-deal"]


def test_every_rule_is_taught():
    assert {rule for step in STEPS for rule in step.teaches} == set(Rule)


def test_every_rule_but_what_is_in_the_pack_is_exercised():
    tested = {rule for step in STEPS for done in states(step) for rule in step.rules_tested(done)}
    assert tested == set(Rule) - {Rule.PACK}


def test_a_step_that_teaches_a_ruling_says_that_it_is_ours():
    for step in STEPS:
        if any(rule.is_ruling for rule in step.teaches):
            for language, word in OURS.items():
                said = " ".join(text.in_language(language) for text in texts_in(step))
                assert word in said.lower(), (step.id, language)


@pytest.mark.parametrize("lesson", LIBRARY.all_lessons, ids=lambda lesson: lesson.id)
def test_a_lesson_is_short_and_the_learner_acts_on_nearly_every_screen(lesson):
    assert len(lesson.steps) <= 9
    assert lesson.exercises >= len(lesson.steps) - 1
    assert lesson.summary
    assert lesson.cover


def test_every_exercise_can_be_got_wrong():
    for step in (*STEPS, *PUZZLES):
        if step.solutions(()):
            assert set(step.choices(())) > set(step.solutions(())), step.id


def test_all_text_is_in_both_languages():
    texts = list(texts_in((*LIBRARY.all_lessons, *THEMES)))
    assert len(texts) > len(STEPS) + len(PUZZLES)
    assert [text for text in texts if not (text.en and text.fi)] == []
    unclosed = [t for t in texts if t.en.count("**") % 2 or t.fi.count("**") % 2]
    assert unclosed == []
    assert [text for text in texts if re.search(r"\b(the|and|of)\b", text.fi)] == []


def test_every_puzzle_states_its_point():
    assert [puzzle.id for puzzle in PUZZLES if not (puzzle.note or puzzle.idea)] == []


def test_a_themes_rules_are_ones_that_a_puzzle_can_test():
    testable = {rule for puzzle in PUZZLES for rule in puzzle.rules_tested()}
    for theme in THEMES:
        assert theme.summary
        assert theme.rules or theme.puzzles[0].kind in ("relative", "force", "best")
        assert set(theme.rules) <= testable, theme.id


def test_no_blind_guess_solves_more_than_two_tricks_in_five():
    solved = Counter(puzzle.solutions(())[0] for puzzle in TRICKS)
    assert solved.keys() == {"0", "1", "2", "3", NOBODY}
    solved["last"] = sum(puzzle.verdict.winner == len(puzzle.trick) - 1 for puzzle in TRICKS)
    assert max(solved.values()) <= 0.4 * len(TRICKS), solved


@pytest.mark.parametrize(("kind", "most"), [(AllowedStep, 0.6), (CountStep, 0.4), (QuizStep, 0.45)])
def test_no_one_answer_is_usually_right(kind, most):
    for exercises in (STEPS, PUZZLES):
        if answers := [step.solutions(()) for step in exercises if isinstance(step, kind)]:
            assert share_of_the_commonest(answers) <= most


def test_no_trick_or_question_repeats():
    tricks = [step.trick for step in (*STEPS, *PUZZLES) if isinstance(step, WinnerStep)]
    assert [trick for trick, count in Counter(tricks).items() if count > 1] == []
    assert len({str(puzzle_params(puzzle)) for puzzle in PUZZLES}) == len(PUZZLES)


def test_the_tricks_cover_every_size_and_house_rule():
    assert {len(puzzle.trick) for puzzle in TRICKS} == {2, 3, 4}
    assert {len(puzzle.trick[0].cards) for puzzle in TRICKS} == {1, 2, 3}
    for name in HouseRules.model_fields:
        assert {getattr(p, name) for p in PUZZLES if isinstance(p, HouseRules)} == {True, False}


def test_a_puzzle_that_asks_for_a_win_has_nobody_still_to_play():
    for puzzle in PUZZLES:
        if isinstance(puzzle, PlayStep) and puzzle.goal in ("win", "win-cheaply"):
            assert puzzle.is_last_seat, puzzle.id
