"""What the tests of rooms share."""

from dataclasses import replace

import pytest
import sqlalchemy as sql

from pore.rooms import schema
from pore.rooms.limits import RoomError
from pore.rooms.room import Event
from pore.rooms.service import Caller

HOST, AINO = Caller("host's token"), Caller("Aino's token")
HOUR, DAY = 3600, 86_400


class Counted(Event):
    concerns_all = False
    member: int

    def apply(self, room):
        return replace(room, state=(*(room.state or ()), self.member))


def once(room, member):
    return [] if member.id in (room.state or ()) else [Counted(member=member.id)]


def refusal(act, *arguments):
    with pytest.raises(RoomError) as refused:
        act(*arguments)
    assert str(refused.value) != refused.value.code
    return refused.value.code


def stored(rooms):
    tables = (schema.rooms, schema.log, schema.presence, schema.guesses, schema.snapshots)
    with rooms.database.transaction() as connection:
        return [row for table in tables for row in connection.execute(table.select())]


def run_sql(rooms, statement):
    with rooms.database.transaction() as connection:
        connection.execute(sql.text(statement))


def bytes_in(folder):
    return b"".join(path.read_bytes() for path in folder.iterdir())
