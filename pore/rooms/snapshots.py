"""A class's fold is stored now and then, so that a restart need not fold a whole term again.

The log stays the truth. A snapshot that cannot be read, or has another shape, is passed over.
"""

import json
import zlib
from contextlib import suppress
from dataclasses import replace
from functools import cache

from pydantic import TypeAdapter
from sqlalchemy.exc import IntegrityError

from .codes import hashed
from .database import Database
from .limits import RoomError
from .live_class.state import CLASS, LiveClass
from .room import Room
from .schema import snapshots

EVENTS_BETWEEN = 500
_MEANING = "2"  # Raise it when the same events fold to other values in the same shape.


@cache
def _adapter() -> TypeAdapter[tuple[Room, LiveClass]]:
    return TypeAdapter(tuple[Room, LiveClass])


@cache
def shape() -> str:
    return hashed(_MEANING, json.dumps(_adapter().json_schema(), sort_keys=True))


def save(database: Database, room: Room) -> None:
    """Failing does no harm, as when the disk is full or the class was deleted just now."""
    if not isinstance(room.state, LiveClass) or room.has_lost_events:
        return
    fold = zlib.compress(_adapter().dump_json((replace(room, state=None), room.state)), 1)
    with suppress(IntegrityError, RoomError), database.transaction() as connection:
        connection.execute(snapshots.delete().where(snapshots.c.room == room.channel))
        connection.execute(snapshots.insert().values(room=room.channel, shape=shape(), fold=fold))


def load(database: Database, empty: Room) -> Room | None:
    if empty.kind != CLASS:
        return None
    own = snapshots.select().where(snapshots.c.room == empty.channel)
    with database.transaction() as connection:
        row = connection.execute(own).first()
    if row is None or row.shape != shape():
        return None
    try:
        room, state = _adapter().validate_json(zlib.decompress(row.fold))
    except (ValueError, zlib.error):
        return None
    return replace(room, state=state)
