"""How the learner likes the table. These outlast a game."""

from typing import Literal, get_args

from pore.storage.store import Record

OPTIONS_KEY = "table-options"

Pace = Literal["slow", "normal", "fast"]
PACES: tuple[str, ...] = get_args(Pace)
_MOVE_MILLISECONDS = {"slow": 1500, "normal": 750, "fast": 300}


class TableOptions(Record):
    open_hands: bool = False
    tracker: bool = False
    warn: bool = False  # before a blunder
    pace: Pace = "normal"
    sound: bool = True
    moves_on: bool = False  # a finished trick is cleared away after a pause

    @property
    def move_milliseconds(self) -> int:
        return _MOVE_MILLISECONDS[self.pace]
