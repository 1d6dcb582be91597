from datetime import UTC, date, datetime, timedelta
from random import Random

import pytest

from pore import Rule
from pore.belongings.carrying import export_file
from pore.content.library import shipped_library
from pore.content.steps import ProcedureStep
from pore.content.steps.procedure import CASES
from pore.language.words import LANGUAGES, words_in
from pore.storage.settings import Settings
from pore.storage.store import Store, encode
from pore.training.generator import question_on
from pore.training.practice.exam import EXAM_KEY
from pore.training.progress.aid import CARD_RULES, earned_aid, follow_mastery
from pore.training.progress.course import LESSON, LessonProgress
from pore.training.progress.readiness import LAST_RULES_LESSON, Readiness, is_ready
from pore.training.progress.review import RULE, Memory
from pore.training.runs import RunRecord
from tests.carrying import bring
from tests.screens.practising import solve, store_of
from tests.tab import Tab

LIBRARY = shipped_library()
TURN = "./puzzles?kind=play&goal=win&trick=AC&hand=5D-8S-QC&table=two"
READY = "You are ready for a real table"


def memories(rules, stability=3, was_right=True, days=1):
    now = datetime.now(UTC)
    memory = Memory(
        stability=stability,
        difficulty=5,
        reviewed=now - timedelta(days=3),
        due=now + timedelta(days=days),
        was_right=was_right,
    )
    return {RULE + rule: encode(memory) for rule in rules}


def with_aid(aid, href):
    return Tab(href, {"settings": encode(Settings(aid=aid))})


def faces(tab, style=None):
    return {b["card"]: b for b in tab.blocks(style=style) if b.get("card", "back") != "back"}


def test_the_three_steps():
    badges, pictures, ordinary = (
        faces(with_aid(aid, TURN), "hand") for aid in ("badges", "pictures", "ordinary")
    )
    assert badges["8S"]["badge"] == "trump"
    assert "badge" not in pictures["8S"]
    assert "Rakki" in pictures["8S"]["name"]
    assert (ordinary["8S"]["name"], ordinary["8S"]["style"]) == ("eight of spades", "ordinary")
    assert next(iter(pictures)) == "8S" != next(iter(ordinary))


def test_an_ordinary_pack_is_named_only_in_the_reason():
    tab = with_aid("ordinary", "./puzzles?kind=allowed&hand=5D-8S-QC&play=8S!&table=two")
    assert "Rakki" not in str(tab.screen["body"])
    assert "Rakki" in tab.answer("yes").text("feedback")


def test_the_table_follows_the_aid():
    for aid, has_badges in (("badges", True), ("ordinary", False)):
        hand = faces(with_aid(aid, "./table").tap("Deal the cards"), "hand").values()
        assert {"badge" in face for face in hand} == {has_badges}


def test_no_trump_is_named_on_the_felt_with_an_ordinary_pack():
    dealt = (with_aid("ordinary", "./table").tap("Deal the cards") for _ in range(200))
    rakki = next(hand["8S"] for tab in dealt if "8S" in (hand := faces(tab, "hand")))
    assert (rakki["name"], rakki["style"]) == ("eight of spades", "ordinary")


def test_the_trumps_are_taught_with_their_pictures():
    assert "Rakki" in faces(with_aid("ordinary", "./learn?lesson=trumps"), "hand")["8S"]["name"]


def test_a_rated_puzzle_has_badges_only_after_the_answer():
    tab = Tab("./puzzles?theme=trumps")
    assert not any("badge" in face or "style" in face for face in faces(tab).values())
    tab.send(*tab.actions("answer")[0])
    assert all("badge" in face for face in faces(tab, "trick").values())


def test_badges_switched_off_in_the_release_stay_off():
    tab = Tab(TURN, {"settings": '{"format":1,"indices":"letters","badges":false}'})
    assert "badge" not in faces(tab)["8S"]
    assert "badge" in faces(tab.tap("Settings").tap("Less as I learn"))["8S"]


def test_a_change_is_told_once():
    tab = Tab("./puzzles?theme=trumps", memories(CARD_RULES))
    solve(tab)
    assert "the badges are off" in tab.text(part="notice")
    solve(tab)
    assert not tab.text(part="notice")
    assert "badge" not in faces(tab.go(TURN))["8S"]


