"""What one seat may know. Bots are given this, never a game."""

from dataclasses import dataclass

from .cards import Card
from .events import Event, Reshuffled, TrickEnded
from .plays import Play
from .protocol import Figure
from .rules import TRICKS_TO_WIN, Rules
from .trick import Trick


class SeatedByRules:
    __slots__ = ()
    rules: Rules

    @property
    def seats(self) -> int:
        return self.rules.seats

    @property
    def sides(self) -> int:
        return self.rules.sides

    def side_of(self, seat: int) -> int:
        return self.rules.side_of(seat)

    def seats_held_with(self, seat: int) -> range:
        return self.rules.seats_held_with(seat)


@dataclass(frozen=True, slots=True)
class View(SeatedByRules):
    game = Rules.game
    tricks_to_win = TRICKS_TO_WIN
    is_automatic = face_down = False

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
    hand_sizes: tuple[int, ...] = ()  # by seat
    deal_number: int = 1
    events: tuple[Event, ...] = ()  # of the last move
    winners: tuple[int, ...] = ()
    score: tuple[int, ...] | None = None

    @property
    def order(self) -> tuple[int, ...]:
        return tuple(self.rules.clockwise_from(self.leader))

    @property
    def standing(self) -> tuple[tuple[Figure, ...], ...]:
        return tuple((Figure("counter", left),) for left in self.counters)

    @property
    def winning_side(self) -> int | None:
        """Gives the side that would take the trick as it stands."""
        winner = self.trick.winner
        return None if winner is None else self.rules.side_of(self.leader + winner)

    def legal_moves(self) -> tuple[Play, ...]:
        return self.trick.legal_plays(self.hand) if self.to_move == self.seat else ()
