"""How the learner likes the table. These outlast a game."""

from pore.storage.store import Record

from .pacing import Pace

OPTIONS_KEY = "table-options"


class TableOptions(Record):
    open_hands: bool = False
    tracker: bool = False
    warn: bool = False  # The coach warns before a blunder.
    pace: Pace = "normal"
    sound: bool = True
    # A finished trick is cleared away after a pause. Until the player has chosen, that happens
    # only for a finger or a mouse, since nobody can tell how long a screen reader will speak.
    moves_on: bool | None = None

    def is_on(self, name: str) -> bool:
        return getattr(self, name) is not False
