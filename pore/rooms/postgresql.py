"""Connecting to PostgreSQL, directly or through a pooler."""

import time
from collections.abc import Generator
from typing import Any, TypeVar

import psycopg
import sqlalchemy as sql

from .limits import WAIT_SECONDS

T = TypeVar("T")


class _ImpatientConnection(psycopg.Connection[Any]):
    """Gives up on a server that hangs, since the driver's own timeouts cover only connecting."""

    def wait(self, gen: Generator[Any, Any, T], *args: Any, **options: Any) -> T:
        try:
            return super().wait(_until_silence(gen), *args, **options)
        except TimeoutError:
            self.close()
            raise


def _until_silence(exchange: Generator[Any, Any, T]) -> Generator[Any, Any, T]:
    """Passes an exchange on, but raises TimeoutError once the server has been silent too long.

    The driver resumes an exchange ten times a second, even when its socket is not ready.
    """
    heard_at = time.monotonic()
    try:
        awaited = next(exchange)
        while time.monotonic() < heard_at + WAIT_SECONDS:
            if ready := (yield awaited):
                heard_at = time.monotonic()
            awaited = exchange.send(ready)
    except StopIteration as end:
        result: T = end.value
        return result
    raise TimeoutError(f"PostgreSQL has not answered for {WAIT_SECONDS} seconds")


def engine_at(where: str) -> sql.Engine:
    url = sql.make_url(where).set(drivername="postgresql+psycopg")
    engine = sql.create_engine(url, pool_pre_ping=True, pool_size=10, pool_timeout=WAIT_SECONDS)

    @sql.event.listens_for(engine, "do_connect")
    def connect(_dialect: object, _record: object, args: Any, options: Any) -> Any:
        # A transaction pooler may run each transaction where no statement has been prepared.
        ours = {"connect_timeout": WAIT_SECONDS, "prepare_threshold": None}
        return _ImpatientConnection.connect(*args, **options | ours)

    return engine
