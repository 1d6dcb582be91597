"""A learner's check-up. Its tricks are stored with the answers, so it outlives their chooser."""

from dataclasses import dataclass
from functools import cached_property
from secrets import randbits
from typing import TYPE_CHECKING

from pydantic import Field

from pore.content.steps.winner import NOBODY
from pore.engine.notation import write_trick

from ..findings import Evidence, Judged
from ..learner import Learner
from ..puzzle_log import KeptPuzzle, note_first_answer
from ..store import Record

if TYPE_CHECKING:
    from ..diagnosis.checkup import Checkup

CHECKUP_KEY = "checkup"


class CheckupAnswers(Record):
    seed: int
    answers: tuple[Judged, ...] = Field((), max_length=100)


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
        stored = self.stored.model_copy(update={"answers": (*self.stored.answers, judged)})
        learner.store.write(CHECKUP_KEY, stored)
        puzzle = judged.puzzle
        learner.recalled(puzzle, (), choice)
        learner.findings.remember(puzzle, choice)
        kept = KeptPuzzle.of(puzzle, learner.library)
        note_first_answer(learner.store, kept, is_right=choice in puzzle.solutions(()))
        if (after := CheckupRun(learner, stored)).checkup.trick is None:
            for belief in after.checkup.misconceptions:
                learner.findings.name(belief, after.evidence(belief), told=True)
