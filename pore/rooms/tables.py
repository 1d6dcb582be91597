"""A friends' table: who sits where, and the game. The seed stays here until the game is over."""

from collections.abc import Collection, Container, Sequence
from dataclasses import dataclass, replace
from typing import Literal, cast

from pore.play.match import Match, Setup
from pore.play.records import MAX_MOVES, GameRecord
from pore.play.replies import replies
from pore.play.shared_game import (
    due_place,
    place_of,
    places_at,
    seats_at,
    secret_seed,
    shared_start,
)

from .limits import TURN_SECONDS, RoomError
from .room import HOST, Event, Joined, Member, Removed, Room

TABLE = "table"
Phrase = Literal["bark", "well-played", "oops", "your-turn", "moment", "thanks"]
Seating = tuple[int | None, ...]  # Each place has a member, or None for a bot.


@dataclass(frozen=True)
class Table:
    setup: Setup
    seating: Seating = ()
    round: int = 0  # This many games have been begun.
    record: GameRecord | None = None  # It is that of the latest game.
    players: Seating = ()  # This is the latest game's seating.
    movers: Seating = ()  # Each move has the member who chose it.
    with_bots: frozenset[int] = frozenset()  # A bot plays these until their person is back.
    earlier: tuple[GameRecord, ...] = ()
    said: "Said | None" = None
    unseated: frozenset[int] = frozenset()  # These members lost a seat while away.
    waits_since: float = 0  # The next move has been awaited since then.
    pupils: tuple[int, ...] = ()  # At a class's table, members 1, 2… are these in the class.
    is_called_back: bool = False  # Its class has gone on to something else.

    @property
    def is_playing(self) -> bool:
        return self.record is not None and self.record.game.to_move is not None

    @property
    def people(self) -> frozenset[int]:
        """Gives the places at which the game waits for a person."""
        taken = frozenset(place for place, member in enumerate(self.players) if member is not None)
        return taken - self.with_bots

    def overdue_place(self, now: float) -> int | None:
        """Gives the place of a person who has kept the others waiting for too long."""
        is_overdue = abs(now - self.waits_since) >= TURN_SECONDS  # The clock may have gone back.
        return due_place(self.record) if self.record and is_overdue else None

    def match_of(self, member: int) -> Match:
        """Gives the latest game as if this member had played it alone, for the coach to review."""
        assert self.record is not None
        seats = tuple(self.record.game.seats_held_with(self.players.index(member)))
        chosen = tuple(n for n, mover in enumerate(self.movers) if mover == member)
        made = len(self.record.moves)
        return Match(line=self.record, made=made, bot=self.setup.bot, seats=seats, chosen=chosen)

    @property
    def turn(self) -> str:
        """Gives a stamp that every tap carries, so that a repeated or outdated one does nothing."""
        return f"{self.round}:{len(self.movers)}"


def table_in(room: Room) -> Table:
    return cast(Table, room.state)


def seating_in(room: Room) -> Seating:
    """Between games, whoever has no seat takes the first that is free, unless they lost theirs."""
    table = table_in(room)
    if table.is_playing:
        return table.players
    here = [member.id for member in room.current_members if member.id not in table.unseated]
    count = places_at(GameRecord(table.setup.rules_of_game(), 0).game)
    kept = [each if each in here else None for each in (*table.seating, *[None] * count)[:count]]
    waiting = (member for member in here if member not in kept)
    return tuple(next(waiting, None) if each is None else each for each in kept)


def _with(room: Room, **changes: object) -> Room:
    return replace(room, state=replace(table_in(room), **changes))  # type: ignore[arg-type]


class TableSet(Event):
    setup: Setup

    def apply(self, room: Room) -> Room:
        return (
            _with(room, setup=self.setup) if room.state else replace(room, state=Table(self.setup))
        )


class Reseated(Event):
    seating: Seating

    def apply(self, room: Room) -> Room:
        table = table_in(room)
        players = self.seating if table.is_playing else table.players
        unseated = table.unseated.difference(self.seating)
        return _with(room, seating=self.seating, players=players, unseated=unseated)


class Unseated(Event):
    """An absent member's seat was freed or given away. They may come back and take another."""

    member: int

    def apply(self, room: Room) -> Room:
        return _with(room, unseated=table_in(room).unseated | {self.member})


class GameBegun(Event):
    seating: Seating
    seed: int
    asks_everyone: bool = False  # Games that release 0.1 began go on as they began.

    def apply(self, room: Room) -> Room:
        table = table_in(room)
        record = (
            shared_start(table.setup, self.seed)
            if self.asks_everyone
            else GameRecord(table.setup.rules_of_game(), self.seed)
        )
        earlier = (*table.earlier, *filter(None, [table.record]))
        begun = Table(table.setup, self.seating, table.round + 1, record, self.seating)
        begun = replace(begun, earlier=earlier, unseated=table.unseated, waits_since=room.at)
        begun = replace(begun, pupils=table.pupils, is_called_back=table.is_called_back)
        return replace(room, state=begun)


class Moved(Event):
    """The bots' moves are logged like any other, so that a later release replays the same game."""

    moves: tuple[str, ...]
    member: int | None = None  # This member chose the first of the moves.

    def apply(self, room: Room) -> Room:
        table = table_in(room)
        assert table.record is not None
        movers = (*table.movers, self.member, *[None] * (len(self.moves) - 1))
        return _with(room, record=table.record.then(self.moves), movers=movers, waits_since=room.at)


