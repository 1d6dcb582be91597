"""A game as the table shows it: at which moment, and to whom."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pore.engine.events import CountersPutAway, DealWon, Event, TrickEnded
from pore.engine.game import Game
from pore.engine.rules import Rules

from .records import GameRecord

PLAYER = 0


@dataclass(frozen=True)
class Viewpoint:
    seats: tuple[int, ...] | None = None  # those that people play; None for the usual one
    open_hands: bool = False

    def held(self, rules: Rules) -> tuple[int, ...]:
        return tuple(rules.seats_held_with(PLAYER)) if self.seats is None else self.seats

    def is_usual(self, rules: Rules) -> bool:
        """Only then is there one "you" to speak to."""
        return self.held(rules) == USUAL.held(rules)

    def sees(self, rules: Rules, seat: int) -> bool:
        held = self.held(rules)
        return self.open_hands or not held or any(seat in rules.seats_held_with(s) for s in held)


USUAL = Viewpoint()
NEUTRAL = Viewpoint(seats=(), open_hands=True)


@dataclass(frozen=True)
class Moment:
    """A trick that has just ended stays on the table until it has been seen."""

    game: Game
    before: Game | None = None  # the game before the trick's last play, while the trick stays
    viewpoint: Viewpoint = USUAL

    @property
    def ended(self) -> TrickEnded | None:
        return _trick_ended_by_last_move(self.game) if self.before else None

    @property
    def held(self) -> tuple[int, ...]:
        return self.viewpoint.held(self.game.rules)

    @property
    def is_players_turn(self) -> bool:
        return not self.before and self.game.to_move in self.held

    @property
    def ends_deal(self) -> bool:
        is_won = any(isinstance(event, DealWon) for event in self.game.events)
        return bool(self.before) and (is_won or self.game.to_move is None)


def moment_of(record: GameRecord, count: int, *, paused: bool, viewpoint: Viewpoint) -> Moment:
    """After `count` moves. If they end a trick, `paused` keeps it on the table."""
    game = record.after(count)
    stays = paused and count and not game.trick.steps
    return Moment(game, record.after(count - 1) if stays else None, viewpoint)


def last_trick(record: GameRecord, count: int, *, paused: bool) -> TrickEnded | None:
    """The trick before the one on the table, even if it was in the deal before."""
    seats = record.rules.seats
    return _trick_ended_by_last_move(record.after(max(0, count - paused) // seats * seats))


def events_as_seen(before: Game, after: Game) -> Iterator[Event]:
    """The last move's events, in which no side puts away more counters than it had."""
    left = list(before.counters)
    for event in after.events:
        if isinstance(event, CountersPutAway):
            yield replace(event, count=min(event.count, left[event.side]))
            left[event.side] -= event.count
        else:
            yield event


def _trick_ended_by_last_move(game: Game) -> TrickEnded | None:
    return next((event for event in game.events if isinstance(event, TrickEnded)), None)
