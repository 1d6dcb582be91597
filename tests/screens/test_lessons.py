import pytest

from pore.content.library import shipped_library
from pore.language.words import LANGUAGES, words_in
from tests.tab import Tab

LESSONS = shipped_library().lessons


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)
def test_every_lesson_can_be_finished_and_every_wrong_answer_gets_a_reason(lesson, language):
    tab, words = Tab(f"./learn?lesson={lesson.id}", language=language), words_in(language)
    for step in lesson.steps:
        done = ()
        while solutions := step.solutions(done):
            for wrong in set(step.choices(done)) - set(solutions):
                said = tab.answer(wrong).text("wrong")
                assert said.startswith(words("answer.wrong")), (step.id, wrong)
                assert len(said.removeprefix(words("answer.wrong"))) > 15
                assert not tab.actions("go-on")
            tab.answer(solutions[-1])
            done += (solutions[-1],)
        tab.tap(words("continue"))
    assert words("learn.finished") in tab.text()
