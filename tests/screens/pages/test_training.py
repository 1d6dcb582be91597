import pytest

from pore.content.library import shipped_library
from pore.content.links import puzzle_params
from pore.storage.store import encode
from pore.training.practice.daily import Daily
from pore.training.progress.course import LESSON, LessonProgress
from pore.training.progress.readiness import READINESS_KEY, Readiness
from tests.screens.practising import DAY, puzzle_on, solve, take_checkup
from tests.tab import Tab

DAILY, TRAINING = "./puzzles?mode=daily", "./puzzles?mode=menu"
READY = {READINESS_KEY: encode(Readiness(passed=True, best=12))}


def after_lessons(count):
    done = encode(LessonProgress(finished=True))
    return {LESSON + lesson.id: done for lesson in shipped_library().lessons[:count]}


@pytest.mark.parametrize(
    ("storage", "way"),
    [
        ({}, "Practise"),
        (after_lessons(6), "Check-up"),
        (after_lessons(30), "The rules test"),
        (after_lessons(30) | READY, "Sprint"),
    ],
)
def test_one_way_to_train_is_suggested(storage, way):
    assert Tab(TRAINING, dict(storage)).text("suggested").startswith(way)


def test_a_check_up_leads_on_and_is_not_suggested_again():
    tab = take_checkup(Tab(storage=after_lessons(6))).tap("What to train next")
    assert tab.text("suggested").startswith("Practise")


def test_the_puzzle_of_the_day_is_strategy_for_the_ready_and_has_no_badges():
    plain, ready = Tab(DAILY), Tab(DAILY, dict(READY))
    assert puzzle_on(plain).kind == "winner"
    assert puzzle_on(ready).kind in ("force", "best")
    assert puzzle_on(ready) == puzzle_on(Tab(DAILY, dict(READY)))
    for tab in (plain, ready):
        asked = tab.blocks()
        solve(tab, miss=True)
        assert [block for block in asked + tab.blocks() if "badge" in block] == []


def test_a_puzzle_answered_after_midnight_counts_for_its_own_day():
    tab = Tab(DAILY)
    opened = puzzle_on(tab)
    tab.seconds_ahead = DAY
    tab.answer(opened.solutions(())[0])
    assert "Right!" in tab.text()
    assert solve(tab.go("./").tap("Puzzle of the day")) != opened
    assert "streak: 2 days" in tab.text()


def test_the_result_is_shared_with_a_link_to_the_same_puzzle():
    tab = Tab(DAILY)
    solved = solve(tab, miss=True)
    (line,) = (b for b in tab.tap("Share result").blocks("dialog") if b["kind"] == "Share")
    assert "in 2 tries" in line["text"]
    assert puzzle_on(Tab(line["href"], dict(READY))) == solved


def test_a_shared_strategy_puzzle_of_the_day_keeps_its_answer_to_itself(monkeypatch):
    puzzles = shipped_library().puzzles.values()
    simulated = next(each for each in puzzles if each.kind == "best" and each.behind)
    monkeypatch.setattr(Daily, "_strategy_puzzle", lambda self, day: simulated)
    tab = Tab(DAILY, dict(READY))
    solve(tab)
    (line,) = (b for b in tab.tap("Share result").blocks("dialog") if b["kind"] == "Share")
    assert line["href"] == f"./puzzles?id={simulated.id}"
    assert puzzle_params(puzzle_on(Tab(line["href"]))) == puzzle_params(simulated)
    assert Tab("./puzzles?id=nothing").text() == Tab("./puzzles?theme=nothing").text()
