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


def silent_moves(view: View) -> list[Play]:
    """The legal moves without their barking twins."""
    moves = [move for move in view.legal_moves() if not move.barks]
    if not moves:
        raise IllegalMoveError(f"There is nothing to choose: it is not seat {view.seat}'s turn.")
    return moves


def taking_over(view: View, moves: Iterable[Play]) -> list[Play]:
    return [move for move in moves if view.trick.add(move).steps[-1].takes_over]
