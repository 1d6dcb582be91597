"""The tables, and connecting to them. SQLAlchemy is loaded only with this module."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sql

from .limits import RoomError
from .location import is_postgresql, sqlite_file

# Each step takes the schema from one version to the next, the first from version 1.
MIGRATIONS: list[Callable[[sql.Connection], None]] = []
_WAIT_SECONDS = 3
_SCHEMA_LOCK = 0x706F7265

_schema = sql.MetaData()


def _of_room() -> sql.Column[str]:
    owner = sql.ForeignKey("pore_rooms.channel", ondelete="CASCADE")
    return sql.Column("room", sql.String(32), owner, primary_key=True)


version = sql.Table("pore_version", _schema, sql.Column("number", sql.Integer, primary_key=True))
rooms = sql.Table(
    "pore_rooms",
    _schema,
    sql.Column("channel", sql.String(32), primary_key=True),
    sql.Column("code", sql.String(16), nullable=False, unique=True),
    sql.Column("kind", sql.String(16), nullable=False),
    sql.Column("opener", sql.String(32), nullable=False, index=True),  # a token's hash
    sql.Column("request", sql.String(32), nullable=False, unique=True),  # so one tap opens one
    sql.Column("length", sql.Integer, nullable=False),
    sql.Column("length_for_all", sql.Integer, nullable=False),
    sql.Column("changed", sql.Double, nullable=False, index=True),
)
log = sql.Table(
    "pore_log",
    _schema,
    _of_room(),
    sql.Column("number", sql.Integer, primary_key=True, autoincrement=False),
    sql.Column("at", sql.Double, nullable=False),
    sql.Column("member", sql.Integer),  # whose act began with this event
    sql.Column("name", sql.String(40), nullable=False),
    sql.Column("event", sql.Text, nullable=False),
)
presence = sql.Table(
    "pore_presence",
    _schema,
    _of_room(),
    sql.Column("member", sql.Integer, primary_key=True, autoincrement=False),
    sql.Column("seen", sql.Double, nullable=False),
)
guesses = sql.Table(
    "pore_guesses",
    _schema,
    sql.Column("guesser", sql.String(32), primary_key=True),
    sql.Column("code", sql.String(16), primary_key=True),
    sql.Column("address", sql.String(32), nullable=False, index=True),
    sql.Column("at", sql.Double, nullable=False),
)


def connect(where: str) -> sql.Engine:
    engine = _postgresql(where) if is_postgresql(where) else _sqlite(sqlite_file(where))
    with engine.begin() as connection:
        _migrate(connection)
    return engine


def _postgresql(where: str) -> sql.Engine:
    url = sql.make_url(where).set(drivername="postgresql+psycopg")
    return sql.create_engine(
        url, pool_pre_ping=True, connect_args={"connect_timeout": _WAIT_SECONDS}, pool_size=10
    )


def _sqlite(path: Path) -> sql.Engine:
    with suppress(FileExistsError):
        path.parent.mkdir(parents=True, exist_ok=True)
    engine = sql.create_engine(sql.URL.create("sqlite", database=str(path)), pool_size=10)

    @sql.event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        # A deleted class leaves no names behind in the file's free pages.
        for pragma in ("journal_mode=WAL", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _migrate(connection: sql.Connection) -> None:
    # Copies that start together take turns.
    if connection.dialect.name == "postgresql":
        connection.execute(sql.select(sql.func.pg_advisory_xact_lock(_SCHEMA_LOCK)))
    else:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    newest = len(MIGRATIONS) + 1
    if not sql.inspect(connection).has_table(version.name):
        _schema.create_all(connection)
        connection.execute(version.insert().values(number=newest))
    found = connection.execute(sql.select(version)).scalar_one()
    if found > newest:
        raise RoomError("newer")
    for step in MIGRATIONS[found - 1 :]:
        step(connection)
    connection.execute(version.update().values(number=newest))
