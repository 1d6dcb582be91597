"""The game on the table: its record, who plays which seat, and the moves taken back."""

from functools import lru_cache
from typing import Annotated, Any, Self
from zlib import crc32

from pydantic import Field, PlainSerializer, PlainValidator, model_validator

from pore.bots import LEVELS, make_bot
from pore.engine.protocol import AnyGame, AnyRules, AnyView
from pore.engine.rules import FULL_COUNTERS, USUAL, Rules, unusual
from pore.storage.store import Record

from .dogs import with_dogs
from .games import GAMES, USUAL_GAME
from .games.description import SHORT_GAME_COUNTERS, Description, Length
from .moments import Moment, Viewpoint, ends_trick, moment_of
from .records import (
    GAME_PARAM,
    MAX_MOVES,
    GameRecord,
    record_from_params,
    record_params,
)

MATCH_KEY, SETUP_KEY = "game", "table-setup"


@lru_cache(maxsize=1024)
def _bots_move(level: str, seed: int, view: AnyView) -> str:
    return str(make_bot(level, seed).choose(view))


def _from_link(value: object) -> GameRecord:
    return value if isinstance(value, GameRecord) else record_from_params({GAME_PARAM: str(value)})


Level = Annotated[str, Field(pattern=f"^({'|'.join(LEVELS)})$")]
# Stored as in a link, so that there is one format fewer to keep for ever.
StoredRecord = Annotated[
    GameRecord,
    PlainValidator(_from_link),
    PlainSerializer(lambda record: record_params(record)[GAME_PARAM], return_type=str),
]


class Setup(Record):
    table: str = "two"
    length: Length = "deal"
    bot: Level = "beginner"
    chain: bool = USUAL.chain
    worthless_sets_score: bool = USUAL.worthless_sets_score
    last_seat_barks: bool = USUAL.last_seat_barks
    game: str = Field(USUAL_GAME, pattern=f"^({'|'.join(GAMES)})$")
    players: int | None = None  # at a relative's table; None for its usual one

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        self.rules()
        self.rules_of_game()
        return self

    @property
    def description(self) -> Description[Any]:
        return GAMES[self.game]

    def rules_of_game(self) -> AnyRules:
        rules: AnyRules = self.description.rules(self)
        return rules

    def rules(self) -> Rules:
        """Pore's, whichever game is chosen."""
        counters = SHORT_GAME_COUNTERS if self.length == "short" else FULL_COUNTERS
        is_one_deal = self.length == "deal"
        return Rules(self.table, counters=counters, single_deal=is_one_deal, **unusual(self))


class Match(Record):
    line: StoredRecord  # the moves made, and after them those that were taken back
    made: int = Field(0, ge=0)
    paused: bool = False  # the last move ended a trick that is still on the table
    bot: Level = "beginner"
    seats: tuple[int, ...] | None = None  # as in Viewpoint
    chosen: tuple[int, ...] = Field((), max_length=MAX_MOVES)  # the moves that no bot made
    marks: str = Field("", max_length=MAX_MOVES)  # one for each move so far; see accuracy.py

    @model_validator(mode="after")
    def _fits_its_game(self) -> Self:
        seats, line = self.game.seats, self.line
        if self.made > len(line.moves) or (self.paused and not ends_trick(line, self.made)):
            raise ValueError("no such moment in the game")
        if self.seats and list(self.seats) != [s for s in range(seats) if s in self.seats]:
            raise ValueError("no such seats")
        return self

    @property
    def record(self) -> GameRecord:
        return self.line.upto(self.made)

    @property
    def game(self) -> AnyGame:
        return self.line.after(self.made)

    @property
    def held(self) -> tuple[int, ...]:
        return Viewpoint(self.seats).held(self.game)

    @property
    def level(self) -> str:
        return self.line.description.level(self.bot)

    def viewpoint(self, *, open_hands: bool = False) -> Viewpoint:
        return with_dogs(Viewpoint(self.seats, open_hands), self.game, self.level)

    @property
    def is_over(self) -> bool:
        return self.game.to_move is None and not self.paused

    @property
    def is_unfinished(self) -> bool:
        """A game that only bots have played is nobody's to finish."""
        return not self.is_over and bool(self.held or self.chosen)

    @property
    def moment(self) -> Moment:
        return moment_of(self.line, self.made, paused=self.paused, viewpoint=self.viewpoint())

    @property
    def turn(self) -> str:
        """Carried by every move, so that a repeated or outdated tap does nothing.

        It is made of what the player sees, and so gives nothing away.
        """
        view = self.game.view(Viewpoint(self.seats).near_seat(self.game))
        sight = crc32(f"{view.hand} {view.order} {view.trick.plays} {view.tricks}".encode())
        return f"{sight:x}:{self.made}:{self.paused:d}"

    def played(self, move: str, *, by_bot: bool = False) -> "Match":
        """Repeating the move that was taken back keeps the ones after it."""
        line, chosen = self.line, set(self.chosen) - {self.made}
        if line.moves[self.made : self.made + 1] != (move,):
            line, chosen = self.record.then([move]), {n for n in chosen if n < self.made}
        chosen |= set() if by_bot else {self.made}
        changes = {"line": line, "chosen": tuple(sorted(chosen)), "marks": self.marks[: self.made]}
        return self.model_copy(update=changes)._at(self.made + 1, paused=True)

    def resumed(self) -> "Match":
        return self._at(self.made)

    def stepped(self) -> "Match":
        """The trick cleared away, or else a bot's move."""
        if self.paused or (seat := self.game.to_move) is None:
            return self.resumed()
        move = _bots_move(self.level, self.line.seed, self.line.after(self.made).view(seat))
        return self.played(move, by_bot=True)

    def with_replies(self) -> list["Match"]:
        """This match, and the match after each bot move until a person is needed."""
        matches = [self]
        while self.held and not (match := matches[-1]).paused:
            if match.game.to_move is None or match._is_stop(match.made):
                break
            matches.append(match.stepped())
        return matches

    def undone(self) -> "Match | None":
        """Back to the last turn of a seat that a person plays; by one move if there is none."""
        count = next((n for n in reversed(range(self.made)) if self._is_stop(n)), None)
        return None if count is None else self._at(count)

    def redone(self) -> "Match | None":
        if self.made == (end := len(self.line.moves)):
            return None
        count = next((n for n in range(self.made + 1, end) if self._is_stop(n)), end)
        return self._at(count, paused=count == end or not self.held)

    def _is_stop(self, count: int) -> bool:
        game = self.line.after(count)
        seat = game.to_move
        return not self.held or (seat in self.held and not game.view(seat).is_automatic)

    def _at(self, count: int, *, paused: bool = False) -> "Match":
        paused = paused and ends_trick(self.line, count)
        return self.model_copy(update={"made": count, "paused": paused})
