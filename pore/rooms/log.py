"""Reading and appending to the rooms' logs. A clash on a log's key means that someone was first."""

import secrets
from collections import OrderedDict, defaultdict
from collections.abc import Collection, Mapping, Sequence
from threading import Lock
from typing import Any

import sqlalchemy as sql
from sqlalchemy.exc import IntegrityError

from . import snapshots
from .codes import new_code
from .database import Database
from .expiry import END, end_of
from .folding import past_loss, with_entry, with_event
from .limits import IDLE_DAYS, MOST_ROOMS, MOST_ROOMS_OPENED, RoomError
from .room import HOST, Event, Room
from .schema import log, rooms

_FOLDS_KEPT = 256
_LOCKS = 64

# Every drawing runs these statements, and making one takes longer than running it.
_LAST_AT = sql.select(log.c.at).where(
    log.c.room == rooms.c.channel, log.c.number == rooms.c.length - 1
)
_ROOM = sql.select(rooms, _LAST_AT.scalar_subquery().label("at")).where(
    rooms.c.code == sql.bindparam("code")
)
_ENTRIES = (
    log.select()
    .where(log.c.room == sql.bindparam("channel"), log.c.number >= sql.bindparam("first"))
    .order_by(log.c.number)
)
_LENGTHS = sql.select(rooms.c.channel, rooms.c.length, rooms.c.length_for_all).where(
    rooms.c.channel.in_(sql.bindparam("channels", expanding=True))
)
# A clock that is behind must not make a room look idle.
_NOW = sql.bindparam("now", type_=sql.Double)
_USED = (
    rooms.update()
    .where(rooms.c.channel == sql.bindparam("room"))
    .values(changed=sql.case((rooms.c.changed < _NOW, _NOW), else_=rooms.c.changed), noticed=None)
)
_ENTRY_AT = sql.select(log.c.at).where(
    log.c.room == sql.bindparam("channel"), log.c.number == sql.bindparam("number")
)


class Log:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._keeping = Lock()
        self._folds: OrderedDict[str, Room] = OrderedDict()  # They are kept by channel.
        self._folding: dict[int, Lock] = defaultdict(Lock)

    def read(self, code: str) -> Room | None:
        with self._database.transaction() as connection:
            row = connection.execute(_ROOM, {"code": code}).first()
        if row is None or end_of(row.kind, row.changed) <= self._database.now():
            return None
        room = self._folds.get(row.channel)
        if room is None or (room.length, room.at) != (row.length, row.at or 0):
            # After a restart a whole class asks at once, and one of them folds for all.
            with self._folding[hash(row.channel) % _LOCKS]:
                room = self._caught_up(Room(code, row.channel, row.kind, row.owner))
                if not room.length:
                    return None  # It was deleted just now.
                if room.length < row.length:
                    room = past_loss(room, row.length, 0, stops=True)
                self._keep(room)
        else:
            self._keep(room)
        if room.is_stopped and room.state is None:
            raise RoomError("damaged")
        return room

    def end_of(self, room: Room) -> float:
        """Tells when the room will expire if it is not used again."""
        with self._database.transaction() as connection:
            row = connection.execute(_ROOM, {"code": room.code}).first()
        return end_of(room.kind, row.changed if row else room.at)

    def holds(self, code: str) -> bool:
        """Tells whether a room has this code.

        An expired room counts until it is deleted, since the clock may yet be put right.
        """
        with self._database.transaction() as connection:
            return connection.execute(_ROOM, {"code": code}).first() is not None

    def create(
        self, kind: str, opener: str, requests: Mapping[str, Sequence[Event]], owner: str | None
    ) -> list[str]:
        """Gives a new room's code for each request, or that of the room which it has opened.

        The rooms are stored together, since each transaction waits for the disk.
        """
        while True:
            try:
                with self._database.transaction() as connection:
                    now = self._database.now()
                    return [
                        _opened_by(connection, request, now)
                        or _open(connection, kind, opener, request, events, owner, now)
                        for request, events in requests.items()
                    ]
            except IntegrityError:
                continue  # A code was taken, or the same request came twice at once.

    def append(self, room: Room, events: Sequence[Event], member: int | None) -> Room | None:
        """Gives None if the log has changed since `room` was read."""
        return next(iter(self.append_together([(room, events)], member)), None)

    def append_together(
        self, changes: Sequence[tuple[Room, Sequence[Event]]], member: int | None
    ) -> list[Room]:
        """Changes no room, and gives none, if any log has changed since its room was read."""
        try:
            with self._database.transaction() as connection:
                if not all(_is_in_log(connection, room) for room, _ in changes):
                    return []
                now = self._database.now()
                changed = [
                    _write(connection, room, events, member, now) for room, events in changes
                ]
        except IntegrityError:
            return []
        for room, (_, events) in zip(changed, changes, strict=True):
            self._keep(room)
            if room.length % snapshots.EVENTS_BETWEEN < len(events):
                snapshots.save(self._database, room)
        return changed

    def lengths(self, channels: Collection[str]) -> dict[str, tuple[int, int]]:
        """Measures each remaining room's whole log, and the log up to its last event for all."""
        with self._database.transaction() as connection:
            rows = connection.execute(_LENGTHS, {"channels": list(channels)})
            return {channel: (length, for_all) for channel, length, for_all in rows}

    def delete(self, room: Room) -> None:
        """Deletes the room and the rooms that it owns."""
        with self._database.transaction() as connection:
            connection.execute(rooms.delete().where(rooms.c.channel == room.channel))
        self._database.scrub()
        self.forget_deleted()

    def forget_deleted(self) -> None:
        with self._keeping:
            channels = set(self._folds)
        gone = channels - self.lengths(channels).keys()
        with self._keeping:
            for channel in gone:
                self._folds.pop(channel, None)

    def _caught_up(self, empty: Room) -> Room:
        """Brings the cached room up to date with its log.

        It starts anew if the cached room's last event is gone, as after a backup is restored.
        """
        room = self._folds.get(empty.channel) or snapshots.load(self._database, empty) or empty
        entries = self._entries(room, max(0, room.length - 1))
        if room is not empty:
            if entries and entries[0].at == room.at and not room.is_stopped:
                entries = entries[1:]
            else:
                room, entries = empty, self._entries(empty, 0)
        for entry in entries:
            room = with_entry(room, entry)
        if len(entries) > snapshots.EVENTS_BETWEEN:
            snapshots.save(self._database, room)
        return room

    def _entries(self, room: Room, first: int) -> Sequence[sql.Row[Any]]:
        with self._database.transaction() as connection:
            return connection.execute(_ENTRIES, {"channel": room.channel, "first": first}).all()

    def _keep(self, room: Room) -> None:
        with self._keeping:
            self._folds[room.channel] = room
            self._folds.move_to_end(room.channel)
            if len(self._folds) > _FOLDS_KEPT:
                self._folds.popitem(last=False)


