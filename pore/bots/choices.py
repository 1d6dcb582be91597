"""What every bot asks of a view."""

from collections.abc import Iterable
from typing import Protocol

from pore.engine.errors import IllegalMoveError
from pore.engine.plays import Play
from pore.engine.view import View


class Bot(Protocol):
    def choose(self, view: View) -> Play:
        """One of `view.legal_moves()`."""
        ...


def own_moves(view: View) -> tuple[Play, ...]:
    if not (moves := view.legal_moves()):
        raise IllegalMoveError("not-your-turn", seat=view.seat)
    return moves


def silent_moves(view: View) -> list[Play]:
    """The legal moves without their barking twins."""
    return [move for move in own_moves(view) if not move.barks]


def taking_over(view: View, moves: Iterable[Play]) -> list[Play]:
    return [move for move in moves if view.trick.add(move).steps[-1].takes_over]
