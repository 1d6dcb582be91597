"""Finding a table's class, and a class's tables."""

from collections.abc import Collection

import sqlalchemy as sql

from .database import Database
from .schema import rooms

_CODE = sql.select(rooms.c.code).where(rooms.c.channel == sql.bindparam("channel"))


def code_of(database: Database, channel: str) -> str | None:
    with database.transaction() as connection:
        code: str | None = connection.scalar(_CODE, {"channel": channel})
    return code


def codes_owned_by(database: Database, channel: str) -> list[str]:
    """Gives the codes of the rooms that a room owns, with the longest idle first."""
    query = sql.select(rooms.c.code).where(rooms.c.owner == channel).order_by(rooms.c.changed)
    with database.transaction() as connection:
        return list(connection.scalars(query))


def delete_owned(database: Database, channel: str, codes: Collection[str]) -> None:
    with database.transaction() as connection:
        connection.execute(rooms.delete().where(rooms.c.owner == channel, rooms.c.code.in_(codes)))
    database.scrub()
