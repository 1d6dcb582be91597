from dataclasses import replace
from random import Random

import pytest
from click.testing import CliRunner

from benchmarks import strength
from benchmarks.deals import with_interval
from pore import Rules, new_game
from pore.bots import LEVELS
from pore.engine.ranking import PACK
from pore.engine.rules import TABLES
from tests.bots.deals import margin
from tests.bots.positions import seeded_turns, view_of


def test_strength_is_counters_put_away_minus_the_opponents_mean():
    game = replace(new_game(Rules("three"), 0), counters=(9, 12, 11))
    assert [margin(game, side) for side in range(3)] == [2.5, -2, -0.5]


def test_an_interval_is_two_standard_errors():
    assert with_interval([0, 2] * 50) == "+1.000 ± 0.197"


def test_the_benchmark_reports_every_level_at_every_table():
    output = CliRunner().invoke(strength.main, "--deals 2 --peer-minutes 0").stdout
    assert all(
        f"| {level} | steady | {table} | 2 |" in output for level in LEVELS for table in TABLES
    )
    assert "| steady | steady | four | 2 | +0.000 ± 0.000 |" in output


def test_the_peer_imagines_only_games_that_fit_its_view():
    peer = pytest.importorskip("benchmarks.peer", reason="needs open_spiel")
    for game in [game for game in seeded_turns() if game.rules.table == "two"][::3]:
        view = game.view(game.to_move)
        world = peer.imagine(view, Random(0))
        assert replace(world.view(view.seat), rules=view.rules) == view
        assert list(map(len, world.hands)) == list(map(len, game.hands))
        on_table = [play.cards for play in world.trick.plays]
        cards = sum((*world.hands, *world.won, *on_table), world.stock + world.discards)
        assert sorted(cards) == sorted(PACK)


def test_the_peer_finds_the_play_that_wins_the_deal():
    peer = pytest.importorskip("benchmarks.peer", reason="needs open_spiel")
    view = view_of("KH 6D 5C", "9C", table="two", tricks=(4, 4))
    assert str(peer.Peer(simulations=50).choose(view)) == "KH!"
