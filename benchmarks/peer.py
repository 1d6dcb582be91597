"""OpenSpiel's information-set Monte Carlo tree search, playing one deal on our engine."""

from dataclasses import fields, replace
from random import Random

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from pore import Game, Play, View
from pore.bots.knowledge import still_out, surely_held
from tests.bots.deals import margin

SIMULATIONS = 300
EXPLORATION = 2.0  # a deal is worth one to four counters

_MOST_MOVES = 12  # three singles, three pairs and a triple, five of them with a bark
_TYPE = pyspiel.GameType(
    short_name="pore",
    long_name="Pore",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.SAMPLED_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=4,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=False,
    provides_observation_tensor=False,
)


def spiel_for(seats: int, actions: int) -> pyspiel.Game:
    info = pyspiel.GameInfo(
        num_distinct_actions=actions,
        max_chance_outcomes=0,
        num_players=seats,
        min_utility=-12.0,
        max_utility=12.0,
        utility_sum=0.0,
        max_game_length=1000,
    )
    return pyspiel.Game(_TYPE, info, {})


class PoreState(pyspiel.State):
    """An action is a place in `legal_moves()`, which is the same across an information set."""

    def __init__(self, spiel: pyspiel.Game, game: Game, played: tuple[Play, ...] = ()) -> None:
        super().__init__(spiel)
        self.spiel, self.game, self.played = spiel, game, played
        self.moves = game.legal_moves()

    def current_player(self) -> int:
        seat = self.game.to_move
        return pyspiel.PlayerId.TERMINAL if seat is None else seat

    def is_terminal(self) -> bool:
        return self.game.to_move is None

    def returns(self) -> list[float]:
        return [margin(self.game, side) for side in range(2)]

    def information_state_string(self) -> str:
        return f"{sorted(self.game.hands[self.current_player()])} {self.played}"

    # These replace OpenSpiel's deep copies and trips through C++, which would only slow the peer.
    def clone(self) -> "PoreState":
        return PoreState(self.spiel, self.game, self.played)

    def is_chance_node(self) -> bool:
        return False

    def legal_actions(self, _player: int | None = None) -> list[int]:
        return list(range(len(self.moves)))

    def apply_action(self, action: int) -> None:
        play = self.moves[action]
        self.game, self.played = self.game.play(play), (*self.played, play)
        self.moves = self.game.legal_moves()


def imagine(view: View, chance: Random) -> Game:
    """A game for two that would give this view, ending with the deal."""
    out = still_out(view)
    held = surely_held(view, out)
    loose = sorted(out - held)
    chance.shuffle(loose)
    theirs = (*sorted(held), *loose[view.stock_size :])
    public = {f.name for f in fields(Game)} & {f.name for f in fields(View)} - {"rules"}
    return Game(
        rules=replace(view.rules, single_deal=True),
        seed=chance.getrandbits(32),
        hands=(view.hand, theirs) if view.seat == 0 else (theirs, view.hand),
        stock=tuple(loose[: view.stock_size]),
        **{name: getattr(view, name) for name in public},
    )


class Peer:
    def __init__(self, seed: int = 0, simulations: int = SIMULATIONS) -> None:
        self._chance, random = Random(seed), np.random.RandomState(seed)
        self._spiel = spiel_for(2, _MOST_MOVES)
        rollouts = RandomRolloutEvaluator(random_state=random)
        self._search = ISMCTSBot(
            self._spiel, rollouts, EXPLORATION, simulations, random_state=random
        )

    def choose(self, view: View) -> Play:
        def sample(*_: object) -> PoreState:
            return PoreState(self._spiel, imagine(view, self._chance))

        self._search.set_resampler(sample)
        return view.legal_moves()[self._search.step(sample())]
