"""Who is in a room now. A browser in one asks for its screen every few seconds."""

import time
from contextlib import suppress

import sqlalchemy as sql
from sqlalchemy.exc import IntegrityError

from .database import presence
from .limits import AWAY_SECONDS
from .log import Log
from .room import Member, Room

_FRESH_SECONDS = AWAY_SECONDS / 4  # a sighting as recent as this is not written again


def present_with(log: Log, room: Room, member: Member) -> frozenset[int]:
    """The members seen lately, this one now among them."""
    now, in_room = time.time(), presence.c.room == room.channel
    with log.transaction() as connection:
        rows = connection.execute(sql.select(presence.c.member, presence.c.seen).where(in_room))
        seen = {row.member: row.seen for row in rows}
    if seen.get(member.id, 0) < now - _FRESH_SECONDS:
        update = presence.update().where(in_room, presence.c.member == member.id)
        insert = presence.insert().values(room=room.channel, member=member.id)
        with suppress(IntegrityError), log.transaction() as connection:
            connection.execute((update if member.id in seen else insert).values(seen=now))
    return frozenset({member.id, *(each for each in seen if seen[each] > now - AWAY_SECONDS)})
