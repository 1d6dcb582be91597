"""Where the rooms are kept: a PostgreSQL URL, a SQLite file, or by default the user's own file."""

import re
from pathlib import Path

from . import OFF
from .limits import RoomError

_POSTGRESQL = re.compile(r"postgres(ql)?(\+\w+)?://")
# A drive's letter is no scheme, so a scheme has two letters or more.
_CONNECTION_STRING = re.compile(
    r"\w\w:/|\w\w:.*@|^\W*(jdbc|postgres|postgresql):|\b(host|password|dbname)\s*=", re.IGNORECASE
)


def is_off(where: str) -> bool:
    return where.strip().lower() == OFF


def is_postgresql(where: str) -> bool:
    return _POSTGRESQL.match(where) is not None


def check_location(where: str) -> None:
    """A mistyped URL must not name a file. It may hold a password, so it is never quoted."""
    if is_postgresql(where):
        if not _is_sound_url(where):
            raise RoomError("bad-url")
    elif _CONNECTION_STRING.search(where.removeprefix("sqlite:///")):
        raise RoomError("bad-location")


def _is_sound_url(where: str) -> bool:
    from sqlalchemy import make_url
    from sqlalchemy.exc import ArgumentError

    try:
        url = make_url(where)
    except (ArgumentError, ValueError):
        return False
    # The rest of a password with an @ in it would be taken for the host, and be logged.
    return where == where.strip() and "@" not in f"{url.host}{url.database}"


def sqlite_file(where: str) -> Path:
    from platformdirs import user_data_path

    path = where.removeprefix("sqlite:///") or user_data_path("pore") / "rooms.sqlite"
    return Path(path).expanduser()


def may_hold_rooms(where: str) -> bool:
    return not is_off(where) and (is_postgresql(where) or sqlite_file(where).exists())
