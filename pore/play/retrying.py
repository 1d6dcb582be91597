"""One decision of a finished deal, tried again on a copy of the game."""

from dataclasses import dataclass

from pore.storage.store import TAB, Record, Store

from .deal_review import Decision
from .match import Match

_RETRY_KEY = TAB + "retry"


class Tried(Record):
    decision: str
    move: str


def forget_retry(store: Store) -> None:
    store.remove(_RETRY_KEY)


@dataclass(frozen=True)
class SecondTry:
    store: Store
    match: Match
    decision: Decision

    @property
    def move(self) -> str:
        """Gives the move that was tried, which is empty until there is one."""
        tried = self.store.read(_RETRY_KEY, Tried)
        is_of_this = tried is not None and tried.decision == self._name
        return tried.move if tried and is_of_this and self._is_legal(tried.move) else ""

    def attempt(self, move: str) -> bool:
        """Tells whether the move was taken. An illegal move is not, and nor is a second one."""
        if self.move or not self._is_legal(move):
            return False
        self.store.write(_RETRY_KEY, Tried(decision=self._name, move=move))
        return True

    def copies(self) -> list[Match]:
        """Gives the game at the decision, or else after the move and after each reply to it."""
        match, decision = self.match, self.decision
        seats = tuple(match.game.seats_held_with(decision.view.seat))
        copy = Match(line=match.line, made=decision.index, bot=match.bot, seats=seats)
        return copy.played(self.move).through_trick(people=()) if self.move else [copy]

    @property
    def _name(self) -> str:
        return f"{self.match.line.name}:{self.decision.index}"

    def _is_legal(self, move: str) -> bool:
        return move in map(str, self.decision.view.legal_moves())
