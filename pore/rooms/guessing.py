"""Limiting wrong codes. They are counted in the database, so that copies count together."""

from contextlib import suppress

import sqlalchemy as sql
from sqlalchemy.exc import IntegrityError

from .database import Database
from .limits import GUESSING_MINUTES, MOST_GUESSES, MOST_GUESSES_AT_AN_ADDRESS, RoomError
from .schema import guesses


def check_guesses(database: Database, guesser: str, address: str) -> None:
    """Past a limit a right code is refused too, or the refusal would tell which are right."""
    count = sql.select(sql.func.count()).select_from(guesses).where(_is_recent(database))
    limits = (
        (guesses.c.guesser == guesser, MOST_GUESSES),
        (guesses.c.address == address, MOST_GUESSES_AT_AN_ADDRESS),
    )
    with database.transaction() as connection:
        for whose, most in limits:
            if connection.execute(count.where(whose)).scalar_one() >= most:
                raise RoomError("guessing", minutes=GUESSING_MINUTES)


def note_guess(database: Database, guesser: str, address: str, code: str) -> None:
    """The same wrong code counts once, however often its page is drawn."""
    forget_guesses(database)
    row = {"guesser": guesser, "address": address, "code": code, "at": database.now()}
    with suppress(IntegrityError), database.transaction() as connection:
        connection.execute(guesses.insert().values(row))


def forget_guesses(database: Database) -> None:
    with database.transaction() as connection:
        connection.execute(guesses.delete().where(~_is_recent(database)))


def _is_recent(database: Database) -> sql.ColumnElement[bool]:
    """A guess that a wrong clock dated far ahead must not lock anyone out until then."""
    now, seconds = database.now(), GUESSING_MINUTES * 60
    return guesses.c.at.between(now - seconds, now + seconds)
