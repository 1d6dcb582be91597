"""How each untimed way to practise chooses its next puzzle."""

from dataclasses import dataclass
from datetime import date, timedelta
from random import Random
from typing import Self

from pore.content.links import puzzle_params
from pore.content.puzzles import PuzzleSet
from pore.content.steps import Puzzle
from pore.engine.rulebook import Rule
from pore.storage.store import TAB, Record, Store, at_most

from ..diagnosis.findings import RIGHT_TO_MEND
from ..diagnosis.misconceptions import BELIEFS
from ..generator import can_generate, generate, goal_of, question_on
from ..progress.merging import newest
from ..progress.puzzle_log import KeptPuzzle, mistakes, puzzle_log
from ..progress.rating import rating_of
from ..progress.review import due_rules, note_recall
from .choosing import difficulty_for, fitted_puzzle, telling_puzzle
from .sitting import PRACTICE, Practice, Sitting

DAILY_KEY = "daily"
HALFWAY = RIGHT_TO_MEND // 2
_MOST_RUNS = 14
_DRAWS_FOR_A_NEW_PUZZLE = 100  # Some beliefs have no more puzzles than a run needs.
_WRONG_CLOCK = timedelta(days=7)  # A streak that ends further ahead was dated by one.


class Mix(Practice):
    name = "mix"
    is_rated = True

    def choose(self, last: Sitting | None, chance: Random) -> Sitting:
        return self.seat(fitted_puzzle(self.learner, chance))


@dataclass(frozen=True)
class Theme(Practice):
    """Asks the composed puzzles in order and then generated ones, or one difficulty alone."""

    theme: PuzzleSet
    difficulty: int | None = None
    name = "theme"
    is_rated = True

    @property
    def key(self) -> str:
        return f"{PRACTICE}{self.name}/{self.theme.id}/{self.difficulty or 0}"

    @property
    def is_endless(self) -> bool:
        return any(map(can_generate, self.theme.rules))

    def still_fits(self, sitting: Sitting) -> bool:
        return sitting.kept.id in (None, *(puzzle.id for puzzle in self.theme.puzzles))

    def choose(self, last: Sitting | None, chance: Random) -> Sitting:
        puzzles = self.theme.puzzles
        solved, ids = puzzle_log(self.learner.store).solved, [puzzle.id for puzzle in puzzles]
        start = ids.index(last.kept.id) + 1 if last and last.kept.id in ids else 0
        in_turn = puzzles[start:] + puzzles[:start]
        unsolved = [puzzle for puzzle in in_turn if puzzle.id not in solved]
        if not self.is_endless or (unsolved and not self.difficulty):
            return self.seat((unsolved or in_turn)[0])
        rules, rating = self.theme.rules, rating_of(self.learner.store).value
        level = self.difficulty or difficulty_for(rating, chance.choice(rules))
        return self.seat(generate(rules, level, chance, goal=goal_of(self.theme)))


@dataclass(frozen=True)
class MyMistakes(Practice):
    rest: timedelta | None = None  # A mistake waits so long before it is asked again.
    name = "mistakes"

    @property
    def due(self) -> tuple[KeptPuzzle, ...]:
        return mistakes(self.learner.store, self.learner.now - self.rest if self.rest else None)

    def still_fits(self, sitting: Sitting) -> bool:
        missed = mistakes(self.learner.store) if sitting.attempt.misses else self.due
        return sitting.kept in missed

    def choose(self, last: Sitting | None, chance: Random) -> Sitting | None:
        return Sitting(kept=due[0]) if (due := self.due) else None


class Review(Practice):
    """Asks about mended beliefs that are due for a check, and then about the rules due."""

    name = "review"

    @property
    def due(self) -> list[str]:
        return [*self.learner.findings.due, *due_rules(self.learner.store, self.learner.now)]

    def still_fits(self, sitting: Sitting) -> bool:
        return sitting.about in self.due or sitting.attempt.misses > 0

    def choose(self, last: Sitting | None, chance: Random) -> Sitting | None:
        if not (due := self.due):
            return None
        if (about := due[0]) in BELIEFS:
            return _against(self, about, 2, chance)
        level = difficulty_for(rating_of(self.learner.store).value, Rule(about))
        return self.seat(question_on(Rule(about), level, chance), about)

    def after_first_answer(self, *, is_right: bool) -> None:
        """A miss counts against the rule that was asked, even if it overlooked another."""
        sitting = self.learner.store.read(self.key, Sitting)
        if not is_right and sitting and sitting.about in list(Rule):
            note_recall(self.learner.store, Rule(sitting.about), self.learner.now, is_right=False)


