from dataclasses import replace

import pytest

from pore import Rules
from pore.content.lessons import Lesson
from pore.content.library import shipped_library
from pore.language.words import LANGUAGES, words_in
from pore.training.course import LESSON, LessonProgress
from pore.training.match import MATCH_KEY
from pore.training.store import encode
from tests.seated import match_of, new_match, played_out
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


def finished(lessons, href):
    done = {
        LESSON + lesson.id: encode(LessonProgress(passed=tuple(step.id for step in lesson.steps)))
        for lesson in lessons
    }
    return Tab(href, done)


def test_the_opening_path_deals_a_first_game_whose_result_leads_back_to_the_course():
    tab = finished(LIBRARY.lessons[:6], "./learn?lesson=deal").tap("Play your first game")
    assert match_of(tab).game.rules == Rules("two", single_deal=True)
    assert played_out(tab).tap("Continue the course").address.params == {"lesson": "first-deal"}


def test_a_lesson_never_replaces_a_game_in_play():
    tab = finished(LIBRARY.lessons[:6], "./learn?lesson=deal")
    tab.storage[MATCH_KEY] = encode(match := new_match(table="three"))
    assert match_of(tab.send().tap("Play your first game")) == match
    assert tab.actions("play")


def test_the_course_ends_with_a_new_game_and_not_an_old_result():
    last = f"./learn?lesson={LIBRARY.lessons[-1].id}"
    assert "Course complete!" not in finished(LIBRARY.lessons[1:], last).text()
    tab = played_out(finished(LIBRARY.lessons, "./table").tap("Deal the cards"))
    assert "Continue the course" not in tab.text()
    assert "Course complete!" in tab.go(last).text()
    assert "Deal the cards" in tab.tap("Play a game").text()


def test_a_wrong_card_is_marked_in_the_hand():
    tab = Tab("./puzzles?kind=play&goal=win&trick=AC&hand=9S-5D-QC&table=two").answer("5D")
    assert [block["card"] for block in tab.blocks(style="missed")] == ["5D"]
