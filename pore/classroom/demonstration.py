"""A deal that bots play, for a room to watch."""

import re
from dataclasses import replace
from functools import lru_cache

from pore.content.links import LinkError
from pore.engine.errors import excerpt
from pore.engine.rules import Rules
from pore.play.records import GameRecord, RelativeRules
from pore.play.replies import replies

FIRST_SEED = 62  # In this short deal a seven is led, a set is played and someone barks.
_RULES = Rules(table="four", single_deal=True)


def seed_from(text: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text):
        raise LinkError("link.demonstration")
    return int(text)


@lru_cache(maxsize=64)
def demonstration(seed: int, relative: str = "") -> GameRecord:
    """Plays a deal with `steady`, whose fixed recipe lets a lesson plan rely on what happens."""
    rules = RelativeRules.of(excerpt(relative), single_deal=True) if relative else _RULES
    return played_on(GameRecord(rules, seed), ())


@lru_cache(maxsize=64)
def played_on(deal: GameRecord, moves: tuple[str, ...]) -> GameRecord:
    """Gives the same deal as it goes if it begins with `moves` and bots finish it."""
    begun = replace(deal, moves=moves)
    return begun.then(replies(begun, (), "steady"))