def _is_in_log(connection: sql.Connection, room: Room) -> bool:
    """A room's last event is gone from the log if a backup has been put back."""
    last = {"channel": room.channel, "number": room.length - 1}
    return bool(connection.scalar(_ENTRY_AT, last) == room.at)


def _open(
    connection: sql.Connection,
    kind: str,
    opener: str,
    request: str,
    events: Sequence[Event],
    owner: str | None,
    now: float,
) -> str:
    _check_space(connection, opener, now)
    if owner and not connection.execute(_USED, {"room": owner, "now": now}).rowcount:
        raise RoomError("no-room", days=IDLE_DAYS)
    room = Room(new_code(), secrets.token_hex(12), kind, owner)
    names = {"channel": room.channel, "code": room.code, "kind": kind}
    origin = {"opener": opener, "request": request, "owner": owner}
    empty = {"length": 0, "length_for_all": 0, "changed": now}
    connection.execute(rooms.insert().values(**names, **origin, **empty))
    _write(connection, room, events, HOST, now)
    return room.code


def _opened_by(connection: sql.Connection, request: str, now: float) -> str | None:
    row = connection.execute(rooms.select().where(rooms.c.request == request)).first()
    if row and end_of(row.kind, row.changed) <= now:  # An expired room gives up its request.
        own = rooms.update().where(rooms.c.channel == row.channel)
        connection.execute(own.values(request=row.channel))
        return None
    return row.code if row else None


def _check_space(connection: sql.Connection, opener: str, now: float) -> None:
    count = sql.select(sql.func.count()).where(now < END)
    if connection.execute(count).scalar_one() >= MOST_ROOMS:
        raise RoomError("server-full", most=MOST_ROOMS)
    if connection.execute(count.where(rooms.c.opener == opener)).scalar_one() >= MOST_ROOMS_OPENED:
        raise RoomError("too-many-opened", most=MOST_ROOMS_OPENED, days=IDLE_DAYS)


def _write(
    connection: sql.Connection, room: Room, events: Sequence[Event], member: int | None, now: float
) -> Room:
    """Each event is applied first, so that one which cannot be is never stored."""
    rows, lengths = [], dict[str, int]()
    for event in events:
        entry = {"room": room.channel, "number": room.length, "at": now, "member": member}
        rows.append(entry | {"name": type(event).__name__, "event": event.model_dump_json()})
        room, member = with_event(room, event, member, now), None
        lengths |= {"length_for_all": room.length} if event.concerns_all else {}
    if room.owner:  # Play at a table is use of its class. Deleting also locks the class first.
        connection.execute(_USED, {"room": room.owner, "now": now})
    connection.execute(_USED, {"room": room.channel, "now": now, "length": room.length, **lengths})
    connection.execute(log.insert(), rows)
    return room
