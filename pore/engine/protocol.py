"""The shape of a game. The table, a match and a replay know no more of one than this.

A move is a Play of cards or anything else, such as a call. `str` gives its notation.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol, Self, cast

from .cards import Card
from .plays import Play


class Figure(NamedTuple):
    """This is a number on the scoreboard, and the noun that it counts."""

    noun: str
    amount: int


class AnyRules(Protocol):
    """The rules say which game is played, at which table and for how long."""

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
    def seats_held_with(
        self, seat: int
    ) -> Sequence[int]: ...  # One person holds these, `seat` too.


class AnyTrick(Protocol):
    @property
    def plays(self) -> tuple[Play, ...]: ...  # A pass has no cards.
    @property
    def head(self) -> int: ...  # This is the index of the play to beat.
    @property
    def winner(self) -> int | None: ...  # It is an index, or None if the trick is empty or void.
    @property
    def tricks(self) -> int: ...  # It counts for this many.
    @property
    def is_complete(self) -> bool: ...


class FinishedTrick(Protocol):
    """This is the one kind of event that every game has. No other kind has an `order`."""

    @property
    def order(self) -> tuple[int, ...]: ...  # Each play has its seat here.
    @property
    def trick(self) -> AnyTrick: ...
    @property
    def winner(self) -> int | None: ...  # The winner is a seat.
    @property
    def tricks(self) -> tuple[int, ...]: ...  # Each side has this many, this one included.


class _Progress(Seated, Protocol):
    @property
    def to_move(self) -> int | None: ...  # It is None when the game is over.
    @property
    def deal_number(self) -> int: ...
    @property
    def events(self) -> Sequence[object]: ...  # The last move caused these.
    @property
    def winners(self) -> tuple[int, ...]: ...  # The winners are sides.
    @property
    def score(self) -> tuple[int, ...] | None: ...  # Each side has one when the game is over.
    def legal_moves(self) -> Sequence[object]: ...


class AnyView(_Progress, Protocol):
    """A view holds what one seat may know: its moves, and the events that it may see."""

    @property
    def game(self) -> str: ...  # This is the game's id.
    @property
    def seat(self) -> int: ...
    @property
    def hand(self) -> tuple[Card, ...]: ...
    @property
    def hand_sizes(self) -> tuple[int, ...]: ...
    @property
    def is_automatic(self) -> bool: ...  # The table makes this seat's move for it.
    @property
    def dealer(self) -> int: ...
    @property
    def order(self) -> tuple[int, ...]: ...  # Each play of this trick, made or not, has its seat.
    @property
    def trick(self) -> AnyTrick: ...
    @property
    def face_down(self) -> Card | bool: ...  # A lead waits, and only its player knows the card.
    @property
    def winning_side(self) -> int | None: ...
    @property
    def tricks(self) -> tuple[int, ...]: ...  # Each side has this many.
    @property
    def tricks_to_win(self) -> int: ...  # It is 0 where every trick simply counts.
    @property
    def standing(self) -> tuple[tuple[Figure, ...], ...]: ...  # Each side has its figures.
    def __hash__(self) -> int: ...


class AnyGame(_Progress, Protocol):
    def play(self, move: str) -> Self: ...
    def view(self, seat: int) -> AnyView: ...


def finished_trick(events: Iterable[object]) -> FinishedTrick | None:
    # A runtime-checkable protocol would cost a tenth of a click.
    return next((cast(FinishedTrick, event) for event in events if hasattr(event, "order")), None)
