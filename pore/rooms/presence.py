"""Who is in a room now. A browser in one asks for its screen every few seconds."""

from contextlib import suppress
from threading import Lock

import sqlalchemy as sql
from sqlalchemy.exc import IntegrityError

from .database import Database
from .limits import AWAY_SECONDS, RoomError
from .room import Member, Room
from .schema import presence

_SAVING_SECONDS = AWAY_SECONDS / 6
_OVERDUE_SECONDS = AWAY_SECONDS * 0.6  # Others would soon take this member to be away.

_AT = sql.bindparam("at", type_=sql.Double)
_IN_ROOM = presence.c.room == sql.bindparam("channel")
_SIGHTINGS = sql.select(presence.c.member, presence.c.seen).where(_IN_ROOM)
_SIGHTED = (
    presence.update()
    .where(_IN_ROOM, presence.c.member == sql.bindparam("who"))
    .where(~presence.c.seen.between(_AT, _AT + AWAY_SECONDS))  # A later sighting stays.
    .values(seen=_AT)
)


class Presence:
    """Saves sightings together, or each slide would have 30 phones queue to write theirs."""

    def __init__(self, database: Database) -> None:
        self._database, self._lock = database, Lock()
        self._unsaved: dict[tuple[str, int], float] = {}
        self._saved_at = 0.0

    def around(self, room: Room, member: Member) -> frozenset[int]:
        """Gives the members seen lately, and counts this one among them.

        A sighting in the future is as stale as one in the past: the clock has been put back.
        """
        with self._database.transaction() as connection:
            rows = connection.execute(_SIGHTINGS, {"channel": room.channel})
            seen = {row.member: row.seen for row in rows}
        now = self._database.now()
        with suppress(IntegrityError, RoomError):  # A room can be looked at on a full disk.
            if member.id in seen:
                is_overdue = abs(now - seen[member.id]) > _OVERDUE_SECONDS
                self._note(room, member, now, is_overdue=is_overdue)
            else:
                first = presence.insert().values(room=room.channel, member=member.id, seen=now)
                with self._database.transaction() as connection:
                    connection.execute(first)
        # Pupils are seated at a table a moment before their phones get there.
        last = {each.id: seen.get(each.id, each.since) for each in room.members}
        return frozenset({member.id, *(who for who in last if abs(now - last[who]) < AWAY_SECONDS)})

    def _note(self, room: Room, member: Member, now: float, *, is_overdue: bool) -> None:
        with self._lock:
            self._unsaved[room.channel, member.id] = now
            if not is_overdue and abs(now - self._saved_at) < _SAVING_SECONDS:
                return
            due, self._unsaved, self._saved_at = self._unsaved, {}, now
        # The rows are sorted, so that two copies of the app cannot wait for each other's rows.
        rows = [{"channel": of, "who": who, "at": at} for (of, who), at in sorted(due.items())]
        with self._database.transaction() as connection:
            connection.execute(_SIGHTED, rows)
