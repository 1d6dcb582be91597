from random import Random

import pytest
from click.testing import CliRunner

from benchmarks import relatives
from pore import Play
from pore.family.game import new_relative


def test_one_game_can_be_measured_alone():
    output = CliRunner().invoke(relatives.main, "--only braus --games 1").stdout
    assert [line.split(" | ")[:2] for line in output.splitlines()[3:]] == [
        ["| braus", "4"],
        ["| braus", "6"],
    ]


@pytest.mark.parametrize(("name", "most"), [("karnoffel", 1), ("alkort", 6)])
def test_the_peers_bare_deal_goes_as_the_engines_does(name, most):
    peer = pytest.importorskip("benchmarks.relatives_peer", reason="needs open_spiel")
    margins = set()
    for seed in range(150):
        game, chance = new_relative(name, seed, single_deal=True), Random(seed)
        pack = game.trick.ranking.pack.in_order
        while game.ask or len(game.trick.steps) < seed % 4:
            game = game.play(chance.choice(game.legal_moves()))
        hands = [list(map(pack.index, hand)) for hand in game.hands]
        bare = peer.BareDeal(game.view(game.to_move), hands)
        while game.to_move is not None:
            assert bare.current_player() == game.to_move
            assert {Play((pack[n],)) for n in bare.legal_actions()} == set(game.legal_moves())
            card, bare = chance.choice(bare.legal_actions()), bare.clone()
            bare.apply_action(card)
            game = game.play(pack[card])
        assert bare.returns()[0] == game.points[0] - game.points[1]
        margins.add(abs(bare.returns()[0]))
    assert most in margins
