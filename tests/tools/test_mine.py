from itertools import islice
from random import Random

import pytest
from click.testing import CliRunner

from pore.bots.steady import Steady
from pore.content.library import shipped_library
from pore.content.links import puzzle_params
from pore.content.steps import ForceStep
from pore.engine.events import Reshuffled
from pore.engine.masks import BIT, mask_of
from tools.mine.__main__ import main
from tools.mine.finding import deals, force_at
from tools.mine.simulation import Playout


@pytest.mark.parametrize("table", ["two", "three", "four"])
def test_a_quick_playout_ends_as_steady_does_on_the_engine(table):
    compared = 0
    for seed, turns in islice(deals(table, 0), 25):
        for start in turns[seed % 3 :: 3]:
            view, first = start.view(start.to_move), Random(seed).choice(start.legal_moves())
            game, is_reshuffled = start.play(first), False
            while game.deal_number == 1:
                is_reshuffled |= any(isinstance(event, Reshuffled) for event in game.events)
                game = game.play(Steady().choose(game.view(game.to_move)))
            if not is_reshuffled:
                gains = [a - b for a, b in zip(start.counters, game.counters, strict=True)]
                ours = gains.pop(start.side_of(view.seat))
                hands, stock = list(map(mask_of, start.hands)), [BIT[c] for c in start.stock[::-1]]
                gain = Playout(view).gain(first, hands, stock, Random(0))
                assert gain == ours - sum(gains) / len(gains)
                compared += 1
    assert compared > 20


def test_a_shipped_puzzle_comes_from_the_game_that_its_id_names():
    puzzle = next(p for p in shipped_library().puzzles.values() if p.kind == "force")
    _, table, number, move = puzzle.id.split("-")
    _, turns = next(deals(table, 2_000_000 + int(number)))
    found = ForceStep.model_validate({"id": "x", **force_at(turns[int(move)], lambda idea: True)})
    assert puzzle_params(found) == puzzle_params(puzzle)


@pytest.mark.parametrize(("best", "status"), [("JC", 0), ("5D", 1)])
def test_measuring_fails_on_a_false_claim(tmp_path, best, status):
    (tmp_path / "p.yaml").write_text(
        "title: T\npuzzles: [{id: p, kind: best, hand: JC 5D QS, trick: 9C, tricks: [4, 4],"
        f" gone: 9S 9H 9D AC AS AH AD JS, basis: simulated, best: {best}, layouts: 100,"
        " behind: [200, 0, 200]}]"
    )
    result = CliRunner().invoke(main, ["measure", str(tmp_path), "--layouts", "100"])
    assert (result.exit_code, "UNCLEAR" in result.output) == (status, bool(status))
