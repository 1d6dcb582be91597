"""Players. A bot sees a view, never a game, and keeps no state between moves."""

from collections.abc import Callable

from pore.engine.errors import PoreError

from .beginner import Beginner
from .choices import Bot
from .master import Master
from .steady import Steady

__all__ = ["LEVELS", "Bot", "make_bot"]

LEVELS: dict[str, Callable[[int], Bot]] = {
    "beginner": Beginner,
    "steady": lambda _: Steady(),
    "master": lambda _: Master(),
}


def make_bot(level: str, seed: int = 0) -> Bot:
    """Makes a bot for any seat and any game. The same seed and view give the same move."""
    if level not in LEVELS:
        raise PoreError("no-bot", level=level, levels=", ".join(LEVELS))
    return LEVELS[level](seed)
