"""Tricks that move on, badges that leave, the first result, and the short menu."""

import pytest

from pore.engine.notation import parse_cards
from pore.engine.position import Position
from pore.engine.rules import Rules
from pore.play.match import Match
from pore.play.records import GameRecord
from pore.play.table_options import OPTIONS_KEY
from tests.seated import match_of, played_out, screens_of_a_game, seated, seated_at
from tests.tab import Tab


def clock(tab):
    return next((block for block in tab.blocks() if block["kind"] == "Countdown"), None)


def after_trick(own, other, storage=None):
    hands = parse_cards(f"{own} QC 8D"), parse_cards(f"{other} 5C 8H")
    line = GameRecord(Rules("two"), 1, (own, other), Position(hands))
    tab = seated_at(Match(line=line, made=2, paused=True))
    return Tab("./table", (storage or {}) | tab.storage)


def has_badges(tab):
    return any(block.get("badge") for block in tab.blocks())


def test_a_trick_moves_on_by_default_but_never_past_a_tip_or_a_deals_end():
    moved_on = 0
    for tab in screens_of_a_game(seated(length="short")):
        if clock(tab):
            moment = match_of(tab).moment
            assert moment.ended
            assert not moment.ends_deal
            assert not tab.blocks(style="tip")
            moved_on += 1
    assert moved_on >= 10


def test_a_surprising_rule_stops_the_table_only_the_first_time():
    first = after_trick("7H", "9C")
    assert not clock(first)
    assert clock(after_trick("7D", "9S", first.tap("Next trick").storage))
    assert not clock(after_trick("7D", "KC", first.storage))


def test_a_longer_verdict_stays_longer():
    tabs = [after_trick("9C", other) for other in ("QH", "9S", "6D")]
    by_length = sorted(tabs, key=lambda tab: len(tab.text("feedback")))
    seconds = [clock(tab)["seconds"] for tab in by_length]
    assert 3 <= seconds[0] <= seconds[1] <= seconds[2] != seconds[0]


@pytest.mark.parametrize("moves_on", ["true", "false"])
def test_a_stored_choice_is_kept_for_any_way_of_playing(moves_on):
    tab = after_trick("9C", "QH", {OPTIONS_KEY: f'{{"format":1,"moves_on":{moves_on}}}'})
    assert bool(clock(tab)) == (moves_on == "true")
    assert not (clock(tab) or {}).get("needs_pointer")


def test_another_option_does_not_make_the_choice_and_the_switch_does():
    tab = after_trick("9C", "QH").tap("Menu").tap("Sound")
    assert clock(tab)["needs_pointer"]
    assert not clock(tab.tap("Tricks move on by themselves"))


def test_badges_leave_after_three_deals_with_a_word_and_can_be_brought_back():
    tab = seated()
    for _ in range(3):
        assert has_badges(tab)
        played_out(tab).tap("Play again")
    screens = [
        (has_badges(tab), "the badges are off" in tab.text()) for _ in screens_of_a_game(tab)
    ]
    assert [sum(each) for each in zip(*screens, strict=True)] == [0, 1]
    assert has_badges(tab.tap("Play again").tap("Settings").tap("Badges and pictures"))


def test_a_first_result_shows_tricks_alone_and_the_second_adds_up():
    tab = played_out(seated())
    tricks = match_of(tab).game.tricks
    assert max(tricks) >= 5
    assert all(f"{count} trick" in tab.text("result") for count in tricks)
    assert not any(word in tab.text() for word in ("counter", "point", "Running"))
    second = played_out(tab.tap("Play again")).text()
    assert "Running score, 2 deals" in second
    assert "point" in second


def test_the_menu_keeps_the_sandbox_one_step_further_in():
    tab = seated().tap("Menu")
    assert "All hands open" not in tab.text(part="dialog")
    assert "All hands open" in tab.tap("Sandbox").text(part="dialog")


def test_the_setup_names_each_way_to_play_with_people():
    assert Tab("./table").tap("Score pad").address.page == "cards"
    assert Tab("./table").tap("Pass one phone round").address.params["view"] == "pass"
