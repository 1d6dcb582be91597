"""A game that several people play, each seeing only their own hand: in a room, or on one phone."""

import secrets
from collections.abc import Container

from pydantic import Field

from pore.bots import make_bot
from pore.engine.protocol import Seated
from pore.storage.store import TAB, Record

from .match import Level, Setup, StoredRecord
from .moments import Viewpoint, ends_trick, is_secret, start_of_trick
from .records import GameRecord

PASSED_KEY = "passed-game"
PASSING_KEY = TAB + "passing"
FOLLOWING_KEY = TAB + "following"
FRIENDS_KEY = "friends-table"
WAY_BACK_KEY = TAB + "reviewing-friends"  # the friends' table that /table leads back to

_BOT_SECONDS, _TRICK_SECONDS, _DEAL_SECONDS = 0.75, 3.0, 7.0
_MOST_BEHIND = 16  # moves; one who has been away for longer is shown the table as it is


class FriendsTable(Record):
    """The last one that this browser was at."""

    code: str


class PassedGame(Record):
    """A game on one phone."""

    line: StoredRecord
    people: tuple[int, ...] = Field(min_length=1)  # the places that are not a bot's
    bot: Level = "beginner"
    seen: dict[int, int] = Field({})  # by place: how many moves its person has watched


class Passing(Record):
    """Whose hand is uncovered. It ends with the tab, so a new one opens covered."""

    place: int


class Following(Record):
    """How far one screen has shown a game, which may have gone further."""

    of: str
    count: int = Field(0, ge=0)
    paused: bool = False
    since: float = 0


def secret_seed() -> int:
    """Too many to search through for the one that deals your own cards."""
    return secrets.randbits(64)


def shared_start(setup: Setup, seed: int) -> GameRecord:
    """People see each other wait, so a secret choice is put to them all."""
    return GameRecord(setup.description.shared(setup.rules_of_game()), seed)


def places_at(table: Seated) -> int:
    """A place is one person's: a seat, or two where people hold two hands."""
    return table.seats // len(table.seats_held_with(0))


def place_of(table: Seated, seat: int) -> int:
    return min(table.seats_held_with(seat))


def replies(record: GameRecord, people: Container[int], level: str) -> list[str]:
    """The bots' moves, and those that the rules make, until one of `people` has a choice."""
    game, bot, moves = record.game, make_bot(record.description.level(level), record.seed), []
    while (seat := game.to_move) is not None:
        view = game.view(seat)
        if place_of(game, seat) in people and not view.is_automatic:
            break
        moves.append(str(bot.choose(view)))
        game = game.play(moves[-1])
    return moves


def first_shown(record: GameRecord, name: str, seen: int, now: float) -> Following:
    """For someone who has watched `seen` moves: the last trick first, if they missed its end."""
    made = len(record.moves)
    if (ended := start_of_trick(record, made)) > seen:
        return Following(of=name, count=ended, paused=True, since=now)
    return Following(of=name, count=seen, since=now)


def followed(
    record: GameRecord, place: Following, viewpoint: Viewpoint, people: Container[int], now: float
) -> tuple[Following, float | None]:
    """Where the screen stands now, and in how many seconds it moves on, if it does."""
    made = len(record.moves)
    if not 0 <= made - place.count <= _MOST_BEHIND:
        place = first_shown(record, place.of, 0, now)
    while place.paused or place.count < made:
        if (wait := place.since + _dwell(record, place, viewpoint, people) - now) > 0.05:
            return place, wait
        count = place.count + (not place.paused)
        paused = not place.paused and ends_trick(record, count)
        place = Following(of=place.of, count=count, paused=paused, since=now)
    return place, None


def _dwell(
    record: GameRecord, place: Following, viewpoint: Viewpoint, people: Container[int]
) -> float:
    game = record.after(place.count)
    if place.paused:
        is_new_deal = game.deal_number > record.after(place.count - 1).deal_number
        return _DEAL_SECONDS if is_new_deal or game.to_move is None else _TRICK_SECONDS
    seat = game.to_move or 0
    is_chosen = place_of(game, seat) in people and not game.view(seat).is_automatic
    return 0 if is_chosen or is_secret(record, place.count, viewpoint) else _BOT_SECONDS
