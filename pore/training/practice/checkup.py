"""The check-up as a run. It is the same for a learner and a class, who keep it differently."""

from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from secrets import randbits
from typing import TYPE_CHECKING, Self

from pydantic import model_validator

from pore.content.library import Library
from pore.content.steps.winner import NOBODY
from pore.engine.notation import write_trick
from pore.storage.store import HERE, Record

from ..diagnosis.beliefs import RANKING_BELIEFS
from ..diagnosis.findings import Evidence, Judged
from ..learner import Learner
from ..progress.puzzle_log import KeptPuzzle, note_first_answer
from ..runs import Asked, Keeper, MadeUp, Policy, R, Run, RunRecord

if TYPE_CHECKING:
    from ..diagnosis.checkup import Checkup

CHECKUP_KEY = "checkup"
_ON_SHOW_KEY = HERE + "checkup"


@lru_cache(maxsize=4096)
def judged(asked: Asked) -> Judged:
    """Raises ValueError unless it is a trick of single cards, as all of a check-up's are."""
    picked = None if asked.answer in (None, NOBODY) else int(asked.answer or "")
    return Judged(trick=asked.kept.link.removeprefix("trick="), picked=picked)


def diagnosis(record: RunRecord, seed: int = 0) -> "Checkup":
    """Tells what the answers so far show. The seed matters only for the next trick."""
    return _diagnosis(seed, tuple(map(judged, record.asked[: record.passed])))


@lru_cache(maxsize=256)
def _diagnosis(seed: int, answers: tuple[Judged, ...]) -> "Checkup":
    from ..diagnosis.checkup import Checkup  # The first page opens sooner without NumPy.

    return Checkup(seed, tuple(each.answer for each in answers))


def evidence_of(record: RunRecord, belief: str) -> list[Evidence]:
    signs = diagnosis(record).evidence(belief)
    return [Evidence.from_judged(Judged(trick=write_trick(t), picked=p)) for t, p in signs]


@dataclass(frozen=True)
class _RevealingTricks(MadeUp):
    seed: int

    def make_up(self, record: RunRecord) -> Asked | None:
        trick = diagnosis(record, self.seed).trick
        return (
            Asked(kept=KeptPuzzle.of(Judged(trick=trick).puzzle, self.library)) if trick else None
        )


def checkup_run(library: Library, seed: int, keeper: Keeper[R], record: R) -> Run[R]:
    return Run(_RevealingTricks(library, seed), Policy.ONE_TRY, keeper, record)


class CheckupRecord(RunRecord):
    seed: int
    day: date | None = None  # The last answer was given on this day.

    @model_validator(mode="after")
    def _asks_only_tricks(self) -> Self:
        for asked in self.asked:
            judged(asked)
        return self


class _OnShow(Record):
    day: date


@dataclass(frozen=True)
class OwnCheckup:
    """A learner's own check-up is kept in their browser, and what it finds joins their progress."""

    learner: Learner

    @property
    def run(self) -> Run[CheckupRecord] | None:
        record = self.learner.store.read(CHECKUP_KEY, CheckupRecord)
        return checkup_run(self.learner.library, record.seed, self, record) if record else None

    def start(self) -> None:
        record = CheckupRecord(seed=randbits(32))
        checkup_run(self.learner.library, record.seed, self, record).take_up()

    @property
    def is_on_show(self) -> bool:
        """Tells whether the result is new or was asked for. It is not shown on a later visit."""
        shown = self.learner.store.read(_ON_SHOW_KEY, _OnShow)
        return shown == _OnShow(day=self.learner.now.date())

    def show(self) -> None:
        self.learner.store.write(_ON_SHOW_KEY, _OnShow(day=self.learner.now.date()))

    def note(self, run: Run[CheckupRecord], choice: str) -> None:
        """Records an answer but names no belief, since the check-up weighs them all at its end."""
        learner, asked = self.learner, run.record.asked[run.record.passed]
        puzzle = asked.kept.puzzle(learner.library)
        learner.recalled(puzzle, (), choice)
        learner.findings.remember(puzzle, choice)
        is_right = choice in puzzle.solutions(())
        note_first_answer(learner.store, asked.kept, learner.now, is_right=is_right)

    def keep(self, record: CheckupRecord) -> None:
        learner = self.learner
        learner.store.write(CHECKUP_KEY, record.model_copy(update={"day": learner.now.date()}))
        if record.is_done:
            self.show()
            found = diagnosis(record)
            tested = (belief for belief in learner.findings.open if belief in RANKING_BELIEFS)
            learner.cleared_of(list(filter(found.clears, tested)))
            for belief in found.misconceptions:
                learner.findings.name(belief, evidence_of(record, belief), told=True)
