"""What the table says is true of the position."""

import pytest

from pore import Rules
from pore.engine.notation import parse_cards
from pore.engine.position import Position
from pore.language.words import words_in
from pore.play.match import Match
from pore.play.records import GameRecord, record_params
from tests.screens.pages.table.test_coaching import one_trick_from_the_end, play, with_warnings
from tests.seated import seated_at
from tests.tab import Tab


def record(rules, *hands, moves="", **position):
    position = Position(tuple(map(parse_cards, hands)), **position)
    return GameRecord(rules, 1, position=position).then(moves.split())


def after(line):
    made = len(line.moves)
    return seated_at(Match(line=line, made=made, paused=bool(made) and not line.game.trick.steps))


FOUR = ("JC 7S 6D", "5C 5S 5H", "QC QS QH", "8C 8H 8D")


def test_passing_up_the_game_is_warned_of_and_reviewed_as_a_mistake():
    start = {"leader": 1, "counters": (1, 1), "tricks": (0, 4)}
    line = record(Rules("two"), "8S 6H 7H", "9S 5C 5D", moves="9S", **start)
    tab = play(with_warnings(after(line)), "6H")
    assert "sure to win the game" in tab.text(part="dialog")
    assert "**One mistake** in 1 choice." in tab.tap("Play it anyway").tap("Review").text()


@pytest.mark.parametrize(
    ("table", "whose"),
    [("four", "your partner still to play, your team"), ("two-double", "your other hand still")],
)
def test_a_chance_that_counts_on_a_later_hand_is_not_told_as_the_cards(table, whose):
    said = after(record(Rules(table), *FOUR)).tap("Coach").text(part="dialog")
    assert whose in said
    assert "It wins about" not in said


def test_the_chance_is_the_cards_own_once_the_partner_has_played():
    tab = after(record(Rules("four"), *FOUR, leader=2, moves="QC 8C"))
    assert "It wins about" in tab.tap("Coach").text(part="dialog")


@pytest.mark.parametrize(
    ("moves", "left", "said"),
    [
        ("9C 5C", 1, "won the deal and put away 1 counter."),
        ("9C 5C", 2, "won the deal and put away 2 counters."),
        ("8S! 5C", 2, "barking.** Nappi took no tricks, and so “went into the forest”. **You won"),
        ("8S! 5C", 2, "won the deal and put away 1 counter."),
        ("8S! KH!", 1, "Nappi put away 1 counter for the barking."),
    ],
)
def test_nobody_puts_away_more_counters_than_they_have(moves, left, said):
    start = {"tricks": (4, 0), "counters": (left, left)}
    assert said in after(record(Rules("two"), "9C 8S 5D", "5C KH QD", moves=moves, **start)).text()


def test_one_minus_point_is_singular():
    assert [words_in(each).count(-1, "point") for each in ("en", "fi")] == ["-1 point", "-1 piste"]


def test_nobody_is_said_to_be_playing_in_a_finished_deal():
    tab = play(one_trick_from_the_end(), "5D").tap("Review").tap("Step through it")
    assert tab.text("feedback").startswith("Nappi to lead")


@pytest.mark.parametrize(("chain", "badge"), [(True, "chain"), (False, "worthless")])
def test_the_spade_king_is_badged_and_tracked_by_the_house_rule(chain, badge):
    tab = after(record(Rules("four", chain=chain), "KS 7S 6D", *FOUR[1:]))
    tab.tap("Menu").tap("Sandbox").tap("Card tracker").tap("Close")
    assert ("K♠" in tab.text("tracker")) == chain
    for _ in ("in the hand", "on the table"):
        assert [block["badge"] for block in tab.blocks() if block.get("card") == "KS"] == [badge]
        if tab.actions("play"):
            play(tab, "KS")


def test_the_ranking_marks_the_two_kings_as_our_ruling():
    assert "**Our ruling:** K♠ and K♦" in Tab("./table").send("open", "ranking").text(part="dialog")


@pytest.mark.parametrize(
    ("single_deal", "good"),
    [(True, "in a longer game, the first to run out wins"), (False, ": the first to run out wins")],
)
def test_a_tip_stands_beside_the_reason_and_says_what_counters_are_for(single_deal, good):
    line = record(Rules("two", single_deal=single_deal), "9C 6D 5D", "5C KH QD", moves="9C KH!")
    tab = after(line)
    assert good in tab.text("tip")
    assert "Pore K♥" in tab.text("plain")
    assert "9♣" in tab.text("plain")


def test_a_replay_ends_on_the_winner_and_the_score():
    start = {"tricks": (4, 1, 1), "counters": (1, 1, 3)}
    line = record(Rules("three"), *FOUR[:3], moves="JC 5C QC", **start)
    result = "South won the game **Final score:** South 4 points, West −1 point, East −3 points."
    tab = Tab("./table?game=" + record_params(line)["game"])
    while ["step-replay", "on"] in tab.actions("step-replay"):
        tab.tap("Next")
    assert tab.text("feedback") == result
    assert "South won the trick" in tab.tap("Previous").text()
    assert tab.tap("Menu").tap("The end").text("feedback") == result
