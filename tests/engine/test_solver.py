from itertools import product
from random import Random

import pytest

from pore.engine.events import Reshuffled
from pore.engine.game import new_game
from pore.engine.rules import Rules
from pore.engine.solver import Solver
from tests.plain_search import most_drawn, wins

TABLES = [
    Rules("two"),
    Rules("two", worthless_sets_score=False),
    Rules("three"),
    Rules("four"),
    Rules("four", chain=True),
]


def late_turns(rules, deals):
    for seed in range(deals):
        game, chance = new_game(rules, seed), Random(seed)
        while game.deal_number == 1 and not any(isinstance(e, Reshuffled) for e in game.history):
            if game.tricks[game.side_of(game.to_move)] >= 2 and chance.random() < 0.3:
                yield game
            game = game.play(chance.choice(game.legal_moves()))


@pytest.mark.parametrize("rules", TABLES, ids=str)
def test_it_agrees_with_a_plain_search_on_the_engine(rules):
    verdicts = set()
    depths = (1, 2, 3) if rules.seats == 2 else (1, 2)
    for game, within in product(late_turns(rules, 12), depths):
        solver, side = Solver(game), game.side_of(game.to_move)
        if solver.most_drawn(game, within) <= len(game.stock):
            plays = tuple(p for p in game.legal_moves() if wins(game, p, side, within))
            assert solver.winning_plays(game, within) == plays
            verdicts.add(bool(plays))
    assert verdicts == {True, False}


@pytest.mark.parametrize(("rules", "within"), [(TABLES[0], 3), (TABLES[2], 2), (TABLES[3], 2)])
def test_it_knows_how_far_into_the_stock_a_line_can_reach(rules, within):
    games = [game for game in late_turns(rules, 12) if len(game.stock) >= 12]
    found = [Solver(game).most_drawn(game, within) for game in games]
    assert found == [most_drawn(game, within) for game in games]
    assert len(set(found)) > 1
