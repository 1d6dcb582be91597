"""Deleting idle rooms. One look at the clock never deletes any, since a clock can be wrong."""

import sqlalchemy as sql

from .database import Database
from .limits import CLASS_IDLE_DAYS, IDLE_DAYS
from .live_class.state import CLASS
from .schema import rooms

_DAY = 86_400


def end_of(kind: str, changed: float) -> float:
    """A room that was last used at `changed` expires at this time."""
    return changed + (CLASS_IDLE_DAYS if kind == CLASS else IDLE_DAYS) * _DAY


# The database works out the same for every room.
END = rooms.c.changed + sql.case((rooms.c.kind == CLASS, end_of(CLASS, 0)), else_=end_of("", 0))


def sweep(database: Database) -> None:
    """A room is noticed a day before it expires, and goes only if that day has then passed.

    One that is dated in the future gets today's date in the same way, or it would never expire.
    """
    with database.transaction() as connection:
        now = database.now()
        is_ending = now + _DAY >= END
        is_ahead = rooms.c.changed > now + _DAY
        is_confirmed = rooms.c.noticed <= now - _DAY
        is_mistaken = sql.or_(rooms.c.noticed > now, ~(is_ending | is_ahead))
        for condition, changes in (
            (is_ahead & is_confirmed, {"changed": now}),
            (rooms.c.noticed.is_not(None) & is_mistaken, {"noticed": None}),
            (rooms.c.noticed.is_(None) & (is_ending | is_ahead), {"noticed": now}),
        ):
            connection.execute(rooms.update().where(condition).values(changes))
        expired = rooms.delete().where(is_confirmed, now >= END)
        deleted = connection.execute(expired).rowcount
    if deleted:
        database.scrub()
