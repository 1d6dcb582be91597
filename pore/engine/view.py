"""What one seat may know. Bots are given this, never a game."""

from dataclasses import dataclass

from .cards import Card
from .events import Reshuffled, TrickEnded
from .plays import Play
from .rules import Rules
from .trick import Trick


@dataclass(frozen=True, slots=True)
class View:
    rules: Rules
    seat: int
    hand: tuple[Card, ...]
    other_hand: tuple[Card, ...]  # the same person's second hand at two-double, else empty
    to_move: int | None
    dealer: int
    leader: int
    trick: Trick
    tricks: tuple[int, ...]
    counters: tuple[int, ...]
    stock_size: int
    discards: tuple[Card, ...]  # all were played face up
    won: tuple[tuple[Card, ...], ...]  # by seat
    history: tuple[TrickEnded | Reshuffled, ...]  # this deal

    @property
    def winning_side(self) -> int | None:
        """The side that would take the trick as it stands."""
        winner = self.trick.winner
        return None if winner is None else self.rules.side_of(self.leader + winner)

    def legal_moves(self) -> tuple[Play, ...]:
        return self.trick.legal_plays(self.hand) if self.to_move == self.seat else ()
