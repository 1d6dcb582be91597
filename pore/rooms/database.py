"""Reaching the database, and what happens when it fails. SQLAlchemy is loaded only for rooms."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Lock, Thread

import sqlalchemy as sql
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from .limits import WAIT_SECONDS, RoomError
from .location import is_postgresql, sqlite_file
from .migrations import migrate
from .sqlite import SqliteFile

_CLOCK_SECONDS = 60  # PostgreSQL's clock is read again after so long.
_CLOCK = sql.select(sql.extract("epoch", sql.func.clock_timestamp()))

_logger = logging.getLogger(__name__)


class Database:
    def __init__(self, where: str) -> None:
        self._where = where
        self._file = None if is_postgresql(where) else SqliteFile(sqlite_file(where))
        self._engine: sql.Engine | None = None
        self._connecting, self._probing = Lock(), Lock()
        self._is_hung = False
        self._last_complaint = ""
        self._clock_offset, self._clock_due = 0.0, 0.0

    def now(self) -> float:
        """Gives the time. Copies of the app on several machines all keep PostgreSQL's.

        It is in whole milliseconds, which every database gives back exactly as they were stored.
        """
        return round(time.time() + self._clock_offset, 3)

    @contextmanager
    def transaction(self) -> Iterator[sql.Connection]:
        began = time.monotonic()
        try:
            with self._connected().begin() as connection:
                self._read_clock(connection)
                yield connection
        except IntegrityError:
            raise
        except (SQLAlchemyError, OSError) as error:
            # The whole error would quote the statement's values.
            self._complain(cause := getattr(error, "orig", error))
            if _is_disk_full(cause):
                raise RoomError("disk-full") from None
            self._is_hung |= time.monotonic() - began > WAIT_SECONDS * 0.9
            self._disconnect()  # What is there next may be a backup that needs migrating.
            raise RoomError("unreachable") from None

    def scrub(self) -> None:
        """Rewrites an SQLite file, in which old copies of deleted rows could otherwise remain."""
        if self._file:
            with suppress(RoomError), self.transaction() as connection:
                connection.exec_driver_sql("VACUUM")

    def _connected(self) -> sql.Engine:
        with self._connecting:  # Those who waited here for a failure do not each try again.
            if self._is_hung:
                if self._probing.acquire(blocking=False):
                    Thread(target=self._probe, daemon=True).start()
                raise RoomError("unreachable")
            if self._file and self._file.is_replaced():
                self._disconnect()
            engine = self._engine = self._engine or self._connect()
            return engine

    def _connect(self) -> sql.Engine:
        if self._file:
            engine = self._file.engine()
        else:
            from .postgresql import engine_at  # Its driver is slow to load.

            engine = engine_at(self._where)
        with engine.begin() as connection:
            migrate(connection)
        return engine

    def _disconnect(self) -> None:
        engine, self._engine = self._engine, None
        if engine:
            engine.dispose()

    def _probe(self) -> None:
        """Only this thread waits for a database that has hung, so that no tap does."""
        try:
            with suppress(SQLAlchemyError, OSError, RoomError):
                self._engine = self._connect()
                self._is_hung = False
        finally:
            self._probing.release()

    def _read_clock(self, connection: sql.Connection) -> None:
        if self._file is None and time.monotonic() >= self._clock_due:
            self._clock_offset = float(connection.execute(_CLOCK).scalar_one()) - time.time()
            self._clock_due = time.monotonic() + _CLOCK_SECONDS

    def _complain(self, cause: object) -> None:
        if str(cause) != self._last_complaint:
            self._last_complaint = str(cause)
            _logger.warning("The rooms' database cannot be used: %s", cause)


def _is_disk_full(cause: object) -> bool:
    is_sqlites = getattr(cause, "sqlite_errorname", None) == "SQLITE_FULL"
    return is_sqlites or getattr(cause, "sqlstate", None) == "53100"
