"""A game that several people play, each seeing only their own hand: in a room, or on one phone."""

import secrets
from collections.abc import Container

from pydantic import Field

from pore.engine.protocol import Seated
from pore.storage.store import Record, Store
from pore.storage.way_back import WayBack, push

from .match import Level, Setup, StoredRecord
from .records import GameRecord

PASSED_KEY = "passed-game"
FRIENDS_KEY = "friends-table"


class FriendsTable(Record):
    """Names the last table that this browser was at."""

    code: str


class PassedGame(Record):
    """This game is played on one phone."""

    line: StoredRecord
    people: tuple[int, ...] = Field(min_length=1)  # These places are not a bot's.
    bot: Level = "beginner"
    seen: dict[int, int] = Field({})  # Each place's person has watched this many moves.


def note_visit(store: Store, code: str) -> None:
    """Remembers a friends' table, so that /table can lead back to it."""
    store.write(FRIENDS_KEY, FriendsTable(code=code))
    push(store, WayBack(offered_at="table", href=f"./join?code={code}", label="friends.back"))


def secret_seed() -> int:
    """Draws from so many seeds that nobody can search for the one that dealt their cards."""
    return secrets.randbits(64)


def shared_start(setup: Setup, seed: int) -> GameRecord:
    return GameRecord(setup.description.shared(setup.rules_of_game()), seed)


def places_at(table: Seated) -> int:
    """Counts the people's places. A place is one seat, or two where people hold two hands."""
    return table.seats // len(table.seats_held_with(0))


def place_of(table: Seated, seat: int) -> int:
    return min(table.seats_held_with(seat))


def seats_at(table: Seated, places: Container[int]) -> frozenset[int]:
    return frozenset(seat for seat in range(table.seats) if place_of(table, seat) in places)


def due_place(record: GameRecord) -> int | None:
    """Gives the place that is to move, or None if the game is over."""
    game = record.game
    return None if game.to_move is None else place_of(game, game.to_move)