def test_the_aid_returns_only_after_many_misses_and_never_on_the_same_day():
    store, day = Store(memories(CARD_RULES, stability=8)), date(2027, 1, 1)
    assert follow_mastery(store, day) == 2
    store.learn(memories(CARD_RULES[:3], was_right=False))
    assert follow_mastery(store, day + timedelta(1)) == 0
    store.learn(memories(CARD_RULES[:4], was_right=False))
    assert follow_mastery(store, day) == 0
    assert follow_mastery(store, day + timedelta(1)) == -1
    assert earned_aid(store).aid == "pictures"


def sit(tab, misses=()):
    tab.go("./learn?mode=test").send("start-test")
    paper = store_of(tab).read(EXAM_KEY, RunRecord)
    for number, asked in enumerate(paper.asked):
        assert not any("badge" in face or "," in face["name"] for face in faces(tab).values())
        puzzle = asked.kept.puzzle(LIBRARY)
        right = puzzle.solutions(())
        tab.answer(next(c for c in puzzle.choices(()) if (c in right) != (number in misses)))
    return [asked.kept for asked in paper.asked]


@pytest.mark.parametrize("misses", [(0, 4, 6), (8, 9)])
def test_the_test_can_be_failed_and_then_passed_with_other_cards(misses):
    tab = Tab()
    first = sit(tab, misses)
    assert "Not quite yet" in tab.text()
    assert tab.text().count("Lesson: ") == len(misses)
    assert sit(tab, (0, 4)) != first
    assert READY in tab.text()
    sit(tab, range(12))
    elsewhere = Store()
    bring(elsewhere, export_file(store_of(tab), date(2027, 1, 1)))
    assert is_ready(elsewhere)
    assert READY in Tab("./progress", elsewhere.entries).text()


def test_whoever_passes_without_the_lessons_is_offered_a_game():
    sit(tab := Tab())
    assert tab.tap("Play a game").address.page == "table"


def test_results_merge_in_any_order():
    one, other = Readiness(passed=True, best=10), Readiness(best=11)
    assert one.merged(other) == other.merged(one) == Readiness(passed=True, best=11)


def test_continue_leads_through_the_test_and_does_not_stick_there():
    count = [lesson.id for lesson in LIBRARY.lessons].index(LAST_RULES_LESSON) + 1
    assert {r for x in LIBRARY.lessons[:count] for s in x.steps for r in s.teaches} == set(Rule)
    done = {LESSON + x.id: encode(LessonProgress(finished=True)) for x in LIBRARY.lessons[:count]}
    tab = Tab("./", done).tap("Continue: The rules test")
    sit(tab, range(12))
    assert f"Continue: {LIBRARY.lessons[count].title.en}" in tab.go("./").text()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rule", CASES)
def test_a_rule_of_procedure_is_reviewed(rule, language):
    for seed in range(20):
        question = question_on(rule, 1, Random(seed)).question(words_in(language))
        assert len(question.right) == 1 < len(question.choices)
    tab = Tab("./puzzles?mode=review", memories([rule], days=-1), language=language)
    assert solve(tab).rules_tested() == (rule,)
    assert words_in(language)("mode.review.done") in tab.text()
    assert tab.go(f"./puzzles?kind=procedure&ask={rule}&variant=7").actions("answer")


@pytest.mark.parametrize(
    ("ask", "seats_on"), [("dealing", 1), ("who-leads", 1), ("seating", 2), ("clockwise", 3)]
)
def test_seats_are_named_clockwise(ask, seats_on):
    seats = ["you", "left", "opposite", "right"]
    for variant in range(12):
        case = ProcedureStep(id="a", kind="procedure", ask=ask, variant=variant).case
        assert case.right == seats[(seats.index(case.names["who"]) + seats_on) % 4]


def test_finnish_has_numbers_until_letters_are_chosen():
    released = '{"format":1,"indices":"letters","four_colours":true}'
    assert Tab("./", {"settings": released}).screen["indices"] == "letters"
    tab = Tab("./", {"settings": released}, language="fi")
    assert tab.screen["indices"] == "numbers"
    tab.tap("Asetukset").tap("A K Q J")
    assert Tab("./", tab.storage, language="fi").screen["indices"] == "letters"
