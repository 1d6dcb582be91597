"""A friends' table, from several browsers."""

import json
import re
import time
from itertools import count

import pytest

from pore.play.records import record_params
from pore.rooms import limits
from pore.rooms.codes import TOKEN_KEY
from pore.rooms.live_class.seating import open_seated_tables
from pore.rooms.service import Caller, rooms_at
from pore.rooms.tables import table_in
from tests.tab import Tab


def invite(where):
    return Tab("./table", rooms=where).tap("Invite friends")


def join(host, name, **options):
    return Tab(host.href, rooms=host.site.rooms, **options).send("join", name)


def table_of(tab):
    return table_in(rooms_at(tab.site.rooms).log.read(tab.address.params["code"]))


def catch_up(tab):
    """Lets the time pass that the screen waits between moves."""
    tab.send()
    while due := tab.actions("redraw") or tab.actions("clear-trick"):
        tab.seconds_ahead += 10
        tab.send(*due[0])
    return tab


def on_turn(tabs):
    return next((tab for tab in tabs if catch_up(tab).actions("play")), None)


def play_out(tabs, each_turn=lambda: None):
    while tab := on_turn(tabs):
        each_turn()
        tab.send(*tab.actions("play")[-1])


def _ever_seen(record, seat):
    """Played or shown, even if it has since been shuffled into the stock."""
    events = (event for game in record.games() for event in game.view(seat).events)
    return {card for e in events for card in getattr(getattr(e, "play", e), "cards", ())}


@pytest.fixture
def pair(where):
    host = invite(where).send("rename-self", "Aino")
    return host, join(host, "Eino")


@pytest.fixture
def go_away(monkeypatch):
    def all_but(*tabs):
        later = time.time() + limits.AWAY_SECONDS + 1
        monkeypatch.setattr(time, "time", lambda: later)
        return [tab.send() for tab in tabs * 2]

    return all_but


def test_the_link_leads_to_one_field_and_the_code_alone_finds_it(where):
    host = invite(where)
    [link] = [block["href"] for block in host.blocks() if block["kind"] == "Share"]
    code = re.fullmatch(r"http://127.0.0.1:8501/join\?code=(\d{9})", link)[1]
    guest = Tab("./join", rooms=where).send("enter-code", f"{code[:3]} {code[3:]}.")
    assert [b["submit"] for b in guest.blocks() if b["kind"] == "Field"] == ["Join"]
    assert "No class or table" in Tab("./join?code=000000000", rooms=where).text()


@pytest.mark.parametrize("choices", [("Two",), ("Three",), ("Four", "Short game", "Master")])
def test_the_table_that_opens_is_the_one_that_was_chosen(where, choices):
    def chosen(part):
        blocks = (block for block in host.blocks(part) if block.get("pressed"))
        return [b["label"] for b in blocks if b["action"][0] == "choose-setup"]

    host = Tab("./table", rooms=where)
    for choice in choices:
        host.tap(choice)
    shown = chosen("body")
    host.tap("Invite friends").send("open", "friends-game")
    assert chosen("dialog") == shown
    host.tap("Close").tap("Deal the cards")
    assert len(table_of(host).players) == {"Two": 2, "Three": 3, "Four": 4}[shown[0]]


def test_with_nothing_chosen_three_friends_all_get_a_seat(where):
    host = invite(where)
    for name in ("Eino", "Ulla", "Aino"):
        join(host, name)
    assert table_of(host.tap("Deal the cards")).players == (0, 1, 2, 3)


def test_a_third_friend_at_a_table_for_two_can_make_it_larger(where):
    host = Tab("./table", rooms=where).tap("Two").tap("Invite friends")
    join(host, "Eino")
    third = join(host, "Ulla")
    assert "Choose a larger table" in third.text()
    third.tap("Change").tap("Three").tap("Close").tap("Deal the cards")
    assert table_of(third).players == (0, 1, 2)


