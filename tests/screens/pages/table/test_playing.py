import json

import pytest

from pore import make_bot
from pore.engine.notation import parse_cards
from pore.engine.position import Position
from pore.engine.rules import TABLES, Rules
from pore.language.words import LANGUAGES, words_in
from pore.play.match import MATCH_KEY, Match
from pore.play.records import GameRecord
from tests.seated import match_of, played_out, screens_of_a_game, seated, seated_at
from tests.tab import Tab, blocks_in


@pytest.mark.parametrize(("table", "language"), list(zip(TABLES, LANGUAGES * 2, strict=True)))
def test_a_full_game_ends_on_the_engines_score(table, language):
    tab = seated(3, language, table=table, length="full", bot="steady")
    assert sum(1 for _ in screens_of_a_game(tab)) > 30
    points = [words_in(language).count(score, "point") for score in match_of(tab).game.score]
    assert tab.text("points") == " ".join(points).replace("-", "−")


@pytest.mark.parametrize("table", TABLES)
def test_no_hidden_card_is_ever_sent_to_the_page(table):
    for tab in screens_of_a_game(seated(table=table, length="short")):
        match = match_of(tab)
        moment, game = match.moment, match.line.after(match.made - match.paused)
        known = [card for seat in game.rules.seats_held_with(0) for card in game.hands[seat]]
        trick = moment.ended.trick if moment.ended else game.trick
        known += [card for play in trick.plays for card in play.cards]
        known += [card for won in game.won for card in won]
        bodies = [tab.screen["body"], *(beat["body"] for beat in tab.screen["beats"])]
        shown = {b["card"] for body in bodies for b in blocks_in(body) if "card" in b}
        assert shown <= {"back", *map(str, known)}


def test_a_newcomer_is_offered_one_deal_against_one_beginner():
    match = match_of(Tab("./table").tap("Deal the cards"))
    assert (match.game.rules, match.bot) == (Rules("two", single_deal=True), "beginner")


def test_house_rules_reach_the_game_and_the_chain_goes_off_at_a_small_table():
    tab = Tab("./table").tap("Four").tap("House rules").tap("The king chain")
    tab.tap("The last player may bark").tap("Close").tap("Deal the cards")
    rules = match_of(tab).game.rules
    assert (rules.chain, rules.last_seat_barks) == (True, False)
    assert not match_of(
        tab.tap("Menu").tap("New game").tap("Three").tap("Deal the cards").tap("Replace it")
    ).game.rules.chain


def test_the_old_game_is_kept_until_new_cards_are_dealt():
    tab = seated()
    before = tab.screen["body"]
    assert (
        tab.tap("Menu").tap("New game").tap("Four").tap("Back to my game").screen["body"] == before
    )


def test_undo_returns_to_the_players_last_turn_and_the_same_move_gets_the_same_reply():
    tab = seated(table="four")
    before, move = match_of(tab), tab.actions("play")[0]
    after = match_of(tab.send(*move))
    assert match_of(tab.tap("Undo")).moment == before.moment
    assert not tab.actions("undo")
    assert match_of(tab.send(*move)) == after


def test_a_second_tap_from_the_same_screen_does_nothing():
    tab = seated(table="two-double")
    first, second = tab.actions("play")[0], tab.actions("play")[-1]
    after = match_of(tab.send(*first))
    assert match_of(tab.send(*second)) == after


def test_each_tip_appears_once_when_it_is_first_needed():
    tab, words = seated(2, table="four", length="full", bot="steady"), words_in("en")
    tips = []
    for screen in screens_of_a_game(tab):
        tips += [block["text"] for block in screen.blocks(style="tip") if "text" in block]
        if any(action[-1].endswith("!") for action in screen.actions("play")):
            assert any(tip.startswith("**You may bark") for tip in tips)
    assert len(tips) == len(set(tips))
    for name in ("set-lead", "set-answer", "bark-heard"):
        assert words(f"tip.{name}", why="That is good: the first to run out wins.") in tips


def test_the_last_trick_stays_on_view_and_opens_with_its_reasons():
    tab = seated()
    tab.send(*tab.actions("play")[0])
    trick = match_of(tab).moment.ended.trick
    tab.tap("Next trick")
    assert all(card.symbol in tab.text("last-trick") for p in trick.plays for card in p.cards)
    assert "beat" in tab.tap("Last trick").text(part="dialog")


def test_a_restarted_server_shows_the_same_table():
    for tab in screens_of_a_game(seated(table="three")):
        before = tab.screen["body"]
        tab.restart_server()
        assert tab.screen["body"] == before


def test_a_stored_game_with_an_illegal_move_is_set_aside():
    stored = {"format": 1, "line": "1.two.12d.1..ff.0000", "made": 2}
    tab = Tab("./table", {MATCH_KEY: json.dumps(stored)})
    assert "damaged" in tab.text(part="notice")
    assert json.dumps(stored) in tab.storage.values()
    assert MATCH_KEY not in tab.storage
    assert tab.actions("start-game")


def test_the_master_can_be_chosen_and_makes_the_replies():
    tab = Tab("./table").tap("Master").tap("Deal the cards")
    match, master = match_of(played_out(tab)), make_bot("master")
    replies = [
        (move, str(master.choose(game.view(1))))
        for game, move in zip(match.record.games(), match.record.moves, strict=False)
        if game.to_move == 1
    ]
    assert len(replies) > 1
    assert all(made == wanted for made, wanted in replies)


def test_the_page_and_its_taps_hold_neither_the_seed_nor_anything_of_hidden_cards():
    def page(seed, theirs):
        position = Position(hands=(parse_cards("JC 7H 5D"), parse_cards(theirs)))
        return seated_at(Match(line=GameRecord(Rules("two"), seed, position=position)))

    one, other = page(1, "KH KC 5S"), page(2, "8S 9C QD")
    assert one.screen == other.screen
    assert match_of(other.send(*one.actions("play")[0])).made == 2


def test_the_headers_menu_and_the_tables_are_two_dialogs():
    tab = seated()
    pages = next(b for b in tab.blocks("header") if "menu-button" in b.get("style", ""))
    assert tab.send(*pages["action"]).blocks("dialog", "page-menu")
    assert "New game" in tab.send("close").tap("Menu").text(part="dialog")
