"""Stepping to and fro through some moves of a record. The tab remembers where it stands."""

from dataclasses import dataclass

from pore.storage.store import TAB, Store

from .cursor import Bookmark, Cursor
from .records import GameRecord

_REPLAY_KEY = TAB + "replay"


@dataclass(frozen=True)
class Playback:
    store: Store
    record: GameRecord
    moves: range

    @property
    def cursor(self) -> Cursor:
        mark = self.store.read(_REPLAY_KEY, Bookmark)
        if mark and mark.of == self._name and self.moves.start <= mark.count <= self.moves.stop:
            return mark.cursor(self.record)
        return Cursor(self.record, self.moves.start)

    @property
    def can_go_on(self) -> bool:
        """After a game's last trick comes its result."""
        cursor = self.cursor
        return cursor.count < self.moves.stop or (cursor.paused and cursor.game.to_move is None)

    def step_on(self) -> None:
        if self.can_go_on:
            self.go_to(self.cursor.forward())

    def step_back(self) -> None:
        if self.cursor.count > self.moves.start:
            self.go_to(self.cursor.backward())

    def go_to(self, cursor: Cursor) -> None:
        self.store.write(_REPLAY_KEY, cursor.bookmark(self._name))

    def landmarks(self) -> dict[str, Cursor]:
        """Gives the start of each deal by its number, and the last place as "end"."""
        starts: dict[str, Cursor] = {}
        for count, game in enumerate(self.record.games()):
            starts.setdefault(str(game.deal_number), Cursor(self.record, count))
        last = Cursor.just_after(self.record, self.moves.stop)
        return starts | {"end": last.forward() if self.record.game.winners else last}

    @property
    def _name(self) -> str:
        return f"{self.record.name}:{self.moves.start}:{self.moves.stop}"
