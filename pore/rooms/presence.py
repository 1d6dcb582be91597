"""Who is in a room now. A browser in one asks for its screen every few seconds."""

import time
from contextlib import suppress
from threading import Lock

import sqlalchemy as sql
from sqlalchemy.exc import IntegrityError

from .database import presence
from .limits import AWAY_SECONDS
from .log import Log
from .room import Member, Room

_SAVING_SECONDS = AWAY_SECONDS / 6
_OVERDUE_SECONDS = AWAY_SECONDS * 0.6  # Others would soon take this member to be away.

_IN_ROOM = presence.c.room == sql.bindparam("channel")
_SIGHTINGS = sql.select(presence.c.member, presence.c.seen).where(_IN_ROOM)
_SIGHTED = (
    presence.update()
    .where(_IN_ROOM, presence.c.member == sql.bindparam("who"))
    .where(presence.c.seen < sql.bindparam("at"))
    .values(seen=sql.bindparam("at"))
)


class Presence:
    """Sightings are saved together, or a slide would have 30 phones queue to write theirs."""

    def __init__(self, log: Log) -> None:
        self._log, self._lock = log, Lock()
        self._unsaved: dict[tuple[str, int], float] = {}
        self._saved_at = 0.0

    def around(self, room: Room, member: Member) -> frozenset[int]:
        """The members seen lately, this one now among them."""
        now = time.time()
        with self._log.transaction() as connection:
            rows = connection.execute(_SIGHTINGS, {"channel": room.channel})
            seen = {row.member: row.seen for row in rows}
        if member.id in seen:
            self._note(room, member, now, is_overdue=seen[member.id] < now - _OVERDUE_SECONDS)
        else:
            first = presence.insert().values(room=room.channel, member=member.id, seen=now)
            with suppress(IntegrityError), self._log.transaction() as connection:
                connection.execute(first)
        # Pupils are seated at a table a moment before their phones get there.
        last = {each.id: seen.get(each.id, each.since) for each in room.members}
        return frozenset({member.id, *(who for who in last if last[who] > now - AWAY_SECONDS)})

    def _note(self, room: Room, member: Member, now: float, *, is_overdue: bool) -> None:
        with self._lock:
            self._unsaved[room.channel, member.id] = now
            if not is_overdue and self._saved_at > now - _SAVING_SECONDS:
                return
            due, self._unsaved, self._saved_at = self._unsaved, {}, now
        # In one order, so that two copies cannot wait for each other's rows.
        rows = [{"channel": of, "who": who, "at": at} for (of, who), at in sorted(due.items())]
        with self._log.transaction() as connection:
            connection.execute(_SIGHTED, rows)
