"""A game as the table shows it: at which moment, and to whom."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Protocol

from pore.engine.cards import Card
from pore.engine.protocol import AnyGame, AnyView, FinishedTrick, Seated, finished_trick


@dataclass(frozen=True)
class Viewpoint:
    seats: tuple[int, ...] | None = None  # People play these seats. None means just yours.
    open_hands: bool = False
    you: int = 0
    by_compass: bool = False  # Seats go by the compass even where there could be a "you".
    names: tuple[str, ...] = ()  # These are anyone's text. A seat without one goes by its place.
    faces: tuple[int | None, ...] = ()  # Each is the number of the dog at that seat.

    def held(self, table: Seated) -> tuple[int, ...]:
        return tuple(table.seats_held_with(self.you)) if self.seats is None else self.seats

    def is_usual(self, table: Seated) -> bool:
        """Tells whether one person holds one place, so that there is one "you" to speak to."""
        return not self.by_compass and self.held(table) == tuple(table.seats_held_with(self.you))

    def near_seat(self, table: Seated) -> int:
        held = self.held(table)
        return self.you if self.you in held else min(held, default=self.you)

    def seen(self, table: Seated) -> list[int]:
        if self.open_hands or not (held := self.held(table)):
            return list(range(table.seats))
        return sorted({each for seat in held for each in table.seats_held_with(seat)})


USUAL = Viewpoint()
NEUTRAL = Viewpoint(seats=(), open_hands=True)
ROOM = Viewpoint(by_compass=True)  # A class plays South.


@dataclass
class Moment:
    """Holds only the views of the seats that may be seen, so that no secret can be drawn.

    A trick that has just ended stays on the table until it has been seen. Until then nobody has
    drawn and nothing has been dealt, so the table is laid from `before`, the game a move earlier.
    """

    viewpoint: Viewpoint
    view: AnyView  # It is that of the person on turn, or else of the near seat.
    shown: dict[int, AnyView]  # The table is laid from these, by seat.

    def __init__(
        self,
        game: AnyGame,
        before: AnyGame | None = None,
        viewpoint: Viewpoint = USUAL,
        story: Iterable[Sequence[object]] = (),
        last_trick: Callable[[], FinishedTrick | None] = lambda: None,
    ):
        self._story, self.last_trick = story, last_trick
        self.viewpoint, self.held = viewpoint, viewpoint.held(game)
        self.near_seat, on_turn = viewpoint.near_seat(game), game.to_move
        self.shown = {seat: (before or game).view(seat) for seat in viewpoint.seen(game)}
        self.table = self.shown[on_turn if on_turn in self.held else self.near_seat]
        self.view = game.view(self.table.seat) if before else self.table
        self.ended = finished_trick(self.view.events) if before else None
        self.trick, self.order = (self.ended or self.view).trick, (self.ended or self.view).order

    @cached_property
    def story(self) -> list[Sequence[object]]:
        """Gives the events of each move since a person last chose one, or a trick ended."""
        return list(self._story)[::-1] or [self.view.events]

    @property
    def is_players_turn(self) -> bool:
        """While a bot is asked in secret, a person may seem to be on turn, but has no moves."""
        view = self.view
        is_due = not self.ended and view.to_move in self.held and not view.is_automatic
        return is_due and bool(view.legal_moves())

    @property
    def ends_deal(self) -> bool:
        is_last = self.view.to_move is None or self.view.deal_number != self.table.deal_number
        return bool(self.ended) and is_last

    def hand(self, seat: int) -> list[Card]:
        """Gives the cards left in the hand of `seat`, which must be one that is shown."""
        played = self._just_played(seat)
        return [card for card in self.shown[seat].hand if card not in played]

    def hand_size(self, seat: int) -> int:
        return self.table.hand_sizes[seat] - len(self._just_played(seat))

    def _just_played(self, seat: int) -> list[Card]:
        if not self.ended:
            return []
        plays = list(zip(self.order, self.trick.plays, strict=False))[len(self.table.trick.plays) :]
        return [card for player, play in plays if player == seat for card in play.cards]


class Replayable(Protocol):
    def after(self, count: int) -> AnyGame: ...


def ends_trick(line: Replayable, count: int) -> bool:
    """Tells whether the first `count` moves end with the end of a trick."""
    return finished_trick(line.after(count).events) is not None


def start_of_trick(line: Replayable, count: int) -> int:
    """Tells how many of the first `count` moves belong to finished tricks."""
    return next((n for n in range(count, 0, -1) if ends_trick(line, n)), 0)


def moment_of(line: Replayable, count: int, *, paused: bool, viewpoint: Viewpoint) -> Moment:
    """Gives the moment after `count` moves. If they end a trick, `paused` keeps it on the table."""
    stays = paused and ends_trick(line, count)
    story = _story_backwards(line, count, viewpoint, stays=stays)
    before = line.after(count - 1) if stays else None
    last = partial(_last_trick, line, count - 1 if paused else count)
    return Moment(line.after(count), before, viewpoint, story, last)


def _story_backwards(
    line: Replayable, count: int, viewpoint: Viewpoint, *, stays: bool
) -> Iterator[Sequence[object]]:
    """Yields the events of each recent move, the latest first.

    Those who only watch are told of one move at a time, as its maker saw it.
    """
    held, near = viewpoint.held(line.after(0)), viewpoint.near_seat(line.after(0))
    for n in range(count, 0, -1):
        before = line.after(n - 1)
        mover = before.to_move or 0
        yield line.after(n).view(mover if mover in held or not held else near).events
        is_chosen = mover in held and not before.view(mover).is_automatic
        if not held or is_chosen or (ends_trick(line, n) and not (stays and n == count)):
            return
    yield line.after(0).view(near).events


def _last_trick(line: Replayable, count: int) -> FinishedTrick | None:
    """Gives the trick before the one on the table, even if it was in the deal before."""
    return finished_trick(line.after(start_of_trick(line, count)).events)
