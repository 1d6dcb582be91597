"""A whole game among friends, each in a browser of their own."""

import json

import pytest
from playwright.sync_api import expect

from pore.play.table_options import OPTIONS_KEY, TableOptions
from pore.storage.store import encode
from tests.browser.harness import Server

YOUR_MOVE, ONWARD = ".p-hand.p-active button", "[data-action*=clear-trick]"


def test_three_friends_on_two_copies_play_through_a_reload_and_a_kill(new_learner, tmp_path):
    rooms = tmp_path / "rooms.sqlite"
    with Server(rooms=rooms) as server, Server(rooms=rooms) as other:
        host, *guests = friends = [new_learner(url=copy.url) for copy in (server, server, other)]
        host.open("/table").tap("Invite friends")
        link = host.find(".p-share input").input_value()
        for guest, name in zip(guests, ("Eino", "<b>Ulla</b>"), strict=True):
            guest.open(link.removeprefix(server.url)).find("input").fill(name)
            guest.tap("Join")
        expect(host.find(".p-friends-seats")).to_contain_text("<b>Ulla</b>", timeout=5000)
        assert host.overflow() == [0, 0]
        guests[0].tap("Deal the cards")
        moves = 0
        while not all(friend.find(".p-result").count() for friend in friends):
            for friend in friends:
                friend.wait()
                if friend.find(ONWARD).count():
                    friend.find(ONWARD).evaluate_all("all => all[0]?.click()")
                elif friend.find(YOUR_MOVE).count():
                    moves += 1
                    if moves == 3:
                        cards = friend.cards(".p-hand")
                        friend.reload()
                        assert friend.cards(".p-hand") == cards
                    if moves == 5:
                        server.stop()
                        server.start()
                    friend.move()
                    assert friend.overflow() == [0, 0]
            host.page.wait_for_timeout(50)
        assert ["Your team won" in friend.text("h1") for friend in friends] in (
            [True, False, True],
            [False, True, False],
        )
        token = json.loads(host.page.evaluate("localStorage['pore/room-token']"))["secret"]
        assert not any(token in url for url in host.requests)
    assert token not in server.output + other.output


STICKING_OUT = """() => [...document.querySelectorAll(
  ".p-plate, .p-table .p-place, .p-side-name, .p-result-row, .p-friends-seat .p-button"
)].filter((node) => {
  const box = node.getBoundingClientRect();
  const frame = node.closest(".p-felt, .p-side, .p-friends-seat") ?? document.body;
  const { left, right } = frame.getBoundingClientRect();
  return box.left < left - 1 || box.right > right + 1 || box.width < 10;
}).map((node) => node.className)"""


@pytest.mark.parametrize(("table", "seats"), [("Two", 2), ("Four", 4)])
def test_the_longest_names_keep_within_a_phone(new_learner, table, seats):
    host, *guests = friends = [new_learner(reduced_motion="reduce") for _ in range(seats)]
    host.open("/table").tap("Invite friends")
    host.tap(host.find("[data-action*=friends-game]"))
    host.tap(table)
    host.tap("Close")
    link = host.find(".p-share input").input_value()
    for guest, letter in zip(guests, "WMO", strict=False):
        guest.open(link.removeprefix(guest.url)).find("input").fill(letter * 24)
        guest.tap("Join")
    assert guest.page.evaluate(STICKING_OUT) == []
    guest.tap("Deal the cards")
    for friend in friends:
        expect(friend.find(".p-table")).to_be_visible()
        assert friend.page.evaluate(STICKING_OUT) == []
    # The result names people only where there are no teams.
    while seats == 2 and not host.find(".p-result").count():
        for friend in friends:
            friend.find(ONWARD).evaluate_all("all => all[0]?.click()")
            friend.wait()
            if friend.find(YOUR_MOVE).count():
                friend.move()
    assert host.page.evaluate(STICKING_OUT) == []


def test_the_score_pad_keeps_the_screen_awake_until_it_is_left(learner):
    learner.page.add_init_script(
        """window.locks = 0;
        if (isSecureContext)
          navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });"""
    )
    learner.open("/cards").page.wait_for_function("window.locks === 1")
    learner.go("./rules").page.wait_for_function("window.locks === 0")


def test_before_and_after_a_game_a_short_phone_shows_the_link_and_the_next_step(new_learner):
    def is_in_sight(selector):
        box = host.find(selector).bounding_box()
        return 0 < box["y"] < host.find(".p-tabs").bounding_box()["y"] - box["height"]

    stored = {OPTIONS_KEY: encode(TableOptions(pace="fast"))}
    host = new_learner(viewport={"width": 360, "height": 640}, stored=stored)
    host.open("/table").tap("Invite friends")
    assert all(map(is_in_sight, (".p-share", ".p-entry", "[data-action*=begin-game]")))
    host.tap(host.find("[data-action*=friends-game]"))
    for name in ("Two", "Close", "Deal the cards"):
        host.tap(name)
    while not host.find(".p-result").count():
        host.find(ONWARD).evaluate_all("all => all[0]?.click()")
        host.wait()
        if host.find(YOUR_MOVE).count():
            host.move()
    assert all(map(is_in_sight, (".p-result", ".p-share", ".p-entry", "[data-action*=begin-game]")))
    assert "point" not in host.text(".p-result")
    expect(host.find(".p-entry input")).to_be_editable()
    for language in ("en", "fi"):
        host.go(f"./table?lang={language}")
        assert is_in_sight(".p-buttons a[href*=code]")
        assert host.overflow() == [0, 0]
