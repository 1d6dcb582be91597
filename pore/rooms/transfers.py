"""A person's file, waiting under a one-use code. It is sealed with that code."""

import sqlalchemy as sql

from .codes import hashed
from .copy_limits import (
    ALL_TRANSFERS_BYTES,
    LARGEST_COPY_BYTES,
    MOST_TRANSFERS,
    TRANSFER_MINUTES,
)
from .database import Database
from .guessing import check_guesses, note_guess
from .limits import RoomError
from .schema import transfers
from .sealing import name_for, seal, unseal
from .transfer_codes import new_transfer_code


def offer(database: Database, token_hash: str, raw: bytes) -> str:
    """Stores a file in place of that browser's earlier one, and returns its code."""
    if len(raw) > LARGEST_COPY_BYTES:
        raise RoomError("large-transfer", most=LARGEST_COPY_BYTES // 1_000_000)
    sealed = seal(code := new_transfer_code(), raw)
    row = {"name": name_for(code), "sender": token_hash, "size": len(sealed)}
    totals = sql.select(sql.func.count(), sql.func.coalesce(sql.func.sum(transfers.c.size), 0))
    with database.transaction() as connection:
        is_own = transfers.c.sender == token_hash
        connection.execute(transfers.delete().where(is_own | ~_is_waiting(database)))
        count, size = connection.execute(totals).one()
        if count >= MOST_TRANSFERS or size + len(sealed) > ALL_TRANSFERS_BYTES:
            raise RoomError("many-transfers", minutes=TRANSFER_MINUTES)
        connection.execute(transfers.insert().values(**row, at=database.now(), sealed=sealed))
    return code


def take(database: Database, token_hash: str, network_address: str, code: str) -> bytes:
    """Of two browsers that give the code at once, only the one that deletes the row gets it."""
    name, address = name_for(code), hashed(network_address)
    check_guesses(database, token_hash, address)
    with database.transaction() as connection:
        taking = transfers.delete().where(transfers.c.name == name, _is_waiting(database))
        sealed = connection.execute(taking.returning(transfers.c.sealed)).scalar()
    if sealed is None or (raw := unseal(code, sealed)) is None:
        note_guess(database, token_hash, address, name[:16])
        raise RoomError("no-transfer", minutes=TRANSFER_MINUTES)
    return raw


def forget_old_transfers(database: Database) -> None:
    with database.transaction() as connection:
        connection.execute(transfers.delete().where(~_is_waiting(database)))


def _is_waiting(database: Database) -> sql.ColumnElement[bool]:
    now, seconds = database.now(), TRANSFER_MINUTES * 60
    return transfers.c.at.between(now - seconds, now + seconds)