class BotSatIn(Event):
    place: int
    is_bots: bool

    def apply(self, room: Room) -> Room:
        others = table_in(room).with_bots - {self.place}
        with_bots = others | {self.place} if self.is_bots else others
        return _with(room, with_bots=with_bots, waits_since=room.at)


class Said(Event):
    is_dispensable = True

    member: int
    phrase: Phrase
    at: float

    def apply(self, room: Room) -> Room:
        return _with(room, said=self)


class PupilsNamed(Event):
    pupils: tuple[int, ...]

    def apply(self, room: Room) -> Room:
        return _with(room, pupils=self.pupils)


class CalledBack(Event):
    is_dispensable = True

    def apply(self, room: Room) -> Room:
        return _with(room, is_called_back=True)


def set_up(room: Room, setup: Setup) -> list[Event]:
    table = table_in(room)
    return [] if table.is_playing or setup == table.setup else [TableSet(setup=setup)]


def sit(room: Room, me: Member, place: int) -> list[Event]:
    """Moves the member to `place`. Whoever sat there gets the member's old seat, if any."""
    seating = list(seating_in(room))
    if table_in(room).is_playing or place not in range(len(seating)) or seating[place] == me.id:
        return []
    if me.id in seating:
        seating[seating.index(me.id)] = seating[place]
    elif seating[place] is not None:
        raise RoomError("seat-taken")
    seating[place] = me.id
    return [Reseated(seating=tuple(seating))]


def begin(room: Room, me: Member, after_round: int) -> list[Event]:
    table, seating = table_in(room), seating_in(room)
    if table.is_playing or table.round != after_round:
        return []
    _require_seat(seating, me)
    return _and_replies(room, GameBegun(seating=seating, seed=secret_seed(), asks_everyone=True))


def move(room: Room, me: Member, turn: str, wanted: str) -> list[Event]:
    table = table_in(room)
    if table.record is None or turn != table.turn or (seat := table.record.game.to_move) is None:
        return []
    game = table.record.game
    if table.players[place_of(game, seat)] != me.id or wanted not in map(str, game.legal_moves()):
        return []
    return _and_replies(room, Moved(moves=(wanted,), member=me.id))


def give_seat(
    room: Room, me: Member, place: int, to: int | None, present: Container[int], now: float
) -> list[Event]:
    """Gives an absent member's seat to a bot, or theirs or a bot's to a member who has none.

    A member who is here but does not move keeps their seat, and only a bot may stand in.
    """
    table, seating = table_in(room), seating_in(room)
    if place not in range(len(seating)) or to in set(seating) - {None}:
        return []
    holder, is_standing_in = seating[place], to is None and place == table.overdue_place(now)
    if holder in present and not is_standing_in:
        raise RoomError("still-here")
    if not table.is_playing:
        # The seats are logged as they stand, or the others would slide into the free one.
        return [] if holder is None else [Reseated(seating=seating), Unseated(member=holder)]
    _require_seat(seating, me)
    if to is None:
        is_waited_for = place in table.people
        return _and_replies(room, BotSatIn(place=place, is_bots=True)) if is_waited_for else []
    if to not in (member.id for member in room.current_members):
        return []
    reseated = Reseated(seating=(*seating[:place], to, *seating[place + 1 :]))
    left = [] if holder is None else [Unseated(member=holder)]
    return [reseated, BotSatIn(place=place, is_bots=False), *left]


def take_seat_back(room: Room, me: Member) -> list[Event]:
    table = table_in(room)
    own = (place for place in table.with_bots if table.players[place] == me.id)
    return [BotSatIn(place=place, is_bots=False) for place in own]


def sending_away(room: Room, members: Collection[int]) -> list[Event]:
    """Removes the members and gives their seats to bots, so that the game does not wait."""
    table, removals = table_in(room), [Removed(member=each) for each in members]
    if not (table.is_playing and set(members) & set(table.players)):
        return [*removals]
    seating = tuple(None if each in members else each for each in table.players)
    return [*removals, *_and_replies(room, Reseated(seating=seating))]


def dealt_to(people: Sequence[Member]) -> list[Event]:
    """Gives the events that open a table already dealt to `people`. Its host has no seat."""
    setup = Setup(table="four", length="short", bot="steady")
    seating = (*range(1, len(people) + 1), *[None] * (places_at(setup.rules()) - len(people)))
    joined = (Joined(token_hash=each.token_hash, name=each.name) for each in people)
    room = TableSet(setup=setup).apply(Room("", "", TABLE))
    begun = _and_replies(room, GameBegun(seating=seating, seed=secret_seed()))
    named = PupilsNamed(pupils=tuple(each.id for each in people))
    return [*joined, TableSet(setup=setup), named, *begun, Removed(member=HOST)]


def _require_seat(seating: Seating, me: Member) -> None:
    if me.id not in seating:
        raise RoomError("no-seat")


def _and_replies(room: Room, event: Event) -> list[Event]:
    if len(table_in(room).movers) > MAX_MOVES - 100:
        raise RoomError("long-log")
    table = table_in(event.apply(room))
    assert table.record is not None
    seats = seats_at(table.record.game, table.people)
    moves = tuple(replies(table.record, seats, table.setup.bot))
    return [event, Moved(moves=moves)] if moves else [event]
