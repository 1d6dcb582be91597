import pytest

from pore.content.library import shipped_library
from pore.engine.rulebook import Rule
from pore.language.words import LANGUAGES, words_in
from pore.storage.store import encode
from pore.training.progress.course import LESSON, LessonProgress, LessonRun
from pore.training.progress.review import memory_of
from tests.screens.practising import store_of
from tests.seated import match_of, played_out
from tests.tab import Tab, blocks_in

LIBRARY = shipped_library()
(DEAL,) = LIBRARY.first_deal.steps
PLAYS = ("6D", "9H", "9D", "7S", "QS", "KC", "KH!")


def dealt_and_won():
    tab = Tab().tap("Play a deal")
    for play in PLAYS:
        tab.answer(play)
    return tab


@pytest.mark.parametrize("thrown", ["QS", "5C"])
def test_the_surprises_come_in_order_so_that_a_rule_is_seen_before_its_exception(thrown):
    plays = (*PLAYS[:4], thrown, *PLAYS[5:])
    right = [set(DEAL.solutions(plays[:count])) for count in range(8)]
    assert right == [{"6D"}, {"9H"}, {"9D"}, {"7S"}, {"QS", "5C"}, {"KC"}, {"KH!"}, set()]
    games = DEAL.so_far(plays).games
    assert [move.play for move in DEAL.moves if move.play] == [
        "KS",
        "8S",
        "AD",
        "JC",
        "6H",
        "7H",
        "AS",
    ]
    tricks = [(1, 0), (1, 1), (2, 1), (3, 1), (3, 2), (4, 2)]
    assert [game.tricks for game in games[2:-1:2]] == tricks
    assert "JC" in map(str, DEAL.so_far(plays[:3]).game.hands[1])
    assert games[-1].counters == (10, 12)


@pytest.mark.parametrize("count", range(1, 7))
def test_a_place_stored_when_the_tricks_came_in_another_order_still_opens(count):
    done = ("6D", "9H", "KC", "7S", "9D", "KH!")[:count]
    stored = LessonProgress(step="five-surprises", attempt={"done": done}, finished=count == 6)
    tab = Tab("./learn?lesson=play-a-deal", {LESSON + "play-a-deal": encode(stored)})
    assert tab.screen["notice"] is None
    for play in PLAYS[count if count <= 2 else 0 :]:
        tab.answer(play)
    assert "won the deal" in tab.text()


def test_a_surprise_is_told_while_its_trick_lies_on_the_table_and_stays_to_be_read():
    tab = Tab().tap("Play a deal").answer("6D").answer("9H")
    beat = max(tab.screen["beats"], key=lambda beat: beat["milliseconds"])
    assert {"9H", "8S"} <= {block.get("card") for block in blocks_in(beat["body"])}
    assert "a dog beats a nine" in str(beat["body"])
    assert "a dog beats a nine" in tab.text("surprise")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_wrong_card_is_taken_back_with_a_reason_and_counts_against_no_rule(language):
    words = words_in(language)
    tab = Tab(language=language).tap(words("learn.play-a-deal"))
    for count, play in enumerate(PLAYS):
        for wrong in set(DEAL.choices(PLAYS[:count])) - set(DEAL.solutions(PLAYS[:count])):
            said = tab.answer(wrong).text("tip")
            assert len(said.partition(words("answer.taken-back"))[2]) > 15
        tab.answer(play)
    memories = [memory for rule in Rule if (memory := memory_of(store_of(tab), rule))]
    assert [memory.was_right for memory in memories] == [True] * len(DEAL.teaches)


def test_the_deal_leads_to_a_real_one_and_home_then_offers_another():
    tab = dealt_and_won()
    assert "won the deal" in tab.text()
    assert match_of(tab.tap("Continue").tap("Play a real deal")).game.rules.single_deal
    assert "Play another game" not in tab.go("./").text()
    played_out(tab.go("./table")).go("./").tap("Play another game").tap("Deal the cards")
    assert match_of(tab).is_unfinished


def test_the_course_credits_what_the_deal_showed():
    tab = dealt_and_won().tap("Continue").tap("Learn the rest")
    assert tab.address.params == {"lesson": "trumps"}
    runs = {lesson.id: LessonRun(store_of(tab), lesson) for lesson in LIBRARY.lessons}
    assert [name for name, run in runs.items() if run.is_finished] == ["pack"]
    assert runs["sevens"].progress.passed == ("led-seven", "feller")
    tab.go("./learn?lesson=sevens").answer("7S").tap("Continue").tap("Previous step")
    assert tab.actions("answer")[0][1] == "led-seven"


def test_a_lesson_that_the_deal_covered_still_opens_at_its_first_step():
    tab = dealt_and_won().go("./learn?lesson=pack")
    assert tab.actions("answer")[0][1] == LIBRARY.lessons[0].steps[0].id
    assert LessonRun(store_of(tab.answer("QS")), LIBRARY.lessons[0]).is_finished


def test_the_path_counts_as_many_done_as_it_ticks():
    tab = dealt_and_won().go("./learn")
    assert len([block for block in tab.blocks(style="done") if "href" in block]) == 2
    assert "2/7 done" in tab.text("leg-head")


@pytest.mark.parametrize("lesson", LIBRARY.lessons[:6], ids=lambda lesson: lesson.id)
def test_an_opening_lesson_begins_with_a_trick_to_win(lesson):
    step = lesson.steps[0]
    assert (step.moves[-1] if step.kind == "deal" else step).goal == "win"


def test_a_step_begun_before_the_lessons_were_reordered_is_still_in_hand():
    begun = LessonProgress(passed=("meet-them",), step="spot-them", attempt={"done": ["trump"]})
    tab = Tab("./learn?lesson=trumps", {LESSON + "trumps": encode(begun)})
    assert tab.actions("answer")[0][1:3] == ["spot-them", 1]
