"""What every bot asks of a view."""

from collections.abc import Iterable
from typing import Any, Protocol

from pore.engine.errors import IllegalMoveError
from pore.engine.plays import Play
from pore.engine.protocol import AnyView
from pore.engine.view import View


class Bot(Protocol):
    def choose(self, view: AnyView) -> Any:
        """Gives one of `view.legal_moves()`, which in Pore is a Play."""
        ...


def own_moves(view: View) -> tuple[Play, ...]:
    if not (moves := view.legal_moves()):
        raise IllegalMoveError("not-your-turn", seat=view.seat)
    return moves


def silent_moves(view: View) -> list[Play]:
    """Gives the legal moves that do not bark."""
    return [move for move in own_moves(view) if not move.barks]


def taking_over(view: View, moves: Iterable[Play]) -> list[Play]:
    return [move for move in moves if view.trick.add(move).steps[-1].takes_over]
