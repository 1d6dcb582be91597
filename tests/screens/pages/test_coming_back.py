"""Whoever comes back is shown what is next, and whoever reloads what was there."""

import json
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import urlencode

import pytest

from pore.content.links import puzzle_params
from pore.training.progress.rating import rating_of
from tests.screens.practising import (
    DAY,
    judge_trick,
    puzzle_on,
    solve,
    store_of,
    take_checkup,
    trick_on,
)
from tests.tab import Tab

WAYS = ["", "mode=mix", "mode=mistakes", "mode=review", "theme=trumps"]


def at_a_verdict(way):
    tab = Tab("./puzzles?theme=ranks")
    for _ in range(3):
        solve(tab, miss=True)
    solve(tab.go("./puzzles?trick=7D-KC"), miss=True)
    solve(tab.go("./puzzles?trick=7D.7H-7C.7S"), miss=True)
    tab.seconds_ahead = 9 * DAY
    tab.go(f"./puzzles?{way}")
    return tab.answer(puzzle_on(tab).solutions(())[0])


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("how", ["from another page", "in a new tab", "another day"])
def test_practice_never_reopens_on_a_solved_puzzle(way, how):
    tab = at_a_verdict(way)
    if how == "from another page":
        tab.go("./")
    elif how == "in a new tab":
        tab.own_storage.clear()
    else:
        tab.seconds_ahead += DAY
    tab.go(f"./puzzles?{way}")
    assert tab.actions("answer")
    assert not tab.text("feedback")


@pytest.mark.parametrize("way", WAYS)
def test_a_verdict_outlives_a_reload(way):
    tab = at_a_verdict(way)
    before = tab.text()
    tab.restart_server()
    assert tab.text() == before
    assert "Right!" in before


def test_a_verdict_stays_while_another_tab_goes_on():
    tab = at_a_verdict("mode=mix")
    following = puzzle_on(Tab("./puzzles?mode=mix", tab.storage))
    assert "Right!" in tab.send().text()
    assert puzzle_on(tab.tap("Next puzzle")) == following


def test_a_link_pasted_over_a_verdict_opens_its_own_puzzle():
    tab = at_a_verdict("mode=mix")
    tab.href = "./puzzles?trick=7D-JC"
    tab.restart_server()
    assert trick_on(tab) == "7D JC"


def test_a_mistake_solved_elsewhere_is_not_asked_again():
    tab = Tab("./puzzles?trick=7D-JC").answer("1").go("./puzzles?mode=mistakes")
    Tab("./puzzles?trick=7D-JC", tab.storage).answer("0")
    assert "No mistakes left" in tab.send().text()


@pytest.mark.parametrize("way", ["theme=sets&difficulty=3", "theme=trumps"])
def test_a_puzzle_first_solved_through_its_link_earns_no_rating(way):
    tab = Tab(f"./puzzles?{way}")
    puzzle = puzzle_on(tab)
    (tap,) = [a for a in tab.actions("answer") if a[-1] == puzzle.solutions(())[0]]
    solve(Tab(f"./puzzles?{urlencode(puzzle_params(puzzle))}", tab.storage))
    assert rating_of(store_of(tab.send(*tap))).count == 0
    assert puzzle_on(tab) != puzzle


def test_the_checkup_offers_a_new_one_and_dates_the_old_result():
    tab, today = take_checkup(Tab()), datetime.now(UTC)
    tab.restart_server()
    assert "No misunderstandings" in tab.text()
    tab.seconds_ahead = 20 * DAY
    assert "Start the check-up" in tab.go("./progress").tap("Training").tap("Check-up").text()
    day = f"{today.day} {today:%b %Y}"
    assert f"You took this check-up on {day}." in tab.tap(f"See your result of {day}").text()
    assert (
        "Trick 1 of 12"
        in tab.go("./progress").tap("Training").tap("Check-up").tap("Start the check-up").text()
    )


def test_a_result_stored_without_a_date_is_called_an_earlier_one():
    stored = json.loads((Path(__file__).parents[2] / "samples/storage-1.json").read_text("utf-8"))
    tab = Tab("./puzzles?mode=checkup", stored).tap("See your last result")
    assert "This is an earlier result." in tab.text()


def test_a_sprint_runs_on_elsewhere_but_its_result_outlives_only_a_reload():
    tab = judge_trick(Tab("./puzzles?mode=sprint").tap("Start the clock"))
    tab.go("./").go("./puzzles?mode=sprint").tap("Stop").restart_server()
    assert "1 right A new personal best!" in tab.text()
    assert "Your best: 1 Start the clock" in tab.go("./").go("./puzzles?mode=sprint").text()
