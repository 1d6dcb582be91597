"""Limiting wrong codes. They are counted in the database, so that copies count together."""

import time
from contextlib import suppress

import sqlalchemy as sql
from sqlalchemy.exc import IntegrityError

from .database import guesses
from .limits import GUESSING_MINUTES, MOST_GUESSES, MOST_GUESSES_AT_AN_ADDRESS, RoomError
from .log import Log


def check_guesses(log: Log, guesser: str, address: str) -> None:
    """Past a limit a right code is refused too, or the refusal would tell which are right."""
    count = sql.select(sql.func.count()).select_from(guesses).where(guesses.c.at > _since())
    limits = (
        (guesses.c.guesser == guesser, MOST_GUESSES),
        (guesses.c.address == address, MOST_GUESSES_AT_AN_ADDRESS),
    )
    with log.transaction() as connection:
        for whose, most in limits:
            if connection.execute(count.where(whose)).scalar_one() >= most:
                raise RoomError("guessing", minutes=GUESSING_MINUTES)


def note_guess(log: Log, guesser: str, address: str, code: str) -> None:
    """The same wrong code counts once, however often its page is drawn."""
    forget_guesses(log)
    row = {"guesser": guesser, "address": address, "code": code, "at": time.time()}
    with suppress(IntegrityError), log.transaction() as connection:
        connection.execute(guesses.insert().values(row))


def forget_guesses(log: Log) -> None:
    with log.transaction() as connection:
        connection.execute(guesses.delete().where(guesses.c.at <= _since()))


def _since() -> float:
    return time.time() - GUESSING_MINUTES * 60
