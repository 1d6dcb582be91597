"""The latest games against the bots. Each is kept under its name, so it counts once."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime
from typing import Literal

from pydantic import Field

from pore.bots import LEVELS
from pore.engine.rules import TABLES
from pore.family.variants import VARIANTS
from pore.play.accuracy import sound_choices
from pore.play.match import Level, Match
from pore.play.moments import Viewpoint
from pore.play.records import GAME_PARAM, record_params
from pore.storage.store import Record, Store, at_most

from .merging import Stamp, newest, stamp

PAST_GAMES_KEY = "past-games"
MOST_GAMES = 30
LONGEST_REPLAY = 6000  # This counts characters.
READY_WINS, READY_GAMES = 4, 5


class PastGame(Record):
    name: str = Field(max_length=64)  # It is the same for every ending of one game.
    at: Stamp
    day: date
    table: str = Field(pattern=f"^({'|'.join((*TABLES, *VARIANTS))})$")
    single_deal: bool = False
    bot: Level
    outcome: Literal["won", "shared", "lost"]
    points: int = Field(0, gt=-10_000, lt=10_000)
    sound: int = Field(0, ge=0, lt=10_000)  # The coach found this many choices sound.
    wrong: int = Field(0, ge=0, lt=10_000)
    replay: str | None = Field(None, max_length=LONGEST_REPLAY)  # It is written as in a link.


class UndoneGame(Record):
    """Names a game whose end was taken back, so that an older file does not list it again."""

    name: str = Field(max_length=64)
    at: Stamp


class PastGames(Record):
    games: tuple[PastGame, ...] = at_most(MOST_GAMES)  # The oldest comes first.
    undone: tuple[UndoneGame, ...] = at_most(MOST_GAMES)

    def merged(self, other: "PastGames") -> "PastGames":
        """Of a game's ending and its undoing, the later counts."""
        undone = newest((*self.undone, *other.undone), lambda u: u.at, lambda u: u.name, MOST_GAMES)
        both = (*self.games, *other.games)
        standing = [g for g in both if not any(u.name == g.name and u.at >= g.at for u in undone)]
        games = newest(standing, lambda g: g.at, lambda g: g.name, MOST_GAMES)
        ended = {game.name for game in standing}
        return PastGames(games=games, undone=tuple(u for u in undone if u.name not in ended))

    def next_stamp(self, now: datetime) -> int:
        return stamp(now, *(game.at for game in self.games), *(each.at for each in self.undone))

    def against(self, bot: str) -> list[PastGame]:
        """Gives the games of Pore that were played against `bot`."""
        return [game for game in self.games if game.bot == bot and game.table in TABLES]

    def next_opponent(self, bot: str) -> str | None:
        """Gives the next stronger bot, once this one has been beaten often enough of late."""
        levels = list(LEVELS)
        is_ready = wins(self.against(bot)[-READY_GAMES:]) >= READY_WINS
        return levels[levels.index(bot) + 1] if is_ready and bot != levels[-1] else None


def wins(games: Iterable[PastGame]) -> int:
    return sum(game.outcome == "won" for game in games)


def accuracy(games: Sequence[PastGame]) -> int | None:
    """Gives the percentage of the choices that were no mistake."""
    choices = sum(game.sound + game.wrong for game in games)
    return 100 * sum(game.sound for game in games) // choices if choices else None


def past_games(store: Store) -> PastGames:
    return store.read(PAST_GAMES_KEY, PastGames) or PastGames()


def keep_ending(store: Store, before: Match | None, after: Match, now: datetime) -> None:
    """Lists a game when it ends, and takes it off when its end is taken back."""
    if before and before.record == after.record:
        return
    if before and before.game.score and before.line.name == after.line.name:
        past = past_games(store)
        if any(game.name == after.line.name for game in past.games):
            undone = UndoneGame(name=after.line.name, at=past.next_stamp(now))
            store.write(PAST_GAMES_KEY, past.merged(PastGames(undone=(undone,))))
    if after.game.score:
        note_ending(store, after, now)


def note_ending(store: Store, match: Match, now: datetime) -> None:
    """Lists a finished game, if it was dealt and a person played it from the usual seat."""
    game, rules = match.game, match.line.rules
    is_own = match.chosen and Viewpoint(match.seats).is_usual(game)
    if not (game.score and is_own) or match.line.position:
        return
    past, side = past_games(store), game.side_of(match.held[0])
    link, (sound, choices) = record_params(match.record)[GAME_PARAM], sound_choices(match)
    ended = PastGame(
        name=match.line.name,
        at=past.next_stamp(now),
        day=now.date(),
        table=match.line.description.listed_as(rules),
        single_deal=rules.single_deal,
        bot=match.level,
        outcome="won" if game.winners == (side,) else "shared" if side in game.winners else "lost",
        points=game.score[side],
        sound=sound,
        wrong=choices - sound,
        replay=link if len(link) <= LONGEST_REPLAY else None,
    )
    store.write(PAST_GAMES_KEY, past.merged(PastGames(games=(ended,))))