@dataclass(frozen=True)
class Drill(Practice):
    belief: str
    name = "drill"

    @property
    def key(self) -> str:
        return f"{PRACTICE}{self.name}/{self.belief}"

    def choose(self, last: Sitting | None, chance: Random) -> Sitting | None:
        finding = self.learner.findings.of(self.belief)
        if finding is None or finding.status != "open":
            return None
        # The halfway puzzle need not trap the belief, so that the drill does not teach its
        # opposite.
        if finding.run == HALFWAY and last and last.about == self.belief:
            rule = BELIEFS[self.belief].rule
            return self.seat(generate([rule], 2, chance), rule)
        level = min(3, 1 + finding.run)
        return _against(self, self.belief, level, chance)


def _against(practice: Practice, belief: str, level: int, chance: Random) -> Sitting:
    """Seats a puzzle that the belief gets wrong, and that its run has not counted yet."""
    finding = practice.learner.findings.of(belief)
    for _ in range(_DRAWS_FOR_A_NEW_PUZZLE):
        sitting = practice.seat(telling_puzzle(belief, level, chance), belief)
        if not (finding and finding.has_counted(sitting.kept.link)):
            break
    return sitting


class _Days(Record):
    day: date  # This is the last of them.
    days: int


class Streak(_Days):
    earlier: tuple[_Days, ...] = at_most(_MOST_RUNS)  # Other browsers' streaks may join up.

    def on(self, today: date) -> int:
        """Gives the streak's length on `today`. It lasts until a whole day has been missed."""
        days = self.days
        for run in reversed(self.earlier):
            if (gap := (self.day - run.day).days) <= days:
                days = max(days, gap + run.days)
        return days if -_WRONG_CLOCK <= today - self.day <= timedelta(days=1) else 0

    def played_on(self, today: date) -> "Streak":
        """Counts each day once, also when the dates come out of order.

        They do so on a flight west, and when an old tab answers yesterday's puzzle after today's.
        """
        if timedelta(0) <= self.day - today <= _WRONG_CLOCK:
            is_counted = (self.day - today).days < self.on(self.day)
            return self if is_counted else self.merged(Streak(day=today, days=1))
        streak = Streak(day=today, days=self.on(today) + 1)
        may_yet_join = today - self.day == timedelta(days=2)
        return streak.merged(self) if may_yet_join else streak

    def merged(self, other: Self) -> "Streak":
        both: list[_Days] = [*self.earlier, self, *other.earlier, other]
        runs = (_Days(day=run.day, days=run.days) for run in both)
        *earlier, last = newest(runs, lambda r: (r.day, r.days), lambda r: r.day, _MOST_RUNS)
        return Streak(day=last.day, days=last.days, earlier=tuple(earlier))


def streak_of(store: Store) -> Streak:
    return store.read(DAILY_KEY, Streak) or Streak(day=date.min, days=0)


@dataclass(frozen=True)
class Linked(Practice):
    linked: Puzzle
    name = "link"
    goes_on = False

    @property
    def key(self) -> str:
        return TAB + PRACTICE + self.name

    def still_fits(self, sitting: Sitting) -> bool:
        return sitting.kept.link == KeptPuzzle.of(self.linked, self.learner.library).link

    def choose(self, last: Sitting | None, chance: Random) -> Sitting:
        """A composed puzzle with the same cards and rules brings its words along."""
        params, composed = puzzle_params(self.linked), self.learner.library.puzzles.values()
        trick = getattr(self.linked, "trick", None)
        alike = (each for each in composed if getattr(each, "trick", None) == trick)
        return self.seat(next((p for p in alike if puzzle_params(p) == params), self.linked))
