"""The bots' turns, at every kind of table."""

from collections.abc import Container, Iterator
from functools import lru_cache

from pore.bots import make_bot
from pore.engine.protocol import AnyGame, AnyView

from .records import GameRecord


def waits_for(game: AnyGame, people: Container[int]) -> bool:
    """Tells whether one of the seats in `people` has a move that the rules do not make for it."""
    seat = game.to_move
    return seat is not None and seat in people and not game.view(seat).is_automatic


def replies(record: GameRecord, people: Container[int], level: str) -> Iterator[str]:
    """Yields the moves of the bots and of the rules, until a seat in `people` has a choice."""
    level, game = record.description.level(level), record.game
    while game.to_move is not None and not waits_for(game, people):
        move = _bots_move(level, record.seed, game.view(game.to_move))
        yield move
        record = record.then([move])
        game = record.game


@lru_cache(maxsize=1024)
def _bots_move(level: str, seed: int, view: AnyView) -> str:
    return str(make_bot(level, seed).choose(view))
