"""Reading and appending to the rooms' logs. A clash on a log's key means that someone was first."""

import logging
import secrets
import time
from collections import OrderedDict
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from threading import Lock

import sqlalchemy as sql
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from . import classes, tables  # noqa: F401  Their events must be known before a log is read.
from . import database as db
from .codes import new_code
from .limits import IDLE_DAYS, MOST_ROOMS, MOST_ROOMS_OPENED, RoomError
from .room import HOST, Event, Joined, Room, read_event

_FOLDS_KEPT = 256
_REST_SECONDS = 5  # after a failure, so that not every click waits for a dead database

# Every drawing asks these, and making a statement takes longer than running it.
_ROOM = db.rooms.select().where(db.rooms.c.code == sql.bindparam("code"))
_LENGTHS = sql.select(db.rooms.c.channel, db.rooms.c.length, db.rooms.c.length_for_all).where(
    db.rooms.c.channel.in_(sql.bindparam("channels", expanding=True))
)

_logger = logging.getLogger(__name__)


class Log:
    def __init__(self, where: str) -> None:
        self._where = where
        self._engine: sql.Engine | None = None
        self._connecting, self._folding = Lock(), Lock()
        self._folds: OrderedDict[str, Room] = OrderedDict()  # by channel
        self._rests_until = 0.0

    @contextmanager
    def transaction(self) -> Iterator[sql.Connection]:
        try:
            with self._connecting:  # Those who waited here for a failure do not each try again.
                if time.monotonic() < self._rests_until:
                    raise RoomError("unreachable")
                self._engine = self._engine or db.connect(self._where)
            with self._engine.begin() as connection:
                yield connection
        except IntegrityError:
            raise
        except (SQLAlchemyError, OSError) as error:
            self._rests_until = time.monotonic() + _REST_SECONDS
            # The whole error would quote the statement's values.
            _logger.warning("The rooms' database cannot be used: %s", getattr(error, "orig", error))
            raise RoomError("unreachable") from None

    def read(self, code: str) -> Room | None:
        with self.transaction() as connection:
            row = connection.execute(_ROOM, {"code": code}).first()
            if row is None or row.changed <= _idle_since():
                return None
            room = self._folds.get(row.channel) or Room(code, row.channel, row.kind)
            if room.length < row.length:
                later = db.log.c.room == row.channel, db.log.c.number >= room.length
                entries = connection.execute(db.log.select().where(*later).order_by("number"))
                for entry in entries.all():
                    room = _folded(
                        room, read_event(entry.name, entry.event), entry.member, entry.at
                    )
        return self._keep(room)

    def create(self, kind: str, opener: str, request: str, events: Sequence[Event]) -> str:
        """The new room's code, or that of the room which this request has already opened."""
        count = sql.select(sql.func.count()).select_from(db.rooms)
        self.sweep()
        while True:
            try:
                with self.transaction() as connection:
                    known = sql.select(db.rooms.c.code).where(db.rooms.c.request == request)
                    if code := connection.scalar(known):
                        return str(code)
                    if connection.execute(count).scalar_one() >= MOST_ROOMS:
                        raise RoomError("server-full", most=MOST_ROOMS)
                    own = count.where(db.rooms.c.opener == opener)
                    if connection.execute(own).scalar_one() >= MOST_ROOMS_OPENED:
                        raise RoomError("too-many-opened", most=MOST_ROOMS_OPENED, days=IDLE_DAYS)
                    room = Room(new_code(), secrets.token_hex(12), kind)
                    names = {"channel": room.channel, "code": room.code, "kind": kind}
                    empty = {"length": 0, "length_for_all": 0, "changed": 0}
                    row = {**names, **empty, "opener": opener, "request": request}
                    connection.execute(db.rooms.insert().values(row))
                    _write(connection, room, events, HOST)
                    return room.code
            except IntegrityError:
                continue  # The code was taken, or the same request came twice at once.

    def append(self, room: Room, events: Sequence[Event], member: int | None) -> Room | None:
        """None if the log has grown since `room` was read."""
        try:
            with self.transaction() as connection:
                room = _write(connection, room, events, member)
        except IntegrityError:
            return None
        return self._keep(room)

    def lengths(self, channels: Collection[str]) -> dict[str, tuple[int, int]]:
        """Of each room that still exists: the whole log, and up to its last event for all."""
        with self.transaction() as connection:
            rows = connection.execute(_LENGTHS, {"channels": list(channels)})
            return {channel: (length, for_all) for channel, length, for_all in rows}

    def delete(self, room: Room) -> None:
        with self.transaction() as connection:
            connection.execute(db.rooms.delete().where(db.rooms.c.channel == room.channel))
        with self._folding:
            self._folds.pop(room.channel, None)

    def sweep(self) -> None:
        with self.transaction() as connection:
            connection.execute(db.rooms.delete().where(db.rooms.c.changed <= _idle_since()))

    def _keep(self, room: Room) -> Room:
        with self._folding:
            known = self._folds.pop(room.channel, room)
            self._folds[room.channel] = room if room.length >= known.length else known
            if len(self._folds) > _FOLDS_KEPT:
                self._folds.popitem(last=False)
        return room


def _idle_since() -> float:
    return time.time() - IDLE_DAYS * 86_400


def _write(
    connection: sql.Connection, room: Room, events: Sequence[Event], member: int | None
) -> Room:
    """Each event is applied first, so that one which cannot be is never stored."""
    now, rows, changes = time.time(), [], dict[str, int]()
    for event in events:
        entry = {"room": room.channel, "number": room.length, "at": now, "member": member}
        rows.append(entry | {"name": type(event).__name__, "event": event.model_dump_json()})
        room, member = _folded(room, event, member, now), None
        changes |= {"length_for_all": room.length} if event.concerns_all else {}
    connection.execute(db.log.insert(), rows)
    update = db.rooms.update().where(db.rooms.c.channel == room.channel)
    connection.execute(update.values(length=room.length, changed=now, **changes))
    return room


def _folded(room: Room, event: Event, member: int | None, at: float) -> Room:
    room = replace(event.apply(room), length=room.length + 1)
    if isinstance(event, Joined):
        room = room.changing(room.members[-1].id, since=at)
    if member is None:
        return room
    minute, acts = room.members[member].pace
    return room.changing(member, pace=(int(at // 60), acts * (minute == at // 60) + 1))
