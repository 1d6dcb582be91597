"""What a friends' table stores and counts is the same whoever holds a card that gives a choice."""

from pore.play.match import Setup
from pore.rooms import tables
from pore.rooms.room import Room
from pore.rooms.tables import GameBegun, TableSet, table_in
from tests.screens.pages.join.test_friends import catch_up, invite, join, table_of


def begun(seed, **stored):
    room = TableSet(setup=Setup(game="knuffeln")).apply(Room("", "", tables.TABLE))
    return table_in(GameBegun(seating=(0, 1, 2, 3), seed=seed, **stored).apply(room)).record


def test_a_game_that_an_earlier_release_began_goes_on_with_the_same_player():
    assert "trade 10C+JC" in map(str, begun(1).game.legal_moves())
    assert not begun(1).rules.asks_everyone


def test_what_a_waiting_player_is_sent_does_not_show_who_holds_the_ten(where, monkeypatch):
    monkeypatch.setattr(tables, "secret_seed", lambda: 1)
    host = invite(where).send("choose-game", "knuffeln")
    tabs = [host, *(join(host, name) for name in ("Aino", "Eino", "Ilona"))]
    host.send(*host.send().actions("begin-game")[0])
    had_choice = []
    for made in range(4):
        [asked] = [tab for tab in tabs if catch_up(tab).actions("play")]
        assert all("to decide" in tab.text() for tab in tabs if tab is not asked)
        assert len(table_of(host).record.moves) == made
        had_choice.append("You have nothing to choose" not in asked.text())
        asked.tap("Do not buy" if had_choice[-1] else "Continue")
    assert had_choice.count(True) == 1


def test_every_player_answers_before_the_first_lead():
    for seed in range(20):
        game, asked = begun(seed, asks_everyone=True).game, []
        while game.ask:
            asked.append(game.to_move)
            game = game.play(game.legal_moves()[-1])
        assert asked == [*game.order] * (len(asked) // 4)
