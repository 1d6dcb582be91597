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
    moves_on: bool = False  # A finished trick is cleared away after a pause.