def test_the_setup_has_one_way_back_to_the_table_in_this_tab_and_in_a_new_one(where):
    host = invite(where)
    table = host.href
    for tab in (host.go("./table"), Tab("./table", host.storage, rooms=where)):
        offered = tab.blocks("header") + tab.blocks()
        assert [b["label"] for b in offered if b.get("href") == table] == ["My friends' table"]


def test_a_link_that_only_this_computer_opens_has_no_qr_code_and_its_remedy_is_folded(where):
    host = invite(where)
    assert "only this computer" in host.text()
    assert "QR" not in host.send("open", "friends-code").text(part="dialog")
    assert "--host" not in host.text() + host.text(part="dialog")
    assert "pore --host 0.0.0.0" in host.tap("Let phones in").text("fold", "dialog")
    host = Tab(host.href, host.storage, rooms=where, host="0.0.0.0", addresses=lambda: [])
    assert "still no network" in host.tap("Let phones in").tap("Look again").text(part="dialog")


def test_without_rooms_the_table_says_why_and_still_deals():
    tab = Tab("./table").tap("Invite friends")
    assert "not available" in tab.text(part="dialog")
    assert tab.tap("Close").tap("Deal the cards").blocks(style="felt")


def test_people_choose_partners_and_play_to_a_review_a_record_and_a_rematch(pair):
    host, guest = pair
    guest.send("sit", 2).tap("Deal the cards")
    assert table_of(host).players == (0, None, 1, None)
    assert "Eino" in catch_up(host).text("far")
    assert not host.actions("undo")
    play_out(pair)
    finished = table_of(host).record
    assert "Aino" in guest.text("friends-seats")
    assert record_params(finished)["game"] in str(guest.tap("Save or share").screen["dialog"])
    assert "Review of deal 1" in guest.send("close").tap("Review my game").text()
    host.tap("Rematch")
    guest.tap("Back to the friends' table")
    assert table_of(guest).record.seed != finished.seed
    assert guest.blocks(style="felt")


@pytest.mark.parametrize(
    "choices",
    [
        [("choose-setup", "table", "two-double")],
        [("choose-setup", "table", "three")],
        [("choose-game", "alkort")],
        [("choose-game", "braus", 6)],
        [("choose-game", "knuffeln")],
    ],
    ids=str,
)
def test_nothing_that_is_sent_holds_the_seed_or_another_hand(pair, choices):
    for choice in choices:
        pair[1].send(*choice)
    pair[0].tap("Deal the cards")

    def check():
        record = table_of(pair[0]).record
        for place, tab in enumerate(pair):
            game = record.game
            catch_up(tab).send("open", "share")
            sent = json.dumps(
                [tab.session.reply(), tab.storage, tab.own_storage], ensure_ascii=False
            )
            others = (s for s in range(game.seats) if s not in game.seats_held_with(place))
            hidden = {*game.stock, *(card for seat in others for card in game.hands[seat])}
            hidden -= _ever_seen(record, place)
            assert str(record.seed) not in sent
            assert [card for card in hidden if f'"{card}"' in sent or card.symbol in sent] == []
            tab.send("close")

    play_out(pair, check)
    assert not table_of(pair[0]).is_playing


def test_a_move_counts_once_and_only_from_its_own_player(pair):
    pair[0].tap("Deal the cards")
    mover = on_turn(pair)
    other, stranger = next(tab for tab in pair if tab is not mover), join(mover, "Late")
    action, before = mover.actions("play")[0], table_of(mover).movers
    other.send(*action)
    stranger.send(*action)
    assert table_of(mover).movers == before
    assert not stranger.blocks(style="card")
    mover.send(*action)
    after = table_of(mover).movers
    rooms_at.cache_clear()
    mover.restart_server()
    assert table_of(mover.send(*action)).movers == after != before


def test_a_dropped_player_gets_the_same_seat_and_cards_back(pair):
    host, guest = pair
    host.tap("Deal the cards")
    again = Tab(guest.href, guest.storage, rooms=guest.site.rooms)
    assert (
        catch_up(again).blocks(style="own-hand") == catch_up(guest).blocks(style="own-hand") != []
    )


