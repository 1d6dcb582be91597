"""A seat at a friends' table moves to another browser, but never unasked."""

import time

import pytest

from pore.rooms import limits
from tests.screens.pages.join.test_friends import catch_up, invite, join, table_of
from tests.tab import Tab


@pytest.fixture
def aino(where):
    return invite(where).send("rename-self", "Aino")


def browser(at, href=None):
    return Tab(href or at.href, rooms=at.site.rooms)


def hand(tab):
    return [block["card"] for block in catch_up(tab).blocks(style="hand") if "card" in block]


def own_link(tab):
    blocks = tab.tap("Seats").tap("Link to my seat").blocks("dialog")
    return "./" + next(b["href"] for b in blocks if b["kind"] == "Share").rpartition("/")[2]


def test_a_lone_players_own_link_moves_the_seat_once(aino):
    cards, link = hand(aino.tap("Deal the cards")), own_link(aino)
    assert not hand(browser(aino, link + "0"))
    new = join(aino, "Aino's laptop").go(link)
    assert hand(new) == cards != []
    assert not hand(aino)
    assert "has already been used" in browser(aino, link).text()
    assert own_link(new) != link


def test_the_old_browser_is_told_that_its_seat_has_moved(aino):
    moved = "Your seat has moved to another browser"
    browser(aino, own_link(aino.tap("Deal the cards")))
    assert moved in aino.send().text(part="dialog")
    assert moved in aino.tap("Close").text()
    assert moved not in aino.tap("Ranking").text(part="dialog")
    assert moved not in browser(aino).text()


def test_names_can_be_picked_once_the_cards_are_dealt(aino):
    assert "Pick your name" not in browser(aino).text()
    assert "Pick your name" in browser(aino.tap("Deal the cards")).text()


def test_a_lone_player_agrees_in_the_old_browser_and_a_stranger_cannot(aino, monkeypatch):
    cards = hand(aino.tap("Deal the cards"))
    new, accomplice = browser(aino).send("claim-place", 0), join(aino, "Stranger")
    blocks = aino.send().tap("Seats").blocks("dialog")
    grant = next(block["action"] for block in blocks if block.get("label") == "Let in")
    later = time.time() + limits.AWAY_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    accomplice.send(*grant)
    assert not hand(new)
    aino.send(*grant)
    assert hand(new) == cards


def test_a_fellow_player_answers_only_for_one_who_is_away(aino, monkeypatch):
    eino = join(aino, "Eino")
    aino.send().tap("Deal the cards")
    new = browser(aino).send("claim-place", 0)
    assert "Let in" not in eino.send().tap("Seats").text(part="dialog")
    later = time.time() + limits.AWAY_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    eino.send().tap("Let in")
    assert hand(new)
    assert table_of(new).players[:2] == (0, 1)
