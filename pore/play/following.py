"""A shared game as one screen shows it. The bots move at once, and the screen follows in time."""

from collections.abc import Container
from dataclasses import dataclass
from typing import NamedTuple

from pore.storage.store import TAB, Store

from .cursor import Bookmark, Cursor
from .moments import Viewpoint, start_of_trick
from .pacing import seconds_shown
from .records import GameRecord
from .shared_game import seats_at
from .table_choices import table_options

FOLLOWING_KEY = TAB + "following"
_MOST_BEHIND = 16  # One who has missed more moves than this is shown the table as it is.
_SHORTEST_WAIT = 0.05  # A browser's timer may be this many seconds early.


class Followed(NamedTuple):
    cursor: Cursor
    since: float
    wait: float | None  # The screen moves on in this many seconds, unless it has caught up.


@dataclass(frozen=True)
class Follower:
    record: GameRecord
    name: str  # It names this game and this place, for the bookmark.
    place: int
    people: Container[int]  # The game waits for a person at these places.
    seen: int = 0  # This many moves were watched before.

    def followed(self, store: Store, now: float) -> Followed:
        """Tells where the screen stands now, and changes nothing.

        Time alone never clears a finished trick, since a screen reader may still be telling of it.
        """
        cursor, since = self._start(store, now)
        viewpoint, seats = Viewpoint(you=self.place), seats_at(cursor.game, self.people)
        pace = table_options(store).pace
        while not cursor.is_at_end:
            wait = since + seconds_shown(cursor, viewpoint, seats, pace) - now
            if cursor.paused or wait > _SHORTEST_WAIT:
                return Followed(cursor, since, max(0, wait))
            cursor, since = cursor.forward(), now
        return Followed(cursor, since, None)

    def keep_up(self, store: Store, now: float) -> None:
        cursor, since, _ = self.followed(store, now)
        store.write(FOLLOWING_KEY, cursor.bookmark(self.name, since))

    def clear_trick(self, store: Store, now: float, count: int) -> None:
        """Does nothing unless the trick that ended at move `count` is still on the table."""
        cursor = self.followed(store, now).cursor
        if cursor.paused and cursor.count == count:
            store.write(FOLLOWING_KEY, cursor.forward().bookmark(self.name, now))

    def _start(self, store: Store, now: float) -> tuple[Cursor, float]:
        """Someone who arrives, or is far behind, is first shown the last trick that they missed."""
        made, mark = len(self.record.moves), store.read(FOLLOWING_KEY, Bookmark)
        seen = self.seen
        if mark and mark.of == self.name:
            if 0 <= made - mark.count <= _MOST_BEHIND:
                return mark.cursor(self.record), mark.since
            seen = 0
        if (ended := start_of_trick(self.record, made)) > seen:
            return Cursor.just_after(self.record, ended), now
        return Cursor(self.record, min(seen, made)), now
