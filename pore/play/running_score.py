"""The score over several games. A result is kept under its game's name, so it counts once."""

from typing import Self

from pydantic import Field, model_validator

from pore.storage.store import Record, Store

from .match import Match
from .moments import Viewpoint

REMEMBERED = 50  # Older results live on only in the totals.


class GameResult(Record):
    game: str = Field(max_length=64)
    winner: int
    points: tuple[int, ...]
    shared_with: tuple[int, ...] = ()  # These sides won too.


class RunningScore(Record):
    points: tuple[int, ...] = Field(max_length=3)  # Each side has one figure.
    wins: tuple[int, ...]
    latest: tuple[GameResult, ...] = Field((), max_length=REMEMBERED)
    shares: int = 0  # This counts the wins beyond one a game.

    @model_validator(mode="after")
    def _has_one_number_of_sides(self) -> Self:
        rows = (self.wins, *(result.points for result in self.latest))
        if any(len(row) != len(self.points) for row in rows):
            raise ValueError("the sides do not match")
        return self

    @property
    def games(self) -> int:
        return sum(self.wins) - self.shares

    def without(self, game: str) -> "RunningScore":
        result = next((each for each in self.latest if each.game == game), None)
        others = tuple(each for each in self.latest if each is not result)
        return self._plus(result, -1, others) if result else self

    def counting(self, result: GameResult) -> "RunningScore":
        others = self.without(result.game)
        return others._plus(result, 1, (*others.latest, result)[-REMEMBERED:])

    def _plus(
        self, result: GameResult, sign: int, latest: tuple[GameResult, ...]
    ) -> "RunningScore":
        winners = (result.winner, *result.shared_with)
        return RunningScore(
            points=tuple(a + sign * b for a, b in zip(self.points, result.points, strict=True)),
            wins=tuple(n + sign if side in winners else n for side, n in enumerate(self.wins)),
            latest=latest,
            shares=self.shares + sign * len(result.shared_with),
        )


def score_key(match: Match) -> str:
    """Gives a key shared by games with the same table, length and meaning of the sides."""
    rules = match.line.rules
    length = "deal" if rules.single_deal else "game"
    sides = "own" if Viewpoint(match.seats).is_usual(match.game) else "compass"
    return f"running-score/{rules.table}/{length}/{sides}"


def running_score(store: Store, match: Match) -> RunningScore:
    stored, zeros = store.read(score_key(match), RunningScore), (0,) * match.game.sides
    fits = stored is not None and len(stored.points) == len(zeros)
    return stored if stored and fits else RunningScore(points=zeros, wins=zeros)


def reset_score(store: Store, match: Match) -> None:
    store.remove(score_key(match))


def keep_score(store: Store, before: Match | None, after: Match) -> None:
    """Counts a game when it ends, and takes it off when its end is taken back."""
    if after.line.position:  # It could be set up to score anything.
        return
    name, game = after.line.name, after.game
    if before and before.game.score and before.line.name == name:
        if before.record == after.record and score_key(before) == score_key(after):
            return  # It may have been set to zero since.
        store.write(score_key(before), running_score(store, before).without(name))
    if game.score:
        first, *others = game.winners
        result = GameResult(game=name, winner=first, points=game.score, shared_with=tuple(others))
        store.write(score_key(after), running_score(store, after).counting(result))
