"""A game as its start and its moves. It names no bot, so it replays the same in any release."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from hashlib import sha256
from itertools import accumulate
from typing import Any

from pore.engine.calls import Move, parse_move
from pore.engine.errors import IllegalMoveError, NotationError, PoreError, RulesError, excerpt
from pore.engine.game import Game, new_game
from pore.engine.position import Position
from pore.engine.protocol import finished_trick
from pore.engine.rules import Rules
from pore.family.game import RelativeGame
from pore.language.words import Words, capitalised

from .relative_rules import RelativeRules

Playable = Game | RelativeGame

MAX_MOVES = 4000
SEED_DIGITS = 20
_MOVES_PER_CHECKPOINT = 16


class RecordError(PoreError):
    """Why a record is refused. `move` is the first bad one, from 1."""

    SECTION = "record.fault"

    def __init__(
        self, fault: str, *, move: int | None = None, line: int | None = None, **values: Any
    ) -> None:
        super().__init__(fault, move=move, **values)
        self.fault, self.move, self.line = fault, move, line

    def tell(self, words: Words) -> str:
        message = capitalised(super().tell(words))
        return words("record.on-line", line=self.line, message=message) if self.line else message


def quoted(text: str) -> str:
    """Without the stars that would make it bold."""
    return excerpt(text).replace("*", "?")


@dataclass(frozen=True)
class GameRecord:
    """Always a legal game: making one that is not raises RecordError."""

    rules: Rules | RelativeRules
    seed: int  # fixes every shuffle, and the first deal unless there is a position
    moves: tuple[str, ...] = ()  # in the notation that the program writes
    position: Position | None = None

    def __post_init__(self) -> None:
        if not 0 <= self.seed < 10**SEED_DIGITS:
            raise RecordError("seed", most=SEED_DIGITS)
        self.after(min(len(self.moves), MAX_MOVES))
        if len(self.moves) > MAX_MOVES:
            raise RecordError("too-long", most=MAX_MOVES)

    @property
    def game(self) -> Playable:
        return self.after(len(self.moves))

    @property
    def name(self) -> str:
        """The same for every line of play from one start."""
        start = self.after(0)
        cards = " ".join(str(card) for pile in (*start.hands, start.stock) for card in pile)
        standing = start.counters if isinstance(start, Game) else start.points
        text = f"{self.rules.table} {self.seed} {standing} {start.tricks} {cards}"
        return sha256(text.encode()).hexdigest()[:10]

    def after(self, count: int) -> Playable:
        """The game after the first `count` moves."""
        return _replay(self.rules, self.seed, self.position, self.moves[:count])

    def pore_after(self, count: int) -> Game:
        """For the coach and the position editor, which are offered only in Pore."""
        game = self.after(count)
        assert isinstance(game, Game)
        return game

    def games(self) -> tuple[Playable, ...]:
        """The start, and the game after each move."""
        start = self.after(0)
        return tuple(accumulate(self.moves, _replayed, initial=start))

    def trick_bounds(self) -> list[int]:
        """The number of moves before each trick, an unfinished one too, and then of them all."""
        ends = (n for n, game in enumerate(self.games()) if finished_trick(game.events))
        return sorted({0, *ends, len(self.moves)})

    def upto(self, count: int) -> "GameRecord":
        return replace(self, moves=self.moves[:count])

    def then(self, moves: Iterable[Move | str]) -> "GameRecord":
        return replace(self, moves=(*self.moves, *map(str, moves)))


def rules_of(table: str, counters: int, **switches: bool) -> Rules:
    """The table and the counters have been checked, which leaves one way to go wrong."""
    try:
        return Rules(table=table, counters=counters, **switches)
    except RulesError as error:
        raise RecordError("chain") from error


@lru_cache(maxsize=2048)
def _replay(
    rules: Rules | RelativeRules, seed: int, position: Position | None, moves: tuple[str, ...]
) -> Playable:
    """Starts from a cached checkpoint, so that a late move costs no more than an early one."""
    if not moves:
        if isinstance(rules, RelativeRules):
            return rules.start(seed)
        return _arranged(rules, seed, position) if position else new_game(rules, seed)
    # Going back a move at a time all the way would recurse too deep.
    checkpoint = len(moves) - (1 if len(moves) % _MOVES_PER_CHECKPOINT else _MOVES_PER_CHECKPOINT)
    game = _replay(rules, seed, position, moves[:checkpoint])
    for number, move in enumerate(moves[checkpoint:], start=checkpoint + 1):
        game = _play(game, move, number)
    return game


def _arranged(rules: Rules, seed: int, position: Position) -> Game:
    try:
        return position.start(rules, seed)
    except RulesError as error:
        raise RecordError(error.code, move=None, line=None, **error.values) from error
    except IllegalMoveError as error:
        raise RecordError("position.pack") from error


def _replayed(game: Playable, move: str) -> Playable:
    return game.replay(move) if isinstance(game, RelativeGame) else game.play(move)


def _play(game: Playable, move: str, number: int) -> Playable:
    try:
        return _replayed(game, move)
    except NotationError as error:
        raise RecordError("unreadable", move=number, text=quoted(move)) from error
    except IllegalMoveError as error:
        raise _refusal(game, move, number, error) from error


def relative_rules_of(game: str, players: int | None, **switches: bool) -> RelativeRules:
    try:
        return RelativeRules.of(quoted(game), players, **switches)
    except RulesError as error:
        if error.code == "no-such-table":
            raise RecordError("players", cause=error) from error
        raise RecordError("game", cause=error) from error


def _refusal(game: Playable, move: str, number: int, error: IllegalMoveError) -> RecordError:
    play = parse_move(move)
    text = quoted(str(play))
    if game.to_move is None:
        return RecordError("game-over", move=number, text=text)
    if isinstance(game, RelativeGame):
        legal = ", ".join(map(str, game.legal_moves()))
        return RecordError("not-on-offer", move=number, text=text, moves=legal)
    if rule := error.rule:
        return RecordError("rule", move=number, text=text, rule=lambda w: w(f"rule.{rule}.text"))
    hand = game.view(game.to_move).hand
    if set(play.cards) <= set(hand):
        return RecordError("card-twice", move=number, text=text)
    held = " ".join(card.symbol for card in hand)
    return RecordError("not-in-hand", move=number, text=text, hand=held)
