"""The puzzle of the day: a hard trick, or a strategy puzzle for someone who is ready for one."""

from datetime import date, timedelta
from random import Random

from pore.content.steps import Puzzle
from pore.content.steps.strategy import StrategyStep
from pore.engine.rulebook import Rule
from pore.storage.store import HERE, Record

from ..generator import generate
from ..progress.rating import RULE_LEVEL, rating_of
from ..progress.readiness import is_ready
from .choosing import DECISIONS_FROM
from .modes import DAILY_KEY, streak_of
from .sitting import Practice, Sitting

_OPENED_KEY = HERE + "daily"


class _Opened(Record):
    """Keeps the day's puzzle on show in its tab, so that midnight does not take it away."""

    day: date


class Daily(Practice):
    name = "daily"
    goes_on = False

    @property
    def is_tested(self) -> bool:
        return True

    @property
    def day(self) -> date:
        """Gives today, or yesterday in a tab where yesterday's puzzle was left open."""
        store, today = self.learner.store, self.learner.now.date()
        opened, sitting = store.read(_OPENED_KEY, _Opened), store.read(self.key, Sitting)
        if opened and sitting and sitting.about == str(opened.day):
            return opened.day if today - opened.day == timedelta(days=1) else today
        return today

    def take_up(self) -> Sitting | None:
        sitting, day = super().take_up(), self.day
        if sitting and not sitting.attempt.is_solved(self.puzzle(sitting)):
            self.learner.store.write(_OPENED_KEY, _Opened(day=day))
        elif day == self.learner.now.date():
            self.learner.store.remove(_OPENED_KEY)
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


def _hard_trick(day: date) -> Puzzle:
    rules = [rule for rule in Rule if RULE_LEVEL[rule] > RULE_LEVEL[Rule.RANK_ORDER]]
    return generate(rules, 3, Random(str(day)), wanted=lambda puzzle: puzzle.kind == "winner")
