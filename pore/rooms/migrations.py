"""Bringing a database up to date. A step spells out its own SQL, since the schema moves on."""

import json
from collections.abc import Callable
from typing import Any

import sqlalchemy as sql

from pore.engine.trick import judge

from .limits import RoomError
from .schema import metadata, version

_SCHEMA_LOCK = 0x706F7265


def _give_tables_to_their_classes(connection: sql.Connection) -> None:
    for statement in (
        "ALTER TABLE pore_rooms ADD COLUMN owner VARCHAR(32)"
        " REFERENCES pore_rooms (channel) ON DELETE CASCADE",
        "CREATE INDEX ix_pore_rooms_owner ON pore_rooms (owner)",
    ):
        connection.execute(sql.text(statement))
    seatings = sql.text("SELECT room, event FROM pore_log WHERE name = 'ClassSeated'")
    adopt = sql.text("UPDATE pore_rooms SET owner = :owner WHERE code = :code")
    for owner, event in connection.execute(seatings).all():
        try:
            codes = set(json.loads(event)["tables"].values())
        except (ValueError, KeyError):
            continue  # One damaged event must not keep every room shut.
        for code in codes:
            connection.execute(adopt, {"owner": owner, "code": code})
    last_played = "(SELECT max(changed) FROM pore_rooms own WHERE own.owner = pore_rooms.channel)"
    connection.execute(
        sql.text(f"UPDATE pore_rooms SET changed = {last_played} WHERE changed < {last_played}")
    )


def _let_absent_players_back(connection: sql.Connection) -> None:
    """Renames the removals at a table that only meant the loss of a seat.

    The opener of a class's table is truly removed as it opens, so that event stays.
    """
    connection.execute(
        sql.text(
            "UPDATE pore_log SET name = 'Unseated' WHERE name = 'Removed'"
            " AND room IN (SELECT channel FROM pore_rooms WHERE kind = 'table')"
            " AND at <> (SELECT at FROM pore_log opening"
            " WHERE opening.room = pore_log.room AND opening.number = 0)"
        )
    )


def _to_version_2(connection: sql.Connection) -> None:
    _give_tables_to_their_classes(connection)
    _let_absent_players_back(connection)
    connection.execute(sql.text("ALTER TABLE pore_rooms ADD COLUMN noticed DOUBLE PRECISION"))


def _as_run(worked: dict[str, Any]) -> dict[str, Any]:
    """Turns a pupil's work into a run. Misses had only been counted, so they are put first."""
    work, asked = worked["work"], []
    tries = [number >= work["missed"] for number in range(work["step"])]
    for number, each in enumerate(work["judged"]):
        answer = "nobody" if each["picked"] is None else str(each["picked"])
        asked.append({"kept": {"link": f"trick={each['trick']}"}, "answer": answer})
        tries[number] = each["picked"] == judge(each["trick"]).winner
    run = {"first_tries": tries, "attempt": work["attempt"], "asked": asked}
    return {
        "member": worked["member"],
        "task": worked["task"],
        "run": run | {"is_done": work["is_done"]},
        "found": work["found"] if asked and work["is_done"] else None,
    }


def _keep_work_as_runs(connection: sql.Connection) -> None:
    entries = sql.text("SELECT room, number, event FROM pore_log WHERE name = 'PupilWorked'")
    rewrite = sql.text("UPDATE pore_log SET event = :event WHERE room = :room AND number = :number")
    for room, number, event in connection.execute(entries).all():
        try:
            worked = _as_run(json.loads(event))
        except (ValueError, LookupError, TypeError):
            continue  # One damaged event must not keep every room shut.
        connection.execute(rewrite, {"room": room, "number": number, "event": json.dumps(worked)})


def _make_room_for_copies(connection: sql.Connection) -> None:
    for statement in (
        "CREATE TABLE pore_copies (name VARCHAR(32) NOT NULL PRIMARY KEY, size INTEGER NOT NULL,"
        " changed DOUBLE PRECISION NOT NULL, expires DOUBLE PRECISION NOT NULL,"
        " sealed TEXT NOT NULL)",
        "CREATE TABLE pore_transfers (name VARCHAR(32) NOT NULL PRIMARY KEY,"
        " sender VARCHAR(32) NOT NULL, size INTEGER NOT NULL, at DOUBLE PRECISION NOT NULL,"
        " sealed TEXT NOT NULL)",
    ):
        connection.execute(sql.text(statement))


def _add_snapshots(connection: sql.Connection) -> None:
    """A later step that rewrites a class's events must empty this table."""
    binary = "BYTEA" if connection.dialect.name == "postgresql" else "BLOB"
    connection.execute(
        sql.text(
            "CREATE TABLE pore_snapshots (room VARCHAR(32) NOT NULL PRIMARY KEY"
            " REFERENCES pore_rooms (channel) ON DELETE CASCADE,"
            f" shape VARCHAR(32) NOT NULL, fold {binary} NOT NULL)"
        )
    )


# Each step takes the schema from one version to the next, the first from version 1.
MIGRATIONS: list[Callable[[sql.Connection], None]] = [
    _to_version_2,
    _keep_work_as_runs,
    _make_room_for_copies,
    _add_snapshots,
]


def migrate(connection: sql.Connection) -> None:
    """Brings the schema up to date.

    If it already is, nothing is written, so that a full disk can still be read.
    """
    # Copies that start together take turns.
    if connection.dialect.name == "postgresql":
        connection.execute(sql.select(sql.func.pg_advisory_xact_lock(_SCHEMA_LOCK)))
    else:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    newest = len(MIGRATIONS) + 1
    if not sql.inspect(connection).has_table(version.name):
        metadata.create_all(connection)
        connection.execute(version.insert().values(number=newest))
    found = connection.execute(sql.select(version)).scalar_one()
    if found > newest:
        raise RoomError("newer")
    for number, step in enumerate(MIGRATIONS[found - 1 :], start=found + 1):
        step(connection)
        connection.execute(version.update().values(number=number))
