import subprocess
import sys
from random import Random

import numpy as np
import pytest

from pore import Rules, make_bot
from pore.bots import network
from pore.bots.coach import advise
from pore.bots.features import encode
from pore.bots.master import estimate
from tests.bots.deals import from_every_side
from tests.bots.positions import redealt, seeded_turns, view_of
from tools.retrain.learner import EVENT_WEIGHT, Learner

MASTER = make_bot("master")


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, check=False)


@pytest.mark.parametrize(
    ("hand", "plays", "situation", "choice"),
    [
        pytest.param("JC 9D 5C", "QH 9C 5D", {}, "5C", id="leaves its partner's trick"),
        pytest.param("JC QD 5C", "KH+KS", {"table": "two"}, "5C+QD", id="holds its best back"),
        pytest.param("JC 9D 5C", "7H", {}, "5C", id="wastes nothing on a seven"),
        pytest.param("KH 6D 5C", "9C", {"table": "two"}, "KH!", id="takes a free bark"),
        pytest.param("9C 9S 5C", "", {}, "9C+9S", id="leads a strong set"),
        pytest.param("JC 6D 5C", "5D 5H AH", {"tricks": (4, 2)}, "JC", id="saves the deal"),
        pytest.param("8S 9D 5C", "QH 9C 5D", {"left": (5, 1)}, "8S!", id="barks to win the game"),
        pytest.param("KH 5D 5C", "", {"left": (1, 1), "won": "JC"}, "KH!", id="counts the cards"),
    ],
)
def test_master(hand, plays, situation, choice):
    assert str(MASTER.choose(view_of(hand, plays, **situation))) == choice


def test_master_fears_a_bark_that_could_lose_the_game():
    def loss_by_barking(left):
        options = advise(view_of("8S 5D QC", left=left)).options
        return next(option.loss for option in options if option.play.barks)

    assert loss_by_barking((4, 1)) > loss_by_barking((1, 4))
    assert not MASTER.choose(view_of("8S 5D QC", left=(4, 1))).barks


def test_master_knows_that_a_house_rule_makes_a_worthless_set_void():
    def best(**rules):
        return estimate(view_of("QH QS QD", table="two", **rules))[0]

    assert str(best().play) == "QD+QH+QS"
    assert best(worthless_sets_score=False).value < best().value - 0.5


@pytest.mark.parametrize(
    "rules",
    [
        Rules("two", worthless_sets_score=False, last_seat_barks=False),
        Rules("three"),
        Rules("four", chain=True),
        Rules("two-double"),
    ],
    ids=lambda rules: rules.table,
)
def test_master_beats_steady(rules):
    steady, deals = make_bot("steady"), 100
    assert sum(from_every_side(rules, seed, MASTER, steady) for seed in range(deals)) > deals / 10


def test_hidden_cards_change_neither_the_move_nor_the_advice():
    chance, changed = Random(0), 0
    for game in seeded_turns()[::5]:
        other = redealt(game, chance)
        changed += other.hands != game.hands
        seen, seen_instead = game.view(game.to_move), other.view(game.to_move)
        assert MASTER.choose(seen) == MASTER.choose(seen_instead)
        assert advise(seen) == advise(seen_instead)
    assert changed > 200


def test_numpy_waits_until_master_moves():
    code = """if True:
        import sys, pore, pore.bots.coach
        bot, game = pore.make_bot("master"), pore.new_game(seed=1)
        print("numpy" in sys.modules)
        bot.choose(game.view(game.to_move))
        print("numpy" in sys.modules)"""
    assert python("-c", code).stdout.split() == ["False", "True"]


def test_the_weights_are_small():
    assert network.WEIGHTS_FILE.stat().st_size < 1_000_000


def test_retraining_writes_weights_that_play(tmp_path):
    path = tmp_path / "weights.npz"
    assert python("-m", "tools.retrain", "--decisions", "500", "--out", path).returncode == 0
    weights, view = network.load(path), view_of("JC 9D 5C")
    assert [array.shape for array in weights] == [array.shape for array in network.load()]
    outputs = network.evaluate(encode(view, view.legal_moves()), weights)
    assert len({output[network.VALUE] for output in outputs}) == 3


def test_retraining_refuses_a_missing_folder_before_it_starts(tmp_path):
    run = python("-m", "tools.retrain", "--out", tmp_path / "missing" / "weights.npz")
    assert run.returncode == 2
    assert "a folder that exists" in run.stderr


def test_the_gradient_is_the_slope_of_the_loss():
    learner, chance = Learner(inputs=6, seed=0), np.random.default_rng(0)
    learner.weights = [array.astype(np.float64) for array in learner.weights]
    rows, targets = [chance.bytes(6) for _ in range(8)], chance.random((8, 4))

    def loss():
        outputs = learner.predict(rows)
        events = np.logaddexp(0, outputs[:, 1:]) - targets[:, 1:] * outputs[:, 1:]
        return (((outputs - targets)[:, 0] ** 2).sum() / 2 + EVENT_WEIGHT * events.sum()) / 8

    gradients = learner.gradients(network.as_inputs(network.as_bytes(rows)), targets)
    for array, gradient in zip(learner.weights, gradients, strict=True):
        before, nudge = loss(), chance.normal(0, 1e-8, array.shape)
        array += nudge
        assert loss() - before == pytest.approx((gradient * nudge).sum(), rel=1e-3, abs=0)
