"""What one seat of a relative may know. Bots and the table are given this, never a game."""

from dataclasses import dataclass

from pore.engine.calls import Move
from pore.engine.cards import Card
from pore.engine.protocol import Figure

from .events import Event, Noted
from .rankings import Chosen
from .tricks import RelativeTrick


@dataclass(frozen=True, slots=True)
class RelativeView:
    game: str
    seat: int
    seats: int
    sides: int
    hand: tuple[Card, ...]  # sorted by this game's order
    counts_as: tuple[tuple[Card, Card], ...]  # cards of the hand that count as another
    hand_sizes: tuple[int, ...]  # by seat
    known: tuple[tuple[Card, ...], ...]  # by seat: cards seen to go into that hand, and not out
    to_move: int | None  # while another seat is asked in secret, the seat that seems to be
    question: str  # what this seat is asked, if not simply to play
    moves: tuple[Move, ...]
    is_automatic: bool  # the rules leave one move, and the table makes it
    refusals: tuple[tuple[Card, str], ...]  # cards that may not be played now, and why
    deal_number: int
    dealer: int
    order: tuple[int, ...]  # the seat of each play of this trick, made or to come
    trick: RelativeTrick
    face_down: Card | bool  # a lead that waits for an answer; only its player knows the card
    chosen: Chosen
    exposed: tuple[Card, ...]  # face up on the table, in no hand
    gone: tuple[Card, ...]  # out of this deal, in everyone's sight
    stock_size: int
    tricks: tuple[int, ...]  # by side
    tricks_to_win: int  # 0 where every trick simply counts
    points: tuple[int, ...]  # by side, toward the game
    standing: tuple[tuple[Figure, ...], ...]  # by side
    reminders: tuple[Noted, ...]  # what holds for this deal, such as a raised stake
    events: tuple[Event, ...]  # of the last move
    winners: tuple[int, ...]
    score: tuple[int, ...] | None
    single_deal: bool = False
    is_held_up: bool = False  # `to_move` has a question to answer before play goes on
    taken: tuple[int, ...] = ()  # tricks by seat
    are_risks_open: bool = True
    lacks: tuple[frozenset[Card], ...] = ()  # by seat, once play has shown what a hand is without

    @property
    def leader(self) -> int:
        return self.order[0]

    @property
    def winning_side(self) -> int | None:
        """Gives the side that would take the trick as it stands."""
        return self.side_of(self.order[self.trick.head]) if self.trick.steps else None

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_held_with(self, seat: int) -> tuple[int]:
        return (seat,)

    def legal_moves(self) -> tuple[Move, ...]:
        return self.moves
