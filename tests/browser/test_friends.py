"""A whole game among friends, each in a browser of their own."""

import json

from playwright.sync_api import expect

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


def test_the_score_pad_keeps_the_screen_awake_until_it_is_left(learner):
    learner.page.add_init_script(
        """window.locks = 0;
        navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });"""
    )
    learner.open("/cards").page.wait_for_function("window.locks === 1")
    learner.go("./rules").page.wait_for_function("window.locks === 0")
