"""The puzzle of the day by the browser's own clock, and as a friend gets it."""

from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from pore.content.links import puzzle_from
from pore.screens.address import Address

HELSINKI = "Europe/Helsinki"


def set_clock(learner, day, hour, minute):
    learner.page.clock.set_system_time(
        datetime(2027, 3, day, hour, minute, tzinfo=ZoneInfo(HELSINKI))
    )


def link_to_share(learner):
    learner.tap(learner.find("[data-action*=share]"))
    return learner.find(".p-share input").input_value().split()[-1].removeprefix(learner.url)


def test_one_answered_after_midnight_counts_and_is_shared_for_its_own_day(new_learner):
    learner = new_learner(timezone_id=HELSINKI)
    set_clock(learner, 9, 23, 50)
    link = link_to_share(learner.open("/puzzles?mode=daily"))
    learner.tap("Close")
    cards, puzzle = learner.cards(".p-felt"), puzzle_from(Address.read(f".{link}").params)
    set_clock(learner, 10, 0, 5)
    learner.reload()
    learner.answer(puzzle.solutions(())[0])
    expect(learner.find(".p-stage-title")).to_contain_text("streak: 1 day")
    assert link_to_share(learner) == link
    expect(learner.find("dialog[open]")).to_contain_text("(9 Mar 2027) on the first try")

    friend = new_learner().open(link)
    assert friend.cards(".p-felt") == cards
    expect(friend.find(".p-felt .p-badge")).to_have_count(0)
    expect(friend.find(".p-feedback")).to_contain_text("Ranking")
    assert friend.overflow() == [0, 0]

    learner.go("./").go("./puzzles?mode=daily")
    assert learner.cards(".p-felt") != cards
    learner.tap(learner.find("[data-action*=answer]").first)
    expect(learner.find(".p-stage-title")).to_contain_text("streak: 2 days")


def test_an_old_tab_keeps_its_puzzle_when_a_new_one_opens_todays(new_learner):
    old = new_learner(timezone_id=HELSINKI)
    set_clock(old, 9, 23, 50)
    cards = old.open("/puzzles?mode=daily").cards(".p-felt")
    set_clock(old, 10, 0, 5)
    new = new_learner(beside=old).open("/puzzles?mode=daily")
    assert new.cards(".p-felt") != cards
    new.tap(new.find("[data-action*=answer]").first)
    old.reload()
    assert old.cards(".p-felt") == cards
    old.tap(old.find("[data-action*=answer]").first)
    expect(old.find(".p-stage-title")).to_contain_text("streak: 2 days")
