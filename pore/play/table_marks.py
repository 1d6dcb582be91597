"""Where one tab has got to at the table. These end with the tab."""

from pore.storage.store import TAB, Record

CHOOSING_KEY = TAB + "choosing-table"  # The old game is kept until new cards are dealt.
WATCHING_KEY = TAB + "watching"  # By tab, so that two tabs do not both hurry the bots on.
DOUBTED_KEY = TAB + "doubted-move"
RETRY_KEY = TAB + "retry"
CURSOR_KEY = TAB + "replay"
PICKING_KEY = TAB + "picking"


class Doubted(Record):
    turn: str
    move: str


class Tried(Record):
    decision: str
    move: str


class Cursor(Record):
    of: str
    count: int  # moves made
    paused: bool = False


class Picking(Record):
    pile: str
