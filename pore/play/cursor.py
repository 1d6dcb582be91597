"""A place in a game. Every table, the replay and the presenter move through a game with this."""

from dataclasses import dataclass

from pydantic import Field

from pore.engine.protocol import AnyGame
from pore.storage.store import Record

from .moments import Moment, Viewpoint, ends_trick, moment_of
from .records import GameRecord


@dataclass(frozen=True)
class Cursor:
    """Marks a place in a game.

    A trick's last move gives two places: one with the trick on the table, and one without.
    """

    line: GameRecord
    count: int = 0  # This many of the line's moves have been made.
    paused: bool = False  # The last of them ended a trick that is still on the table.

    @classmethod
    def just_after(cls, line: GameRecord, count: int) -> "Cursor":
        """Gives the place right after a move, before any trick has been cleared away."""
        return cls(line, count, ends_trick(line, count))

    @property
    def game(self) -> AnyGame:
        return self.line.after(self.count)

    @property
    def is_at_end(self) -> bool:
        return self.count == len(self.line.moves) and not self.paused

    @property
    def ends_deal(self) -> bool:
        """Tells whether the trick on the table is the last of its deal."""
        if not self.paused:
            return False
        game, before = self.game, self.line.after(self.count - 1)
        return game.to_move is None or game.deal_number > before.deal_number

    def forward(self) -> "Cursor":
        if self.paused or self.is_at_end:
            return Cursor(self.line, self.count)
        return Cursor.just_after(self.line, self.count + 1)

    def backward(self) -> "Cursor":
        if not self.paused and ends_trick(self.line, self.count):
            return Cursor(self.line, self.count, paused=True)
        return Cursor(self.line, max(0, self.count - 1))

    def moment(self, viewpoint: Viewpoint) -> Moment:
        return moment_of(self.line, self.count, paused=self.paused, viewpoint=viewpoint)

    def is_secret(self, viewpoint: Viewpoint) -> bool:
        """Tells whether the next move answers a question that must not be seen to be put."""
        game = self.game
        held, near = viewpoint.held(game), viewpoint.near_seat(game)
        if not held or game.to_move in held:
            return False
        is_asked_unseen = game.view(near).to_move != game.to_move
        return is_asked_unseen or not self.line.after(self.count + 1).view(near).events

    def bookmark(self, name: str, since: float = 0) -> "Bookmark":
        return Bookmark(of=name, count=self.count, paused=self.paused, since=since)


class Bookmark(Record):
    """A tab stores a cursor as this. `of` names the game, so that no other game uses it."""

    of: str
    count: int = Field(0, ge=0)
    paused: bool = False
    since: float = 0  # The screen got here at this time, if it moves on by itself.

    def cursor(self, line: GameRecord) -> Cursor:
        return Cursor.just_after(line, self.count) if self.paused else Cursor(line, self.count)
