"""The table replaces and changes nothing unasked."""

import json

import pytest

from pore import Rules
from pore.content.library import shipped_library
from pore.engine.rules import TABLES
from pore.play.deal_review import decisions
from pore.play.match import Match
from pore.play.position_draft import DRAFT_KEY
from pore.play.records import RecordError, record_from_yaml, record_params, record_to_yaml
from pore.screens.address import Address
from pore.screens.pages.table import sharing
from pore.screens.visit import Site, Visit
from pore.storage.store import Store
from tests.screens.pages.table.test_sandbox import LINK, RECORD, pick
from tests.seated import match_of, played_out, random_record, screens_of_a_game, seated, seated_at
from tests.tab import Tab

KEPT = ["rules", "dealer", "leader", "hands", "stock", "discards", "tricks", "counters"]
WAYS_TO_BEGIN = [
    ["Deal the cards"],
    ["Sandbox", "Watch the bots"],
    ["Sandbox", "Play every seat"],
    ["Sandbox", "Set up a position", "Deal the rest", "Start"],
]


def tapping(tab, *labels):
    for label in labels:
        tab.tap(label)
    return tab


@pytest.mark.parametrize("way", WAYS_TO_BEGIN, ids=lambda way: way[-1])
def test_a_game_in_progress_is_replaced_only_after_asking(way):
    tab = seated(table="three")
    before, table = match_of(tab), tab.screen["body"]
    assert "Three players, deal 1" in tapping(tab, "Menu", "New game", *way).text(part="dialog")
    assert match_of(tab) == before
    assert tab.tap("Back to my game").screen["body"] == table
    again = [label for label in way if label != "Deal the rest"]
    after = match_of(tapping(tab, "Menu", "New game", *again, "Replace it"))
    assert after.line.seed != before.line.seed
    assert after.held == {"Watch the bots": (), "Play every seat": (0, 1)}.get(way[-1], (0,))
    assert tab.screen["dialog"] is None


def test_a_finished_game_is_replaced_at_once():
    assert not match_of(tapping(played_out(seated()), "New game", "Deal the cards")).is_over


def test_an_answer_does_not_replace_a_game_that_another_tab_began_since():
    tab = tapping(seated(), "Menu", "New game", "Deal the cards")
    other = tapping(Tab("./table", tab.storage), "Menu", "New game", "Deal the cards", "Replace it")
    newer = match_of(other)
    assert match_of(tab.tap("Replace it")) == newer
    assert "Replace your game?" in tab.text(part="dialog")


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("length", [{"counters": 3}, {"counters": 4}, {"single_deal": True}])
def test_a_position_that_is_edited_and_left_alone_stays_the_same(table, length):
    record = random_record(Rules(table, last_seat_barks=False, **length), 5)
    seats = tuple(range(record.rules.seats))
    for made in range(0, len(record.moves), 2 * len(seats)):
        match = Match(line=record, made=made, seats=seats, bot="master")
        tab = tapping(
            seated_at(match), "Menu", "Sandbox", "Edit this position", "Start", "Replace it"
        )
        edited = match_of(tab)
        for name in KEPT:
            assert getattr(edited.game, name) == getattr(match.game, name), name
        assert (edited.seats, edited.bot) == (seats, "master")
        assert record_from_yaml(record_to_yaml(edited.record).encode()) == edited.record


def test_the_editor_sets_the_dealer_the_length_and_the_discards():
    tab = pick(Tab("./table?view=position"), "Discards", "JC 5D").send("give-role", "dealer", 0)
    start = match_of(tapping(tab, "Short game", "Deal the rest", "Start")).line.after(0)
    assert (start.dealer, start.leader, start.counters, start.rules.counters) == (0, 0, (4, 4), 4)
    assert [str(card) for card in start.discards] == ["JC", "5D"]


def test_a_draft_without_a_dealer_or_a_length_is_a_full_game():
    old = {"format": 1, "table": "two", "places": {}, "tricks": [0, 0], "counters": [9, 12]}
    tab = Tab("./table?view=position", {DRAFT_KEY: json.dumps(old)})
    start = match_of(tapping(tab, "Deal the rest", "Start")).line.after(0)
    assert (start.dealer, start.rules, start.counters) == (1, Rules("two"), (9, 12))


@pytest.mark.parametrize(
    ("line", "fault"), [("dealer: 2", "position.dealer"), ("discards: JC", "position.twice")]
)
def test_a_record_with_an_impossible_dealer_or_discard_is_refused(line, fault):
    position = f"position:\n  hands: [JC 5C 5S, KH QC QS]\n  {line}\n"
    with pytest.raises(RecordError) as refusal:
        record_from_yaml(f"version: 1\ntable: two\nseed: 1\nmoves: []\n{position}".encode())
    assert refusal.value.fault == fault


def test_playing_on_from_ones_own_replay_keeps_the_review_and_the_bots():
    tab = seated(3, length="full", bot="steady")
    next(each for each in screens_of_a_game(tab) if match_of(each).game.deal_number == 3)
    before = match_of(tab)
    tapping(tab, "Menu", "Sandbox", "Replay the game", "Menu", "Deal 2", "Play on", "South")
    assert decisions(match_of(tab), 1) == decisions(before, 1) != []
    assert match_of(tab).bot == "steady"
    assert "Review of deal 1" in tapping(tab, "Menu", "Review the last deal").text()


def test_playing_on_from_anothers_replay_reviews_the_seat_that_is_taken():
    match = match_of(
        tapping(Tab(LINK), "Menu", "The end", "Previous", "Previous", "Play on", "West")
    )
    assert {match.line.after(count).to_move for count in match.chosen} == {1}


def shared(tab):
    tab.tap("Menu")
    href = next(block["href"] for block in tab.blocks("dialog") if block["kind"] == "Share")
    return href, tab.text("tip", part="dialog")


def test_a_link_on_this_computer_says_that_nobody_else_can_open_it():
    href, caution = shared(Tab(LINK))
    assert href == LINK
    assert "opens only on this computer" in caution


def test_a_link_gets_the_networks_address_if_the_app_listens_there():
    href, caution = shared(Tab(LINK, host="0.0.0.0", addresses=lambda: ["192.168.1.20"]))
    assert href == "http://192.168.1.20:8501/table?game=" + record_params(RECORD)["game"]
    assert "only on the same network" in caution


def test_a_link_on_a_public_host_needs_no_caution():
    visit = Visit(
        Address("table"), Store(), Site(shipped_library()), base_url="https://pore.example/"
    )
    assert "opens only" not in str(sharing.dialog(visit, RECORD))
