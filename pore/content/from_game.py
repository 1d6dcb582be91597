"""A turn in a played game as the keys of a strategy puzzle, with that seat as the learner's."""

from collections.abc import Iterable

from pore.engine.game import Game
from pore.engine.notation import write_trick
from pore.engine.plays import Play
from pore.engine.rules import FULL_COUNTERS, unusual

from .links import LINKED
from .steps import BestStep

Keys = dict[str, object]


def turn_keys(game: Game) -> Keys:
    keys: Keys = {**unusual(game.rules), "tricks": [game.tricks[side] for side in _sides(game)]}
    return keys | ({"trick": str(game.trick)} if game.trick.steps else {})


def best_keys(game: Game) -> Keys:
    """Gives the keys of a `best` step: what the seat on turn may know, except the counters."""
    view = game.view(game.to_move or 0)
    piles = (view.won[s] for side in _sides(game) for s in range(side, game.seats, game.sides))
    gone = [*(card for pile in piles for card in pile), *view.discards]
    return {
        "kind": "best",
        "table": game.rules.table,
        "hand": write_trick(view.hand),
        **({"other_hand": write_trick(view.other_hand)} if view.other_hand else {}),
        **turn_keys(game),
        "gone": write_trick(gone),
    }


def coached_puzzle(game: Game, best: Iterable[Play], idea: str | None = None) -> BestStep:
    """Makes a puzzle of the turn in `game`, in which only the coach's `best` plays will do."""
    keys = best_keys(game) | {"id": LINKED, "basis": "coach", "best": write_trick(best)}
    if set(game.counters) != {FULL_COUNTERS}:
        keys["counters"] = [game.counters[side] for side in _sides(game)]
    return BestStep.model_validate(keys | {"idea": idea})


def _sides(game: Game) -> list[int]:
    return [game.side_of((game.to_move or 0) + step) for step in range(game.sides)]
