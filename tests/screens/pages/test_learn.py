from dataclasses import replace
from itertools import combinations

import pytest

from pore import Rules
from pore.content.lessons import Lesson
from pore.content.library import shipped_library
from pore.language.words import LANGUAGES, words_in
from pore.play.match import MATCH_KEY
from pore.storage.store import encode
from pore.training.progress.course import LESSON, LessonProgress
from pore.training.progress.readiness import LAST_RULES_LESSON
from tests.screens.practising import solve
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
            untaught = {"nobody"} if step.id in ("a-trick", "beat-nothing") else set()
            for wrong in set(step.choices(done)) - set(solutions) - untaught:
                said = tab.answer(wrong).text("wrong")
                if step.kind == "force":  # Its refutation on the table stands for the heading.
                    assert step.question(words, done).choice(wrong).reason in said
                else:
                    assert len(said.partition(words("answer.wrong"))[2]) > 15, (step.id, wrong)
                assert not tab.actions("next-step")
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


def links(tab, style=None):
    return [block["href"] for block in tab.blocks(style=style) if "href" in block]


def test_home_shows_a_newcomer_one_step_and_a_returning_learner_what_is_left_today():
    assert links(Tab()) == ["./learn?lesson=play-a-deal"]
    tab = finished(LIBRARY.lessons[:1], "./")
    assert links(tab, "today") == ["./puzzles", "./puzzles?mode=daily", "./progress"]
    solve(tab.tap("Puzzle of the day"))
    assert links(tab.go("./"), "today") == ["./puzzles", "./progress"]
    assert "Your streak: 1 day" in tab.text("today")


def test_home_leads_back_into_a_game_until_it_is_over():
    tab = Tab("./table").tap("Deal the cards")
    game = match_of(tab)
    assert "Two players · Deal 1" in tab.tap("Menu").tap("New game").go("./").text("today")
    assert tab.tap("Back to my game").actions("play")
    assert match_of(tab) == game
    assert "Back to my game" not in played_out(tab).go("./").text()


def test_home_offers_a_relative_and_a_passed_phone_but_not_a_game_of_bots():
    def dealt(address):
        return Tab(address).tap("Deal the cards").go("./")

    assert "Back to my game Alkort · Deal 1" in dealt("./table?relative=alkort").text("today")
    assert "Back to my game" not in dealt("./table?relative=alkort&watch=1").text()
    assert dealt("./table?view=pass").tap("Back to our game on one phone").actions("uncover")


def test_the_last_lesson_on_the_rules_has_one_next_step_and_a_way_past_it():
    count = [lesson.id for lesson in LIBRARY.lessons].index(LAST_RULES_LESSON) + 1
    tab = finished(LIBRARY.lessons[:count], f"./learn?lesson={LAST_RULES_LESSON}")
    assert tab.text().count("Next: ") == 1
    assert links(tab, "primary") == ["./learn?mode=test"]
    assert tab.tap("Skip the test for now").address.params == {"lesson": LIBRARY.lessons[count].id}


def test_the_path_ticks_what_is_done_and_marks_where_continue_leads():
    tab = finished(LIBRARY.lessons[:2], "./learn")
    assert len(links(tab, "course")) == len(LIBRARY.lessons) + 2
    assert links(tab, "done") == ["./learn?lesson=pack", "./learn?lesson=trumps"]
    assert links(tab, "next") == links(tab, "primary") == ["./learn?lesson=trick-cards"]
    assert links(finished(LIBRARY.lessons, "./learn"), "next") == ["./learn?mode=test"]


def test_a_lesson_ends_on_its_rules_and_the_way_so_far():
    tab = finished(LIBRARY.lessons[:2], "./learn?lesson=trumps")
    assert "Three trumps" in tab.text("learnt")
    assert tab.text("so-far").endswith("2/7 done 3 4 5 6")


def test_a_wrong_card_is_marked_in_the_hand():
    tab = Tab("./puzzles?kind=play&goal=win&trick=AC&hand=9S-5D-QC&table=two").answer("5D")
    assert [block["card"] for block in tab.blocks(style="missed")] == ["5D"]


def test_nobody_is_offered_only_once_void_tricks_have_been_taught():
    offered = {}
    for lesson in LIBRARY.lessons[:5]:
        tab = Tab(f"./learn?lesson={lesson.id}")
        for step in lesson.steps:
            if step.kind == "winner":
                offered[step.id] = "Nobody" in tab.text("answers")
            done = ()
            while solutions := step.solutions(done):
                tab.answer(solutions[0])
                done += solutions[:1]
            tab.tap("Continue")
    assert list(offered.values()) == [False] * 6 + [True] * 5
    assert list(offered)[6] == "void"


def test_no_lesson_repeats_a_quiz_of_another():
    offered = [
        {o.text.in_language("en") for s in lesson.steps if s.kind == "quiz" for o in s.options}
        for lesson in LIBRARY.lessons
    ]
    shared = {text for one, other in combinations(offered, 2) for text in one & other}
    assert not {text for text in shared if len(text.split()) > 3}


@pytest.mark.parametrize(
    ("passed", "expected"),
    [
        ({1: 3, 13: 1}, 2),
        ({1: 3, 2: 1, 13: 1}, 2),
        ({1: 1, 13: 1}, 1),
        ({1: 3, 13: 5}, 13),
        ({13: 99}, 14),
        ({1: 3, 13: 99}, 2),
    ],
)
def test_continue_stays_on_the_learners_path(passed, expected):
    storage = {}
    for number, count in passed.items():
        lesson = LIBRARY.lessons[number - 1]
        steps = tuple(step.id for step in lesson.steps[:count])
        storage[LESSON + lesson.id] = encode(LessonProgress(passed=steps))
    button = next(b for b in Tab("./", storage).blocks() if b.get("style") == "primary")
    assert button["href"] == f"./learn?lesson={LIBRARY.lessons[expected - 1].id}"
