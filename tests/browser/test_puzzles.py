import time

import pytest
from playwright.sync_api import expect

from pore import judge


@pytest.mark.both_editions
def test_a_puzzle_is_missed_stepped_through_and_solved(learner):
    learner.open("/puzzles?trick=7D-JC-KH-8S").tap_card("JC")
    assert "does not beat 7♦" in learner.text()
    learner.tap("Step through")
    for shown in range(1, 4):
        assert len(learner.cards(".p-trick")) == shown
        expect(learner.find(":focus")).to_have_text("Next play")
        learner.tap("Next play")
    learner.tap("Try again")
    learner.tap_card("7D")
    assert "7♦ wins the trick" in learner.text()
    assert learner.overflow() == [0, 0]


@pytest.mark.both_editions
def test_a_shared_link_opens_the_same_generated_puzzle_elsewhere(new_learner):
    first = new_learner().open("/puzzles?theme=sets&difficulty=2")
    first.tap("Link to this puzzle")
    link = first.find(".p-share input").input_value()
    second = new_learner().open(link.removeprefix(first.url))
    assert sorted(second.cards(".p-felt")) == sorted(first.cards(".p-felt")) != []


@pytest.mark.both_editions
def test_the_sprint_ends_by_the_browsers_clock(learner):
    learner.open("/puzzles?mode=sprint").tap("Start the clock")
    winner = judge(" ".join(learner.cards(".p-trick"))).winner
    learner.answer("nobody" if winner is None else str(winner))
    learner.page.clock.set_fixed_time(time.time() + 200)
    expect(learner.find(".p-finale")).to_contain_text("A new personal best!")
    assert learner.text("h1") == "1 right"


def test_a_verdict_outlives_a_reload_but_not_a_visit_to_another_page(learner):
    learner.open("/puzzles?theme=trumps").tap_card("8S")
    learner.reload()
    assert "Right!" in learner.text()
    learner.tap("Rules")
    learner.go("./puzzles?theme=trumps")
    assert learner.text() == ""
    assert learner.cards(".p-trick") == ["JC", "KH"]
