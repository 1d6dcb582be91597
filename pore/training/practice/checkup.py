"""A learner's check-up. Its tricks are stored with the answers, so it outlives their chooser."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from secrets import randbits
from typing import TYPE_CHECKING

from pydantic import Field

from pore.content.steps.winner import NOBODY
from pore.engine.notation import write_trick
from pore.storage.store import HERE, Record

from ..diagnosis.beliefs import RANKING_BELIEFS
from ..diagnosis.findings import Evidence, Judged
from ..learner import Learner
from ..progress.puzzle_log import KeptPuzzle, note_first_answer

if TYPE_CHECKING:
    from ..diagnosis.checkup import Checkup

CHECKUP_KEY = "checkup"
_ON_SHOW_KEY = HERE + "checkup"


class CheckupAnswers(Record):
    seed: int
    answers: tuple[Judged, ...] = Field((), max_length=100)
    day: date | None = None  # of the last answer


class _OnShow(Record):
    day: date


@dataclass(frozen=True)
class CheckupRun:
    learner: Learner
    stored: CheckupAnswers

    @classmethod
    def of(cls, learner: Learner) -> "CheckupRun | None":
        stored = learner.store.read(CHECKUP_KEY, CheckupAnswers)
        return cls(learner, stored) if stored else None

    @staticmethod
    def start(learner: Learner) -> None:
        learner.store.write(CHECKUP_KEY, CheckupAnswers(seed=randbits(32)))

    @property
    def is_on_show(self) -> bool:
        """A result is shown when it is new or asked for, and not to whoever comes back."""
        shown = self.learner.store.read(_ON_SHOW_KEY, _OnShow)
        return shown == _OnShow(day=self.learner.now.date())

    def show(self) -> None:
        self.learner.store.write(_ON_SHOW_KEY, _OnShow(day=self.learner.now.date()))

    @cached_property
    def checkup(self) -> "Checkup":
        from ..diagnosis.checkup import Checkup  # The first page opens sooner without NumPy.

        return Checkup(self.stored.seed, tuple(each.answer for each in self.stored.answers))

    @property
    def misses(self) -> list[Judged]:
        return [a for a in self.stored.answers if a.choice not in a.puzzle.solutions(())]

    def evidence(self, belief: str) -> list[Evidence]:
        signs = self.checkup.evidence(belief)
        return [Evidence.from_judged(Judged(trick=write_trick(t), picked=p)) for t, p in signs]

    def answer(self, trick: str, choice: str) -> None:
        learner = self.learner
        judged = Judged(trick=trick, picked=None if choice == NOBODY else int(choice))
        answers = (*self.stored.answers, judged)
        stored = CheckupAnswers(seed=self.stored.seed, answers=answers, day=learner.now.date())
        learner.store.write(CHECKUP_KEY, stored)
        puzzle = judged.puzzle
        learner.recalled(puzzle, (), choice)
        learner.findings.remember(puzzle, choice)
        kept = KeptPuzzle.of(puzzle, learner.library)
        note_first_answer(learner.store, kept, learner.now, is_right=choice in puzzle.solutions(()))
        if (after := CheckupRun(learner, stored)).checkup.trick is None:
            self.show()
            tested = (belief for belief in learner.findings.open if belief in RANKING_BELIEFS)
            learner.cleared_of(list(filter(after.checkup.clears, tested)))
            for belief in after.checkup.misconceptions:
                learner.findings.name(belief, after.evidence(belief), told=True)
