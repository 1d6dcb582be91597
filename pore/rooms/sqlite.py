"""The rooms in one SQLite file, which only its owner can read."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sql

from .limits import WAIT_SECONDS, RoomError

_OWNER_ONLY = 0o600

# A write-ahead log would keep deleted names, and would corrupt a backup that is copied into place.
_PRAGMAS = ("journal_mode=DELETE", "foreign_keys=ON", "secure_delete=ON")


class SqliteFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._inode: int | None = None  # It identifies the file that was last opened.

    def engine(self) -> sql.Engine:
        with suppress(FileExistsError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):
            self._path.touch(_OWNER_ONLY, exist_ok=False)
        if self._path.is_file():
            with suppress(PermissionError):  # The file may be another user's.
                self._path.chmod(_OWNER_ONLY)
            self._inode = self._path.stat().st_ino
        url = sql.URL.create("sqlite", database=str(self._path))
        engine = sql.create_engine(url, pool_size=10, connect_args={"timeout": WAIT_SECONDS})

        @sql.event.listens_for(engine, "connect")
        def prepare(connection: Any, _: object) -> None:
            for pragma in _PRAGMAS:
                connection.execute(f"PRAGMA {pragma}")

        return engine

    def is_replaced(self) -> bool:
        """Tells whether another file has taken its place, which an open connection would miss."""
        try:
            return self._inode is not None and self._path.stat().st_ino != self._inode
        except FileNotFoundError:
            raise RoomError("file-gone") from None
