"""Keeping the garbage collector's pauses short, on a server and in the web worker.

A full collection looks through all the code, content and caches, and stalls every user for a tenth
of a second or more. So whatever outlives a few taps is frozen, which hides it from the collector.
A frozen object is still freed when its last reference goes. Only one that is part of a cycle stays,
until memory has grown enough to be worth one long pause.
"""

import gc
import sys

TAPS_BETWEEN = 20
_GROWTH = 3  # Everything is looked through again when memory has grown so many times over.


class Collector:
    def __init__(self) -> None:
        self._taps = 0
        self._blocks: int | None = None  # Python held so many when nothing frozen was garbage.

    def start(self) -> None:
        """Freezes the code and content, once they have been loaded."""
        gc.freeze()
        self._blocks = sys.getallocatedblocks()

    def after_tap(self) -> None:
        """Call this once the reply has been sent, so that nobody waits for it."""
        self._taps += 1
        if self._blocks is None or self._taps % TAPS_BETWEEN:
            return
        if sys.getallocatedblocks() > self._blocks * _GROWTH:
            gc.unfreeze()
            gc.collect()
            self.start()
        else:
            gc.collect()
            gc.freeze()


collector = Collector()
