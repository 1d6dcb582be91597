"""The sealed copies of browsers' files, in the database."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sql
from sqlalchemy.dialects import postgresql, sqlite

from .copy_limits import ALL_COPIES_BYTES, MOST_COPIES
from .database import Database
from .schema import copies

_RECOUNT_SECONDS = 60


@dataclass(frozen=True)
class SealedCopy:
    name: str
    sealed: str
    changed: float  # The browser's storage was like this at this time.
    expires: float


class Copies:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._count = self._bytes = 0
        self._recount_at = 0.0

    def read(self, name: str) -> str | None:
        with self._database.transaction() as connection:
            is_kept = (copies.c.name == name) & (copies.c.expires > self._database.now())
            return connection.execute(sql.select(copies.c.sealed).where(is_kept)).scalar()

    def write(self, batch: Sequence[SealedCopy]) -> set[str]:
        """Returns the names that there was no room for. No copy is ever dropped to make room."""
        names = [copy.name for copy in batch]
        old_sizes = sql.select(copies.c.name, copies.c.size).where(copies.c.name.in_(names))
        with self._database.transaction() as connection:
            self._recount(connection)
            sizes = {row.name: row.size for row in connection.execute(old_sizes)}
            fitting = [copy for copy in batch if self._take_room(copy, sizes.get(copy.name))]
            if fitting:
                rows = [vars(copy) | {"size": len(copy.sealed)} for copy in fitting]
                connection.execute(_upsert(connection, self._database.now()), rows)
        return set(names) - {copy.name for copy in fitting}

    def delete(self, names: Sequence[str]) -> None:
        with self._database.transaction() as connection:
            connection.execute(copies.delete().where(copies.c.name.in_(names)))

    def _recount(self, connection: sql.Connection) -> None:
        """Counting reads every row, so in between this process adds up its own writes."""
        if time.monotonic() >= self._recount_at:
            totals = sql.select(sql.func.count(), sql.func.coalesce(sql.func.sum(copies.c.size), 0))
            self._count, self._bytes = connection.execute(totals).one()
            self._recount_at = time.monotonic() + _RECOUNT_SECONDS

    def _take_room(self, copy: SealedCopy, old_size: int | None) -> bool:
        is_new, growth = old_size is None, len(copy.sealed) - (old_size or 0)
        if is_new and self._count >= MOST_COPIES:
            return False
        if growth > 0 and self._bytes + growth > ALL_COPIES_BYTES:
            return False
        self._count += 1 if is_new else 0
        self._bytes += growth
        return True


def forget_expired_copies(database: Database) -> None:
    with database.transaction() as connection:
        connection.execute(copies.delete().where(copies.c.expires <= database.now()))


def _upsert(connection: sql.Connection, now: float) -> sql.Executable:
    """Two tabs may be on two servers, so the later state wins, unless a wrong clock dated it."""
    is_postgresql = connection.dialect.name == "postgresql"
    insert = postgresql.insert(copies) if is_postgresql else sqlite.insert(copies)
    return insert.on_conflict_do_update(
        index_elements=[copies.c.name],
        set_={name: insert.excluded[name] for name in ("size", "changed", "expires", "sealed")},
        where=(copies.c.changed <= insert.excluded.changed) | (copies.c.changed > now),
    )
