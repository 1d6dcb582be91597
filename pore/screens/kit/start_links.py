"""Links that begin a presentation anew, though a reload or Back keeps its place.

Such a link carries the tab's next number, and only a number that is new to the tab counts.
"""

import re

from pore.classroom.teachers_tab import STARTS_KEY, Starts

from ..visit import Visit

START, REWIND = "start", "rewind"  # The second keeps the hand counts.


def _last(visit: Visit) -> int:
    return (visit.store.read(STARTS_KEY, Starts) or Starts()).last


def start_link(visit: Visit, how: str, /, **params: str) -> str:
    return visit.link("teach", **{how: str(_last(visit) + 1)}, **params)


def present_link(visit: Visit, /, **params: str) -> str:
    return start_link(visit, START, view="present", **params)


def take_start(visit: Visit) -> str | None:
    """Tells how the address asks to begin. It asks only once."""
    for how in (START, REWIND):
        if re.fullmatch("[0-9]{1,9}", number := visit.param(how)) and int(number) > _last(visit):
            visit.store.write(STARTS_KEY, Starts(last=int(number)))
            return how
    return None