def test_the_game_outlives_its_host_whose_seat_a_bot_keeps_warm(pair, go_away):
    host, guest = pair
    host.tap("Deal the cards")
    assert "still here" in guest.send("give-seat", 0).text(part="notice")
    go_away(guest)
    guest.tap("Away: Aino").tap("Let a bot play")
    catch_up(guest).send(*guest.actions("play")[0])
    host.send().tap("Take my seat back from the bot")
    assert table_of(host).people == {0, 1}
    go_away(guest)
    play_out([guest.send("give-seat", 0)])
    assert not table_of(guest).is_playing


def test_a_seat_goes_to_the_same_person_in_another_browser_only_if_a_player_gives_it(pair, go_away):
    host, guest = pair
    host.tap("Deal the cards")
    cards = catch_up(guest).text("own-hand"), [b.get("card") for b in guest.blocks(style="hand")]
    again = join(host, "Eino").tap("No, I have the same name")
    go_away(host, again)
    assert "Only those who have a seat" in again.send("give-seat", 1, 2).text(part="notice")
    host.send("open", "seats").tap("Give the seat to Eino 2")
    assert [b.get("card") for b in catch_up(again).blocks(style="hand")] == cards[1]
    assert "A game is under way" in guest.send().text()
    assert not guest.blocks(style="hand")
    host.send("open", "seats").tap("Give the seat to Eino")
    assert catch_up(guest).blocks(style="own-hand")


def test_a_host_whose_seat_was_freed_comes_back_and_sits_down(pair, go_away):
    host, guest = pair
    go_away(guest)
    assert "Aino" not in guest.tap("Free the seat").text()
    assert "Your seat was freed" in host.send().text()
    host.tap("Sit here").tap("Deal the cards")
    assert table_of(host).players == (0, 1, None, None)


def test_a_bot_stands_in_for_one_who_is_here_but_never_moves(pair, go_away):
    pair[0].tap("Deal the cards")
    idler = on_turn(pair)
    place, other = pair.index(idler), next(tab for tab in pair if tab is not idler)
    late, before = join(other, "Late"), table_of(other).movers
    go_away(idler, other, late)
    assert "still here" in other.send("give-seat", place).text(part="notice")
    go_away(idler, other, late)
    assert "Waiting for" not in idler.text()
    assert "still here" in other.send("give-seat", place, 2).text(part="notice")
    other.tap(f"Waiting for: {('Aino', 'Eino')[place]}").tap("Let a bot play")
    assert len(table_of(other).movers) > len(before)
    idler.send().tap("Take my seat back from the bot")
    assert table_of(other).people == {0, 1}


def test_every_invitation_opens_a_new_table_but_a_repeated_tap_does_not(where):
    host = Tab("./table", rooms=where)
    stale = Tab("./table", host.storage, rooms=where)
    first = host.tap("Invite friends").href
    second = host.go("./table").tap("Invite friends").href
    [tap] = host.go(first).go("./table").actions("invite-friends")
    third = host.send(*tap).href
    assert len({first, second, third, stale.tap("Invite friends").href}) == 4
    assert host.go("./table").send(*tap).href == third


def test_a_phrase_reaches_the_others_under_a_name_that_stays_text(where):
    host = invite(where).send("rename-self", "**<b>7♥**")
    guest = join(host, "Eino").tap("Deal the cards")
    host.send().tap("Say").tap("I bark!")
    said = guest.send().text("friends-said")
    assert said.replace("\u2060", "") == "****<b>7♥**:** I bark!"
    assert said.count("**") == 2
    assert "7♥" not in said


