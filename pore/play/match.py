"""The game on the table: its record, who plays which seat, and the moves taken back."""

from collections.abc import Container
from dataclasses import replace
from typing import Annotated, Any, Self
from zlib import crc32

from pydantic import Field, PlainSerializer, PlainValidator, model_validator

from pore.bots import LEVELS
from pore.engine.protocol import AnyGame, AnyRules
from pore.engine.rules import FULL_COUNTERS, USUAL, Rules, unusual
from pore.storage.store import Record

from .cursor import Cursor
from .dogs import with_dogs
from .games import GAMES, USUAL_GAME
from .games.description import SHORT_GAME_COUNTERS, Description, Length
from .moments import Moment, Viewpoint, ends_trick
from .records import (
    GAME_PARAM,
    MAX_MOVES,
    GameRecord,
    record_from_params,
    record_params,
)
from .replies import replies, waits_for

MATCH_KEY, SETUP_KEY = "game", "table-setup"


def _from_link(value: object) -> GameRecord:
    return value if isinstance(value, GameRecord) else record_from_params({GAME_PARAM: str(value)})


Level = Annotated[str, Field(pattern=f"^({'|'.join(LEVELS)})$")]
# A record is stored as it is in a link, so that there is one format fewer to support.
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
    players: int | None = None  # This many sit at a relative's table. None is its usual table.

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
        """Gives Pore's rules, whichever game is chosen."""
        counters = SHORT_GAME_COUNTERS if self.length == "short" else FULL_COUNTERS
        is_one_deal = self.length == "deal"
        return Rules(self.table, counters=counters, single_deal=is_one_deal, **unusual(self))


class Match(Record):
    line: StoredRecord  # It holds the moves made, and then those that were taken back.
    made: int = Field(0, ge=0)
    paused: bool = False  # `made` and `paused` are stored for `cursor`.
    bot: Level = "beginner"
    seats: tuple[int, ...] | None = None  # These mean the same as in Viewpoint.
    chosen: tuple[int, ...] = Field((), max_length=MAX_MOVES)  # No bot made these moves.
    marks: str = Field("", max_length=MAX_MOVES)  # accuracy.py gives each move one.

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
    def cursor(self) -> Cursor:
        return Cursor(self.line, self.made, self.paused)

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
        return self.cursor.moment(self.viewpoint())

    @property
    def turn(self) -> str:
        """Gives a stamp that every move carries, so that a repeated or outdated tap does nothing.

        It is made of what the player sees, and so does not count the bots' secret choices.
        """
        view = self.game.view(Viewpoint(self.seats).near_seat(self.game))
        sight = f"{view.deal_number} {view.hand} {view.order} {view.trick.plays} {view.tricks}"
        count = sum(index < self.made for index in self.chosen) if self.held else self.made
        return f"{crc32(f'{sight} {view.to_move}'.encode()):x}:{count}:{self.paused:d}"

    def played(self, move: str, *, by_bot: bool = False) -> "Match":
        """Repeating the move that was taken back keeps the ones after it."""
        line, chosen = self.line, set(self.chosen) - {self.made}
        if line.moves[self.made : self.made + 1] != (move,):
            line = replace(line, moves=(*line.moves[: self.made], move))
            chosen = {n for n in chosen if n < self.made}
        if not by_bot:
            chosen.add(self.made)
        changes = {"line": line, "chosen": tuple(sorted(chosen)), "marks": self.marks[: self.made]}
        return self._at(Cursor.just_after(line, self.made + 1), **changes)

    def resumed(self) -> "Match":
        return self._at(Cursor(self.line, self.made))

    def stepped(self) -> "Match":
        """Clears the trick away, or else lets a bot make one move."""
        move = None if self.paused else next(replies(self.record, (), self.bot), None)
        return self.played(move, by_bot=True) if move else self.resumed()

    def with_replies(self) -> list["Match"]:
        """Gives this match and the bots' replies. If only bots play, they wait to be stepped on."""
        return self.through_trick(self.held) if self.held else [self]

    def through_trick(self, people: Container[int]) -> list["Match"]:
        """Gives this match and each next one, until the trick ends or `people` have a choice."""
        matches, moves = [self], replies(self.record, people, self.bot)
        while not matches[-1].paused and (move := next(moves, None)):
            matches.append(matches[-1].played(move, by_bot=True))
        return matches

    def undone(self) -> "Match | None":
        """Goes back to a person's last turn, or by one move if only bots play."""
        count = next((n for n in reversed(range(self.made)) if self._is_stop(n)), None)
        return None if count is None else self._at(Cursor(self.line, count))

    def redone(self) -> "Match | None":
        if self.made == (end := len(self.line.moves)):
            return None
        count = next((n for n in range(self.made + 1, end) if self._is_stop(n)), end)
        if self.held and count < end:
            return self._at(Cursor(self.line, count))
        return self._at(Cursor.just_after(self.line, count))

    def _is_stop(self, count: int) -> bool:
        return not self.held or waits_for(self.line.after(count), self.held)

    def _at(self, cursor: Cursor, **changes: object) -> "Match":
        return self.model_copy(update={"made": cursor.count, "paused": cursor.paused, **changes})
