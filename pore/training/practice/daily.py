"""The puzzle of the day: a hard trick, or a strategy puzzle for someone who is ready for one."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from random import Random

from pydantic import AwareDatetime

from pore.content.steps import Puzzle
from pore.content.steps.strategy import StrategyStep
from pore.engine.rulebook import Rule
from pore.storage.store import HERE, Record

from ..generator import generate
from ..learner import Learner
from ..progress.rating import RULE_LEVEL, rating_of
from ..progress.readiness import is_ready
from .choosing import DECISIONS_FROM
from .modes import DAILY_KEY, streak_of
from .sitting import PRACTICE, Practice, Sitting

_OPENED_KEY = HERE + "daily"
# Yesterday's puzzle moves here when any tab opens today's, since another may still be showing it.
_YESTERDAY_KEY = PRACTICE + "daily-yesterday"
_TIME_TO_SHARE = timedelta(hours=1)


class _Opened(Record):
    """Keeps the day's puzzle on show in its tab, so that midnight does not take it away."""

    day: date
    solved_at: AwareDatetime | None = None

    def lasts_until(self, now: datetime) -> bool:
        """Tells whether the puzzle is yesterday's, and still being solved or shared."""
        is_done_with = self.solved_at is not None and now - self.solved_at > _TIME_TO_SHARE
        return now.date() - self.day == timedelta(days=1) and not is_done_with


class OfTheDay(Practice):
    """A day's puzzle, whose result people share and compare."""

    name = "daily"
    goes_on = False

    @property
    def is_tested(self) -> bool:
        return True

    @property
    def day(self) -> date:
        raise NotImplementedError


class Daily(OfTheDay):
    @property
    def key(self) -> str:
        return _YESTERDAY_KEY if self._kept_for(self.day, _YESTERDAY_KEY) else super().key

    @property
    def day(self) -> date:
        """Gives today, or yesterday in a tab where yesterday's puzzle was left open."""
        opened, now = self.learner.store.read(_OPENED_KEY, _Opened), self.learner.now
        keys = (super().key, _YESTERDAY_KEY)
        if opened and opened.lasts_until(now) and any(self._kept_for(opened.day, k) for k in keys):
            return opened.day
        return now.date()

    def _kept_for(self, day: date, key: str) -> Sitting | None:
        sitting = self.learner.store.read(key, Sitting)
        return sitting if sitting and sitting.about == str(day) else None

    def take_up(self) -> Sitting | None:
        store = self.learner.store
        if yesterdays := self._kept_for(self.day - timedelta(days=1), self.key):
            store.write(_YESTERDAY_KEY, yesterdays)
        sitting = super().take_up()
        is_solved = sitting is not None and sitting.attempt.is_solved(self.puzzle(sitting))
        opened = store.read(_OPENED_KEY, _Opened)
        if not (is_solved and opened and opened.day == self.day and opened.solved_at):
            solved_at = self.learner.now if is_solved else None
            store.write(_OPENED_KEY, _Opened(day=self.day, solved_at=solved_at))
        return sitting

    def still_fits(self, sitting: Sitting) -> bool:
        return sitting.about == str(self.day)

    def choose(self, last: Sitting | None, chance: Random) -> Sitting:
        day = self.day
        return self.seat(self._strategy_puzzle(day) or _hard_trick(day), str(day))

    def after_first_answer(self, *, is_right: bool) -> None:
        store = self.learner.store
        store.write(DAILY_KEY, streak_of(store).played_on(self.day))

    def _strategy_puzzle(self, day: date) -> Puzzle | None:
        """Goes through the strategy puzzles in a fixed shuffle, so that none comes again soon."""
        store, library = self.learner.store, self.learner.library
        if not (is_ready(store) or rating_of(store).value >= DECISIONS_FROM):
            return None
        # A teacher's own puzzles are left out, or their browser would differ from everyone else's.
        own = {addition.content.id for addition in library.additions}
        shipped = (p for theme in library.puzzle_sets if theme.id not in own for p in theme.puzzles)
        puzzles: list[Puzzle] = [each for each in shipped if isinstance(each, StrategyStep)]
        Random(self.name).shuffle(puzzles)
        return puzzles[day.toordinal() % len(puzzles)] if puzzles else None


@dataclass(frozen=True)
class SharedDaily(OfTheDay):
    """Someone else's puzzle, of another day or level. It adds nothing to the streak."""

    linked: Puzzle
    linked_day: date

    @property
    def key(self) -> str:
        return PRACTICE + "shared-daily"

    @property
    def day(self) -> date:
        return self.linked_day

    def still_fits(self, sitting: Sitting) -> bool:
        wanted = self.choose(None, Random())
        return (sitting.kept.link, sitting.about) == (wanted.kept.link, wanted.about)

    def choose(self, last: Sitting | None, chance: Random) -> Sitting:
        return self.seat(self.linked, str(self.day))


def linked_daily(learner: Learner, puzzle: Puzzle, day: date) -> OfTheDay:
    """A link to the learner's own puzzle of the day gives no second first try at it."""
    shared, own = SharedDaily(learner, puzzle, day), Daily(learner)
    if shared.sitting() or own.day != day:
        return shared
    return own if shared.still_fits(own.sitting() or own.choose(None, Random())) else shared


def _hard_trick(day: date) -> Puzzle:
    rules = [rule for rule in Rule if RULE_LEVEL[rule] > RULE_LEVEL[Rule.RANK_ORDER]]
    return generate(rules, 3, Random(str(day)), wanted=lambda puzzle: puzzle.kind == "winner")
