"""The shape of a game. The table, a match and a replay know no more of one than this.

A move is a Play of cards or anything else, such as a call. `str` gives its notation.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol, Self, cast

from .cards import Card
from .plays import Play


class Figure(NamedTuple):
    """A number on the scoreboard, and the noun that it counts."""

    noun: str
    amount: int


class AnyRules(Protocol):
    """Which game is played, at which table and for how long."""

    @property
    def game(self) -> str: ...
    @property
    def table(self) -> str: ...  # No two games have a table of the same name.
    @property
    def seats(self) -> int: ...
    @property
    def single_deal(self) -> bool: ...
    def __hash__(self) -> int: ...


class Seated(Protocol):
    @property
    def seats(self) -> int: ...
    @property
    def sides(self) -> int: ...
    def side_of(self, seat: int) -> int: ...
    def seats_held_with(self, seat: int) -> Sequence[int]: ...  # by one person, `seat` included


class AnyTrick(Protocol):
    @property
    def plays(self) -> tuple[Play, ...]: ...  # a pass has no cards
    @property
    def head(self) -> int: ...  # index of the play to beat
    @property
    def winner(self) -> int | None: ...  # an index too; None if it is empty or void
    @property
    def tricks(self) -> int: ...  # how many it counts for
    @property
    def is_complete(self) -> bool: ...


class FinishedTrick(Protocol):
    """The one kind of event that every game has. No other kind has an `order`."""

    @property
    def order(self) -> tuple[int, ...]: ...  # the seat of each play
    @property
    def trick(self) -> AnyTrick: ...
    @property
    def winner(self) -> int | None: ...  # a seat
    @property
    def tricks(self) -> tuple[int, ...]: ...  # by side, this trick included


class _Progress(Seated, Protocol):
    @property
    def to_move(self) -> int | None: ...  # None when the game is over
    @property
    def deal_number(self) -> int: ...
    @property
    def events(self) -> Sequence[object]: ...  # of the last move
    @property
    def winners(self) -> tuple[int, ...]: ...  # sides
    @property
    def score(self) -> tuple[int, ...] | None: ...  # by side, when the game is over
    def legal_moves(self) -> Sequence[object]: ...


class AnyView(_Progress, Protocol):
    """What one seat may know. Its moves are that seat's, and its events those that it may see."""

    @property
    def game(self) -> str: ...  # which game this is
    @property
    def seat(self) -> int: ...
    @property
    def hand(self) -> tuple[Card, ...]: ...
    @property
    def hand_sizes(self) -> tuple[int, ...]: ...
    @property
    def is_automatic(self) -> bool: ...  # the table makes this seat's move for it
    @property
    def dealer(self) -> int: ...
    @property
    def order(self) -> tuple[int, ...]: ...  # the seat of each play of this trick, made or to come
    @property
    def trick(self) -> AnyTrick: ...
    @property
    def face_down(self) -> Card | bool: ...  # a lead that waits; only its player knows the card
    @property
    def winning_side(self) -> int | None: ...
    @property
    def tricks(self) -> tuple[int, ...]: ...  # by side
    @property
    def tricks_to_win(self) -> int: ...  # 0 where every trick simply counts
    @property
    def standing(self) -> tuple[tuple[Figure, ...], ...]: ...  # by side
    def __hash__(self) -> int: ...


class AnyGame(_Progress, Protocol):
    def play(self, move: str) -> Self: ...
    def view(self, seat: int) -> AnyView: ...


def finished_trick(events: Iterable[object]) -> FinishedTrick | None:
    # A runtime-checkable protocol would cost a tenth of a click.
    return next((cast(FinishedTrick, event) for event in events if hasattr(event, "order")), None)
