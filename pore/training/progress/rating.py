"""A learner's Elo rating. With no crowd to rate puzzles, a formula of our own does."""

from collections.abc import Iterable
from datetime import date, datetime
from typing import Self

from pydantic import Field

from pore.content.steps import BestStep, ForceStep, Puzzle
from pore.engine.rulebook import Rule
from pore.storage.store import Record, Store, at_most

from .merging import Stamp, greatest, in_order, stamp

RATING_KEY = "rating"
FIRST_RATING = 700
_SPREAD_POINTS, _LATEST_POINTS = 160, 20
MOST_POINTS = _SPREAD_POINTS + _LATEST_POINTS + 2  # with the first and the furthest

_LEVELS = {
    500: "highest-wins worthless trumps-on-top free-play",
    620: "trump-order rank-order suit-order plain-kings void-trick",
    780: "seven-led seven-not-led higher-seven seven-feller idle-feller",
    900: "feller-holds deal-counter forest set-lead set-follow set-tricks bark silent-pystykorva",
    1250: "king-chain chain-order set-of-sevens",
}
RULE_LEVEL = dict.fromkeys(Rule, 1050) | {
    Rule(name): level for level, names in _LEVELS.items() for name in names.split()
}
_PER_HAND, _PER_RULE = 70, 40
EASIEST_DECISION = 1475
_PER_TRICK_AHEAD, _FOR_JUDGEMENT = 130, 110


class RatingPoint(Record):
    count: int = Field(ge=0, le=10**9)  # of rated puzzles so far
    day: date
    rating: int = Field(ge=0, le=5000)
    at: Stamp = 0
    against: int = Field(0, ge=-5000, le=5000)  # the puzzle's rating; negative for a miss

    def when(self) -> tuple[int, date, int]:
        return self.at, self.day, self.count


class Rating(Record):
    value: int = Field(FIRST_RATING, ge=0, le=5000)
    count: int = Field(0, ge=0, le=10**9)
    history: tuple[RatingPoint, ...] = at_most(MOST_POINTS)

    def after(self, puzzle: Puzzle, now: datetime, *, is_right: bool) -> "Rating":
        against = puzzle_rating(puzzle) * (1 if is_right else -1)
        value, count = _moved(self.value, self.count, against), self.count + 1
        at = stamp(now, *(point.at for point in self.history))
        point = RatingPoint(count=count, day=now.date(), rating=value, at=at, against=against)
        return Rating(value=value, count=count, history=_thinned((*self.history, point)))

    def merged(self, other: Self) -> "Rating":
        """Joins both charts.

        The rating with more puzzles behind it is moved by those solved since.
        """
        if not (self.history or other.history):
            return greatest(self, other, key=lambda rating: rating.count)
        history = _thinned(self.history + other.history)
        base = greatest(*history, key=lambda point: (point.count, point.when()))
        value, count = base.rating, base.count
        for point in history[history.index(base) + 1 :]:
            if point.against:
                value, count = _moved(value, count, point.against), min(count + 1, 10**9)
        return Rating(value=value, count=max(count, len(history)), history=history)

    @property
    def line(self) -> list[tuple[int, int]]:
        """Gives the chart's points in order of time, each as a count of puzzles and a rating."""
        line, most = [(0, FIRST_RATING)], 0
        for point in self.history:
            line.append((line[-1][0] + max(1, point.count - most), point.rating))
            most = max(most, point.count)
        return line if line[-1][1] == self.value else [*line, (line[-1][0], self.value)]


def rating_of(store: Store) -> Rating:
    return store.read(RATING_KEY, Rating) or Rating()


def puzzle_rating(puzzle: Puzzle) -> int:
    """The hardest rule sets the level; more hands and more rules add to it."""
    if isinstance(puzzle, ForceStep | BestStep):
        return _decision_rating(puzzle)
    rules = puzzle.rules_tested()
    level = max((RULE_LEVEL[rule] for rule in rules), default=1000)
    hands = len(getattr(puzzle, "trick", ()))
    return level + _PER_HAND * max(0, hands - 2) + _PER_RULE * len(rules[1:])


def _decision_rating(puzzle: ForceStep | BestStep) -> int:
    """Rates a strategy puzzle above those on the rules.

    More hands add to the rating, and so does a longer line or the lack of a sure play.
    """
    level = EASIEST_DECISION + _PER_HAND * (puzzle.rules.seats - 2)
    if isinstance(puzzle, ForceStep):
        return level + _PER_TRICK_AHEAD * max(0, puzzle.within - 2)
    return level if puzzle.basis == "exact" else level + _FOR_JUDGEMENT


def _moved(value: int, count: int, against: int) -> int:
    expected = 1 / (1 + 10 ** ((abs(against) - value) / 400))
    step = max(24, 120 / (1 + count) ** 0.5)  # large while little is known
    return min(5000, max(100, value + round(step * ((against > 0) - expected))))


def _thinned(points: Iterable[RatingPoint]) -> tuple[RatingPoint, ...]:
    """Keeps the chart's ends, and every 2nd, 4th or 8th point between them.

    A point's claim to stay does not depend on its neighbours, so merging in any order agrees.
    """
    by_time = in_order(set(points), RatingPoint.when)
    by_roundness = sorted(by_time, key=lambda point: point.count & -point.count)
    furthest = max(reversed(by_time), key=lambda point: point.count)
    kept = {by_time[0], furthest, *by_time[-_LATEST_POINTS:]}
    kept.update(by_roundness[-_SPREAD_POINTS:])
    return tuple(point for point in by_time if point in kept)
