from dataclasses import replace

import pytest

from pore.content.lessons import Lesson
from pore.content.library import shipped_library
from pore.language.words import LANGUAGES, words_in
from tests.tab import Tab

LIBRARY = shipped_library()


def take(lesson, language):
    """Gives every wrong answer before each right one."""
    library, words = replace(LIBRARY, lessons=(lesson,)), words_in(language)
    tab = Tab(f"./learn?lesson={lesson.id}", library=library, language=language)
    for step in lesson.steps:
        done = ()
        while solutions := step.solutions(done):
            for wrong in set(step.choices(done)) - set(solutions):
                said = tab.answer(wrong).text("wrong")
                assert words("answer.wrong") in said, (step.id, wrong)
                assert len(said.partition(words("answer.wrong"))[2]) > 15, (step.id, wrong)
                assert not tab.actions("go-on")
            tab.answer(solutions[-1])
            done += (solutions[-1],)
        if step.note:
            assert step.note.in_language(language) in tab.text("feedback"), step.id
        tab.tap(words("continue"))
    assert words("learn.finished") in tab.text()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("lesson", LIBRARY.lessons, ids=lambda lesson: lesson.id)
def test_every_lesson_can_be_finished_and_every_wrong_answer_gets_a_reason(lesson, language):
    take(lesson, language)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("theme", LIBRARY.puzzle_sets, ids=lambda theme: theme.id)
def test_every_puzzle_can_be_solved_and_every_wrong_answer_gets_a_reason(theme, language):
    take(Lesson(id=theme.id, title=theme.title, steps=theme.puzzles), language)


def test_a_beginner_is_not_offered_a_bark_before_meeting_one():
    trumps = next(lesson for lesson in LIBRARY.lessons if lesson.id == "trumps")
    step = next(step for step in trumps.steps if step.id == "trump-the-ace")
    assert step.choices(()) == ("8S", "KS", "QC")
