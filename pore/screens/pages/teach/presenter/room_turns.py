"""The room's turn in a deal that it plays. Two keys are enough: one marks a move, one makes it."""

from dataclasses import dataclass

from pore.classroom.showings import Showing
from pore.language.words import Words
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Group, group

from .polls import ballot_row


class MarkMove(Action):
    index: int


@dataclass(frozen=True)
class Turn:
    before: tuple[str, ...]  # These are the game's moves so far.
    names: dict[str, str]  # Each move on offer has its name, by its notation.

    def _first(self, at: Showing) -> int:
        """Gives the index of the move to mark first, which is the one made here earlier, if any."""
        made = at.moves[len(self.before) :][:1]
        return next((n for n, move in enumerate(self.names) if move in made), 0)

    def marked(self, at: Showing) -> int:
        return (self._first(at) + at.mark_moved) % len(self.names)

    def marking(self, at: Showing, index: int) -> Showing:
        return at.model_copy(update={"mark_moved": (index - self._first(at)) % len(self.names)})

    def marking_next(self, at: Showing) -> Showing | None:
        """Gives None once every move has had the mark."""
        is_round = at.mark_moved + 1 >= len(self.names)
        return None if is_round else self.marking(at, self.marked(at) + 1)

    def made(self, at: Showing) -> Showing:
        moves = (*self.before, [*self.names][self.marked(at)])
        return at if at.moves[: len(moves)] == moves else at.model_copy(update={"moves": moves})

    def offer(self, words: Words, at: Showing) -> Group:
        rows = (
            ballot_row(name, index == self.marked(at), MarkMove(index))
            for index, name in enumerate(self.names.values())
        )
        return group("ballot brief", rows, label=words("room.moves"))
