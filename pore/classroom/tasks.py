"""A pupil's way through what a teacher shared by a link. It is kept in the pupil's tab."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import Field

from pore.content.steps import Step
from pore.storage.store import TAB, Store
from pore.training.runs import Policy, Run, RunRecord, Written

from .by_subject import BySubject, OfSubject, fingerprint


class TaskRecord(RunRecord, OfSubject):
    round: int = Field(1, ge=1)


TASKS = BySubject(TAB + "task", TaskRecord)


@dataclass(frozen=True)
class SharedTask:
    store: Store
    subject: str
    steps: Sequence[Step]

    @property
    def run(self) -> Run[TaskRecord]:
        record = TASKS.find(self.store, fingerprint(self.subject))
        if record is None or record.passed > len(self.steps):
            record = TaskRecord(subject=self.subject)
        return Run(Written(self.steps), Policy.UNTIL_RIGHT, self, record)

    def start_again(self) -> None:
        self.keep(TaskRecord(subject=self.subject, round=self.run.record.round + 1))

    def note(self, run: Run[TaskRecord], choice: str) -> None:
        """A task is nobody's progress, so its answers go no further than its record."""

    def keep(self, record: TaskRecord) -> None:
        TASKS.keep(self.store, record)
