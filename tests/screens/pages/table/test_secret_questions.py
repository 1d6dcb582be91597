"""At the lone table, a bot that declines a secret choice looks like one that never had it."""

from itertools import islice

import pytest

from pore.engine.calls import PASS
from pore.family.state import State
from pore.play import replies
from pore.play.records.record import _replay
from tests.seated import match_of, screens_of_a_game
from tests.tab import Tab

# Some of each game's deals give a bot a secret choice early on.
SEEDS = {
    "alkort": [33, 342, 353, 381],
    "bruus": range(12),
    "knuffeln": range(6),
    "styrivolt": range(12),
}


@pytest.fixture(autouse=True)
def declining_bots(monkeypatch):
    usual = replies._bots_move

    def move(level, seed, view):
        return str(PASS) if view.question and PASS in view.moves else usual(level, seed, view)

    monkeypatch.setattr(replies, "_bots_move", move)
    yield
    _replay.cache_clear()


def never_ask_bots(monkeypatch):
    usual = State.asking_in_secret

    def asking(game, seat, question, calls, **more):
        return game if seat and PASS in calls else usual(game, seat, question, calls, **more)

    monkeypatch.setattr(State, "asking_in_secret", asking)


def shown(game, seed, monkeypatch):
    """Gives all that is sent to be drawn, with its times, and the number of moves behind it."""
    _replay.cache_clear()
    monkeypatch.setattr("pore.training.lone_table.checked_seed", lambda _: seed)
    tab = Tab("./table").send("set-option", "moves_on", True).send("choose-game", game, 4)
    screens = islice(screens_of_a_game(tab.send("start-game")), 8)
    return [(each.screen["beats"], each.screen["body"]) for each in screens], match_of(tab).made


@pytest.mark.parametrize(("game", "seeds"), SEEDS.items())
def test_a_declined_choice_shows_no_beat_pause_or_count(game, seeds, monkeypatch):
    asked = [shown(game, seed, monkeypatch) for seed in seeds]
    never_ask_bots(monkeypatch)
    unasked = [shown(game, seed, monkeypatch) for seed in seeds]
    assert [made for _, made in asked] != [made for _, made in unasked]
    assert [screens for screens, _ in asked] == [screens for screens, _ in unasked]
