"""Runs a module as `python -m` does, but on loopback alone and with seeded deals.

Its arguments are the address that stands in for the network's, the module, and the module's own.
Room codes and tokens stay random, since they draw on neither of the two sources replaced here.
"""

import os
import random
import runpy
import secrets
import sys
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from types import FrameType


def seed_from(file: Path) -> None:
    """Each module draws from a stream of its own, so that a library's draws change no deal.

    The streams begin anew whenever the harness names another test in the file.
    """
    plain_random = random.Random

    @lru_cache(maxsize=1)
    def streams_of(test: str) -> Callable[[str], random.Random]:
        return cache(lambda module: plain_random(f"{test} {module}"))

    def draw(bits: int, caller: FrameType) -> int:
        streams = streams_of(file.read_text(encoding="utf-8"))
        return streams(caller.f_globals["__name__"]).getrandbits(bits)

    class SeededRandom(random.Random):
        def __init__(self, seed: int | str | None = None) -> None:
            super().__init__(draw(64, sys._getframe(1)) if seed is None else seed)

    secrets.randbits = lambda bits: draw(bits, sys._getframe(1))
    random.Random = SeededRandom


if __name__ == "__main__":
    sys.path[0] = str(Path.cwd())
    stand_in, module = sys.argv.pop(1), sys.argv.pop(1)
    seed_from(Path(os.environ["SEED_FILE"]))

    from pore.server import network

    network.addresses_of = lambda host: [host or stand_in]
    runpy.run_module(module, run_name="__main__")
