"""What an action can ask for, besides changing what is stored."""

from collections.abc import Sequence
from dataclasses import dataclass

from .blocks import Block


@dataclass(frozen=True)
class Beat:
    """A page is shown for a moment on the way to the next one, as when a bot plays."""

    body: Block
    milliseconds: int = 750


@dataclass(frozen=True)
class Save:
    """The browser downloads a file."""

    filename: str
    content: bytes


@dataclass(frozen=True)
class Goto:
    href: str
    replace: bool = False  # The Back button will not return to the address that is left.


@dataclass(frozen=True)
class Open:
    """Opens one of the page's dialogs. An empty name closes the open one."""

    dialog: str
    subject: str = ""  # The dialog reads it as `visit.subject`.


@dataclass(frozen=True)
class Notice:
    """A message lies over the page until the next action. `tone` is right, wrong or tip."""

    tone: str
    lines: tuple[str, ...]


Effect = Beat | Save | Goto | Open | Notice
Effects = Sequence[Effect]
CLOSE = Open("")
