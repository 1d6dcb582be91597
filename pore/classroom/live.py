"""What a browser remembers of live classes. The classes themselves are in their rooms."""

from datetime import date

from pore.storage.store import HERE, TAB, Record

OPENED = "class/"  # and the code
LEADING_KEY = TAB + "leading"
STAGED_KEY = HERE + "staged"
ATTENDING_KEY = TAB + "attending"


class OpenedClass(Record):
    title: str
    day: date


class Leading(Record):
    """The class whose phones follow this tab."""

    code: str


class Staged(Record):
    """What this tab last told them. It tells them only of a change, so two tabs do not fight."""

    mark: str


class Attending(Record):
    code: str
    table: str = ""  # the last one that this tab was taken to
