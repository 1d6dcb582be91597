from datetime import UTC, datetime, timedelta

import pytest

from pore.content.library import shipped_library
from pore.content.links import puzzle_params
from pore.storage.settings import AIDS, SETTINGS_KEY, Settings
from pore.storage.store import encode
from pore.training.practice.daily import Daily
from pore.training.progress.course import LESSON, LessonProgress
from pore.training.progress.readiness import READINESS_KEY, Readiness
from tests.screens.practising import DAY, puzzle_on, solve, take_checkup
from tests.tab import Tab

DAILY, TRAINING = "./puzzles?mode=daily", "./puzzles?mode=menu"
READY = {READINESS_KEY: encode(Readiness(passed=True, best=12))}


def today():
    return datetime.now(UTC).date()


def shared_by(tab):
    (line,) = (b for b in tab.send("open", "share").blocks("dialog") if b["kind"] == "Share")
    tab.send("close")
    return line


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


@pytest.mark.parametrize("level", [{}, READY])
def test_a_new_tab_after_midnight_leaves_the_old_tab_its_puzzle(level):
    old = Tab(DAILY, dict(level))
    felt, new = old.blocks(style="felt"), Tab(storage=old.storage)
    old.seconds_ahead = new.seconds_ahead = DAY
    todays = new.go(DAILY).blocks(style="felt")
    assert old.send().blocks(style="felt") == felt != todays
    solve(old)
    assert shared_by(old)["href"].endswith(f"day={today()}")
    assert new.send().blocks(style="felt") == todays
    solve(new)
    assert "streak: 2 days" in new.text()


@pytest.mark.parametrize("level", [{}, READY])
def test_everyone_faces_the_same_cards_by_the_tile_or_by_a_shared_link(level):
    sender = Tab(DAILY, dict(level))
    felt, before_solving = sender.blocks(style="felt"), shared_by(sender)["href"]
    solve(sender)
    aided = [{SETTINGS_KEY: encode(Settings(aid=aid))} for aid in AIDS]
    for settings in aided:
        assert Tab(DAILY, level | settings).blocks(style="felt") == felt
    for storage in ({}, READY, *aided):
        for href in (before_solving, shared_by(sender)["href"]):
            assert Tab(href, dict(storage)).blocks(style="felt") == felt


def test_a_newcomer_is_shown_the_ranking_and_sees_the_dogs_with_the_first_verdict():
    tab = Tab("./puzzles?trick=9H-8S-JC&day=2026-03-01")
    assert "**Ranking**, at the top" in tab.text("tip")
    assert "Pystykorva" not in str(tab.blocks(style="felt"))
    assert "Pystykorva" in str(tab.answer("1").blocks(style="felt"))
    tab.answer("2")
    assert "(1 Mar 2026) in 2 tries" in shared_by(tab)["text"]
    assert shared_by(Tab(tab.href, tab.storage)) == shared_by(tab)
    assert "streak" not in tab.go(DAILY).text()


def test_a_link_to_your_own_puzzle_of_the_day_is_that_puzzle_with_its_tries():
    friend = Tab(shared_by(Tab(DAILY))["href"])
    solve(friend, miss=True)
    assert "streak: 1 day" in friend.go(DAILY).text()
    assert "in 2 tries" in shared_by(friend)["text"]


def test_a_link_with_an_impossible_day_says_so():
    assert "day" in Tab("./puzzles?trick=9H-9S&day=2027-02-30").text("tip")


def test_a_puzzle_solved_around_midnight_can_be_shared_for_an_hour():
    midnight = datetime.combine(today() + timedelta(days=2), datetime.min.time(), UTC)
    until_midnight = (midnight - datetime.now(UTC)).total_seconds()
    for solved_after in (-60, 60):
        tab = Tab()
        tab.seconds_ahead = until_midnight - 120
        tab.go(DAILY).seconds_ahead = until_midnight + solved_after
        solve(tab)
        tab.seconds_ahead = until_midnight + 600
        assert shared_by(tab)["href"].endswith(f"day={midnight.date() - timedelta(days=1)}")
        tab.seconds_ahead = until_midnight + 8 * 3600
        assert tab.send().actions("answer")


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
    assert line["href"] == f"./puzzles?id={simulated.id}&day={today()}"
    assert puzzle_params(puzzle_on(Tab(line["href"]))) == puzzle_params(simulated)
    assert Tab("./puzzles?id=nothing").text() == Tab("./puzzles?theme=nothing").text()
