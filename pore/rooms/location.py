"""Where the rooms are kept: a PostgreSQL URL, a SQLite file, or by default the user's own file."""

from pathlib import Path

from . import OFF


def is_off(where: str) -> bool:
    return where.strip().lower() == OFF


def is_postgresql(where: str) -> bool:
    return where.startswith("postgres") and "://" in where


def sqlite_file(where: str) -> Path:
    from platformdirs import user_data_path

    path = where.removeprefix("sqlite:///") or user_data_path("pore") / "rooms.sqlite"
    return Path(path).expanduser()


def may_hold_rooms(where: str) -> bool:
    return not is_off(where) and (is_postgresql(where) or sqlite_file(where).exists())
