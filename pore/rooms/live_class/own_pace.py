"""A pupil's run through what the teacher has set. It is kept in the class, not in the phone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from pore.content.library import Library
from pore.content.steps import Step
from pore.training.practice.checkup import checkup_run, diagnosis
from pore.training.runs import Policy, Run, RunRecord, Written

from ..room import Event, Member, Room
from .answers import marked
from .state import LiveClass, PupilAnswered, PupilWorked, class_in


@dataclass(frozen=True)
class SetWork:
    """What is done to its run becomes `events`, which the caller logs."""

    room: Room
    pupil: Member
    library: Library
    steps: Sequence[Step]  # A check-up has none, since it makes up its own.
    puzzle_key: Callable[[Step, tuple[str, ...]], str]  # It names a question in the results.
    events: list[Event] = field(default_factory=list)

    @property
    def is_checkup(self) -> bool:
        return self._state.stage.kind == "checkup"

    @cached_property
    def run(self) -> Run[RunRecord]:
        record = self._state.run_of(self.pupil.id)
        if self.is_checkup:
            seed = int(f"{self.room.code}{self.pupil.id:03}{self._round}")
            return checkup_run(self.library, seed, self, record)
        return Run(Written(self.steps), Policy.UNTIL_RIGHT, self, record)

    @property
    def alias(self) -> str:
        """It stands for the id of the step in hand, and tells nothing about it."""
        return f"{self._state.stage.asks}/{self._round}/{self.run.record.passed}"

    @property
    def found(self) -> tuple[str, ...]:
        """A finished check-up has ended on these false beliefs."""
        return self._state.found.get(self.pupil.id, ()) if self.is_checkup else ()

    def note(self, run: Run[RunRecord], choice: str) -> None:
        """A set that is set again has the same questions, and a check-up new ones."""
        step, done = run.step, run.attempt.done
        if step is None or len(step.choices(done)) < 2:
            return
        mark = marked(step, done, choice)
        if self.is_checkup:  # It weighs all of its answers together, at its end.
            key, mark = self.alias, mark.model_copy(update={"beliefs": ()})
        else:
            key = self.puzzle_key(step, done)
        if key not in self._state.marks.get(self.pupil.id, {}):
            answered = PupilAnswered(member=self.pupil.id, question=key, puzzle=key, mark=mark)
            self.events.append(answered)

    def keep(self, record: RunRecord) -> None:
        if record == self.run.stored:
            return
        has_findings = self.is_checkup and record.is_done
        found = tuple(diagnosis(record).misconceptions) if has_findings else None
        task = self._state.stage.asks
        self.events.append(PupilWorked(member=self.pupil.id, task=task, run=record, found=found))

    @property
    def _state(self) -> LiveClass:
        return class_in(self.room)

    @property
    def _round(self) -> int:
        return self._state.rounds.get(self._state.stage.asks, 0)
