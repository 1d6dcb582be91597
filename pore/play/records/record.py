"""A game as its start and its moves. It names no bot, so it replays the same in any release."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from hashlib import sha256
from itertools import accumulate
from typing import Any

from pore.engine.calls import Move, parse_move
from pore.engine.errors import IllegalMoveError, NotationError
from pore.engine.game import Game
from pore.engine.position import Position
from pore.engine.protocol import AnyGame, AnyRules, finished_trick

from ..games import GAMES
from ..games.description import Description
from ..record_error import RecordError, quoted

MAX_MOVES = 4000
SEED_DIGITS = 20
_MOVES_PER_CHECKPOINT = 16


@dataclass(frozen=True)
class GameRecord:
    """A record is always a legal game. Making one that is not raises RecordError."""

    rules: AnyRules
    seed: int  # It fixes every shuffle, and the first deal unless there is a position.
    moves: tuple[str, ...] = ()  # They are in the notation that the program writes.
    position: Position | None = None

    def __post_init__(self) -> None:
        if not 0 <= self.seed < 10**SEED_DIGITS:
            raise RecordError("seed", most=SEED_DIGITS)
        self.after(min(len(self.moves), MAX_MOVES))
        if len(self.moves) > MAX_MOVES:
            raise RecordError("too-long", most=MAX_MOVES)

    @property
    def description(self) -> Description[Any]:
        return GAMES[self.rules.game]

    @property
    def game(self) -> AnyGame:
        return self.after(len(self.moves))

    @property
    def name(self) -> str:
        """The name is the same for every line of play from one start."""
        start: Any = self.after(0)  # Every engine's game has hands, a stock and tricks.
        cards = " ".join(str(card) for pile in (*start.hands, start.stock) for card in pile)
        standing = self.description.standing(start)
        text = f"{self.rules.table} {self.seed} {standing} {start.tricks} {cards}"
        return sha256(text.encode()).hexdigest()[:10]

    def after(self, count: int) -> AnyGame:
        """Gives the game after the first `count` moves."""
        return _replay(self.rules, self.seed, self.position, self.moves[:count])

    def pore_after(self, count: int) -> Game:
        """Gives the game after `count` moves as Pore's own type, for the coach and the editor."""
        game = self.after(count)
        assert isinstance(game, Game)
        return game

    def games(self) -> tuple[AnyGame, ...]:
        """Gives the start, and the game after each move."""
        return tuple(accumulate(self.moves, self.description.replayed, initial=self.after(0)))

    def trick_bounds(self) -> list[int]:
        """Gives the number of moves before each trick, and then the number of all the moves."""
        ends = (n for n, game in enumerate(self.games()) if finished_trick(game.events))
        return sorted({0, *ends, len(self.moves)})

    def upto(self, count: int) -> "GameRecord":
        return self if count >= len(self.moves) else replace(self, moves=self.moves[:count])

    def then(self, moves: Iterable[Move | str]) -> "GameRecord":
        return replace(self, moves=(*self.moves, *map(str, moves)))


@lru_cache(maxsize=2048)
def _replay(
    rules: AnyRules, seed: int, position: Position | None, moves: tuple[str, ...]
) -> AnyGame:
    """Starts from a cached checkpoint, so that a late move costs no more than an early one."""
    if not moves:
        return GAMES[rules.game].start(rules, seed, position)
    # Going back a move at a time all the way would recurse too deep.
    checkpoint = len(moves) - (1 if len(moves) % _MOVES_PER_CHECKPOINT else _MOVES_PER_CHECKPOINT)
    game = _replay(rules, seed, position, moves[:checkpoint])
    for number, move in enumerate(moves[checkpoint:], start=checkpoint + 1):
        game = _play(GAMES[rules.game], game, move, number)
    return game


def _play(description: Description[Any], game: AnyGame, move: str, number: int) -> AnyGame:
    try:
        return description.replayed(game, move)
    except NotationError as error:
        raise RecordError("unreadable", move=number, text=quoted(move)) from error
    except IllegalMoveError as error:
        if game.to_move is None:
            text = quoted(str(parse_move(move)))
            raise RecordError("game-over", move=number, text=text) from error
        raise description.refusal(game, move, number, error) from error
