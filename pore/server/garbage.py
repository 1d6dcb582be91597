"""Keeping the garbage collector out of people's way. A full collection stalls every user."""

import asyncio
import gc

_YOUNG_COLLECTIONS = 60  # After so many, Python may make a full one in the middle of any tap.
_NEARLY_DUE = 45
_LULL_SECONDS = 0.3


def collect_less_often() -> None:
    """At the default threshold of 700, every tap would set off collections."""
    gc.set_threshold(2000, 2, _YOUNG_COLLECTIONS)


class Lulls:
    """Makes a full collection while nobody is waiting, shortly before Python would make one.

    A crowd leaves no lull, and then Python collects as usual.
    """

    def __init__(self) -> None:
        self._timer: asyncio.TimerHandle | None = None

    def end(self) -> None:
        if self._timer:
            self._timer.cancel()

    def begin(self) -> None:
        self.end()
        if gc.get_count()[2] >= _NEARLY_DUE:
            self._timer = asyncio.get_running_loop().call_later(_LULL_SECONDS, gc.collect)


lulls = Lulls()