def test_people_from_another_room_are_seated_at_once(pair):
    host, guest = pair
    rooms, teacher = rooms_at(host.site.rooms), Caller("teacher")
    owner = rooms.log.read(host.address.params["code"])
    room = open_seated_tables(rooms, teacher, owner, "1", [owner.members])[0]
    assert open_seated_tables(rooms, teacher, owner, "1", [owner.members])[0].code == room.code
    assert on_turn([tab.go(f"./join?code={room.code}") for tab in pair])
    assert json.loads(guest.storage[TOKEN_KEY])["secret"] not in str(guest.screen)


def test_play_has_one_way_back_to_the_table(pair):
    host, _ = pair
    host.tap("Deal the cards").go("./rules").go("./table")
    assert not host.blocks(style="ways-back")
    assert host.tap("My friends' table").blocks(style="felt")
    host.go("./table").tap("Deal the cards").tap("Menu").tap("New game")
    assert "Seats" in host.tap("My friends' table").text()


def test_a_relative_is_replayed_since_it_has_no_review(pair):
    host, _ = pair
    host.send("choose-game", "karnoffel").tap("Deal the cards")
    play_out(pair)
    assert "Review" not in host.text()
    assert "Move 0/" in host.tap("Replay the game").text()


def test_after_a_game_the_lobby_has_its_link_and_name_field(pair):
    host, _ = pair
    host.tap("Deal the cards")
    play_out(pair)
    assert "Rematch" in host.text()
    assert {"Share", "Field"} <= {block["kind"] for block in host.blocks()}


def test_each_friend_sets_the_pace_of_their_own_screen(pair):
    def longest_wait(tab):
        return max(block["seconds"] for block in tab.blocks() if block.get("kind") == "Countdown")

    host, guest = pair
    host.send().send("choose-setup", "table", "two").send(*host.actions("begin-game")[0])
    host.tap("Seats").tap("Slow").send("close")
    for _ in range(2):
        tab = on_turn(pair)
        tab.send(*tab.actions("play")[0])
    assert 3 < longest_wait(host.send()) <= 6
    assert longest_wait(guest.send()) <= 3


def test_only_its_own_clock_or_a_tap_clears_a_finished_trick_as_at_the_lone_table(where):
    def clocks():
        return [block for block in host.blocks() if block.get("kind") == "Countdown"]

    host = invite(where).tap("Deal the cards")
    while not host.actions("clear-trick"):
        host.seconds_ahead += 10
        host.send(*(host.actions("play") or host.actions("redraw"))[-1])
    clear = host.actions("clear-trick")[0]
    host.seconds_ahead += 60
    host.send()  # The page asks again by itself, and whenever the room changes.
    assert [(clock["action"], clock["needs_pointer"]) for clock in clocks()] == [(clear, True)]
    host.send("set-option", "moves_on", False)
    assert (clocks(), host.actions("clear-trick")) == ([], [clear])
    assert clear not in host.send(*clear).actions("clear-trick")


def test_an_invitation_tells_only_a_newcomer_how_pore_goes(where):
    host, played = invite(where), Tab("./table").tap("Deal the cards")
    assert "New to Pore?" in Tab(host.href, rooms=where).text()
    assert "New to Pore?" not in Tab(host.href, played.storage, rooms=where).text()


def test_barking_is_explained_once_at_a_friends_table(where, monkeypatch):
    monkeypatch.setattr("pore.rooms.tables.secret_seed", count().__next__)
    host, screens = invite(where), []
    for start in ("Deal the cards", *["Rematch"] * 4):
        play_out([host.tap(start)], lambda: screens.append(host.text()))
    offers = ["**You may bark**" in each for each in screens if "Bark!" in each]
    assert offers[:2] == [True, False]


def test_home_offers_another_game_to_someone_who_has_played_only_with_friends(where):
    assert "Play another game" not in Tab("./", rooms=where).text()
    guest = join(invite(where), "Eino").tap("Deal the cards")
    next_day = Tab("./", guest.storage, rooms=where)
    assert all(text in next_day.text() for text in ("Welcome back", "Play a deal"))
    assert next_day.tap("Play another game").href == "./table"
