"""One phone passed round."""

import pytest

from pore.play.shared_game import PASSED_KEY, PassedGame
from pore.storage.store import decode
from tests.tab import Tab


def shown_hand(tab):
    return {block["card"] for block in tab.blocks(style="hand") if "card" in block}


def begun(*choice):
    tab = Tab("./table").send(*choice).tap("Pass one phone round")
    return tab.tap("East: a person").tap("Deal the cards")


@pytest.mark.parametrize(
    "choice",
    [("choose-setup", "table", "four"), ("choose-game", "karnoffel"), ("choose-game", "bruus")],
)
def test_each_sees_only_their_own_hand_and_it_is_covered_in_between(choice):
    tab = begun(*choice)
    if choice[1] == "karnoffel":
        assert "Karnöffel" in tab.send(*tab.actions("uncover")[0]).text()
    covered, holder = 0, None
    while not tab.blocks(style="result"):
        game = decode(tab.storage[PASSED_KEY], PassedGame).line.game
        if uncover := tab.actions("uncover"):
            assert {block["card"] for block in tab.blocks() if "card" in block} == {"back"}
            covered, holder = covered + 1, None
            tab.send(*uncover[0])
        elif plays := tab.actions("play"):
            assert holder in (None, game.to_move)
            assert game.to_move != 3
            assert shown_hand(tab) == set(map(str, game.hands[game.to_move]))
            holder = game.to_move
            tab.send(*plays[0])
        else:
            tab.seconds_ahead += 10
            tab.send(*(tab.actions("redraw") or tab.actions("clear-trick"))[0])
    assert covered > 6


def test_a_new_tab_opens_covered_and_a_new_game_warns_first():
    tab = begun("choose-setup", "table", "three")
    tab.send(*tab.actions("uncover")[0])
    assert Tab("./table?view=pass", tab.storage).actions("uncover")
    assert "being passed round now will end" in tab.tap("New game").text()


def test_the_phone_goes_to_everyone_for_a_secret_choice(monkeypatch):
    monkeypatch.setattr("pore.play.passed_phone.secret_seed", lambda: 1)
    tab, holders = begun("choose-game", "alkort"), set()
    while (game := decode(tab.storage[PASSED_KEY], PassedGame).line.game).ask.offer:
        if uncover := tab.actions("uncover"):
            tab.send(*uncover[0])
        elif plays := tab.actions("play"):
            holders.add(game.to_move)
            tab.send(*next(play for play in plays if play[-1] in ("ready", "pass")))
        else:
            tab.seconds_ahead += 10
            tab.send(*(tab.actions("redraw") or tab.actions("clear-trick"))[0])
    assert holders == {0, 1, 2}
