"""A learner's Elo rating. With no crowd to rate puzzles, a formula of our own does."""

from datetime import date
from typing import Self

from pydantic import Field

from pore.content.steps import Puzzle
from pore.engine.rulebook import Rule

from .store import Record, Store, at_most

RATING_KEY = "rating"
FIRST_RATING = 700
MOST_POINTS = 160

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


class Point(Record):
    count: int = Field(ge=0, le=10**9)  # of rated puzzles so far
    day: date
    rating: int = Field(ge=0, le=5000)


class Rating(Record):
    value: int = Field(FIRST_RATING, ge=0, le=5000)
    count: int = Field(0, ge=0, le=10**9)
    history: tuple[Point, ...] = at_most(MOST_POINTS)

    def after(self, puzzle: Puzzle, day: date, *, is_right: bool) -> "Rating":
        expected = 1 / (1 + 10 ** ((puzzle_rating(puzzle) - self.value) / 400))
        step = max(24, 120 / (1 + self.count) ** 0.5)  # large while little is known
        value = max(100, self.value + round(step * (is_right - expected)))
        point = Point(count=self.count + 1, day=day, rating=value)
        return Rating(value=value, count=point.count, history=_thinned((*self.history, point)))

    def merged(self, other: Self) -> Self:
        return max(self, other, key=lambda rating: rating.count)


def rating_of(store: Store) -> Rating:
    return store.read(RATING_KEY, Rating) or Rating()


def puzzle_rating(puzzle: Puzzle) -> int:
    """The hardest rule sets the level; more hands and more rules add to it."""
    rules = puzzle.rules_tested()
    level = max((RULE_LEVEL[rule] for rule in rules), default=1000)
    return level + _PER_HAND * max(0, len(puzzle.trick) - 2) + _PER_RULE * len(rules[1:])


def _thinned(points: tuple[Point, ...]) -> tuple[Point, ...]:
    """Drops the point whose neighbours are closest, so the rest stay evenly spread."""
    if len(points) <= MOST_POINTS:
        return points
    index = min(range(1, len(points) - 1), key=lambda n: points[n + 1].count - points[n - 1].count)
    return points[:index] + points[index + 1 :]
