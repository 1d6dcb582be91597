"""A person's game against bots. It is stored as a seed and moves, so it needs no bot to replay."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, Self

from pydantic import Field, model_validator

from pore.bots import make_bot
from pore.engine.events import TrickEnded
from pore.engine.game import Game, new_game
from pore.engine.rules import FULL_COUNTERS, Rules

from .store import Record

MATCH_KEY = "game"
PLAYER = 0
SHORT_GAME_COUNTERS = 4
MAX_MOVES = 4000
_MOVES_PER_CHECKPOINT = 16


class Setup(Record):
    table: str = "two"
    length: Literal["deal", "short", "full"] = "deal"
    bot: Literal["beginner", "steady"] = "beginner"
    chain: bool = False
    worthless_sets_score: bool = True
    last_seat_barks: bool = True

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        self.rules()
        return self

    def rules(self) -> Rules:
        return Rules(
            table=self.table,
            chain=self.chain,
            worthless_sets_score=self.worthless_sets_score,
            last_seat_barks=self.last_seat_barks,
            counters=SHORT_GAME_COUNTERS if self.length == "short" else FULL_COUNTERS,
            single_deal=self.length == "deal",
        )


@dataclass(frozen=True)
class Moment:
    """A game as the table shows it: a trick that has just ended stays until it has been seen."""

    game: Game
    before: Game | None = None  # the game before the trick's last play, while the trick stays

    @property
    def ended(self) -> TrickEnded | None:
        events = self.game.events if self.before else ()
        return next((event for event in events if isinstance(event, TrickEnded)), None)

    @property
    def is_players_turn(self) -> bool:
        return not self.before and self.game.to_move in self.game.rules.seats_held_with(PLAYER)


class Match(Record):
    setup: Setup
    seed: int
    moves: tuple[str, ...] = Field((), max_length=MAX_MOVES)
    paused: bool = False  # the last move ended a trick that is still on the table

    @model_validator(mode="after")
    def _can_be_replayed(self) -> Self:
        if self.game.trick.steps and self.paused:
            raise ValueError("paused in the middle of a trick")
        return self

    @property
    def game(self) -> Game:
        return self._game_after(len(self.moves))

    @property
    def moment(self) -> Moment:
        has_ended_trick = self.paused and self.moves
        return Moment(self.game, self._game_after(len(self.moves) - 1) if has_ended_trick else None)

    @property
    def last_trick(self) -> TrickEnded | None:
        """The trick before the one on the table, even if it was in the deal before."""
        on_table = self.game.rules.seats if self.paused else len(self.game.trick.steps)
        events = self._game_after(max(0, len(self.moves) - on_table)).events
        return next((event for event in events if isinstance(event, TrickEnded)), None)

    def played(self, move: str) -> "Match":
        paused = not self.game.play(move).trick.steps
        return self.model_copy(update={"moves": (*self.moves, move), "paused": paused})

    def resumed(self) -> "Match":
        return self.model_copy(update={"paused": False})

    def with_replies(self) -> list["Match"]:
        """This match, and the match after each bot move until the player is needed."""
        matches, bot = [self], make_bot(self.setup.bot, self.seed)
        while not (match := matches[-1]).paused and not match.moment.is_players_turn:
            if (seat := match.game.to_move) is None:
                break
            matches.append(match.played(str(bot.choose(match.game.view(seat)))))
        return matches

    def undone(self) -> "Match | None":
        """The match just before the player's last move, if they have made one."""
        for count in reversed(range(len(self.moves))):
            if Moment(self._game_after(count)).is_players_turn:
                return self.model_copy(update={"moves": self.moves[:count], "paused": False})
        return None

    def _game_after(self, count: int) -> Game:
        return _replay(self.setup.rules(), self.seed, self.moves[:count])


@lru_cache(maxsize=2048)
def _replay(rules: Rules, seed: int, moves: tuple[str, ...]) -> Game:
    """Starts from a cached checkpoint, so that a late move costs no more than an early one."""
    if not moves:
        return new_game(rules, seed)
    checkpoint = (len(moves) - 1) // _MOVES_PER_CHECKPOINT * _MOVES_PER_CHECKPOINT
    game = _replay(rules, seed, moves[:checkpoint])
    for move in moves[checkpoint:]:
        game = game.play(move)
    return game
