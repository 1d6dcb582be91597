"""A pupil's run through what the teacher has set. It is kept in the class, not in the phone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from pore.content.library import Library
from pore.content.steps import Step
from pore.training.diagnosis.beliefs import RANKING_BELIEFS
from pore.training.practice.checkup import checkup_run, diagnosis
from pore.training.runs import Policy, Run, RunRecord, Written

from ..codes import hashed
from ..room import Event, Member, Room
from .answers import marked, texts_of
from .state import LiveClass, PupilAnswered, PupilWorked, Stage, class_in


@dataclass(frozen=True)
class SetWork:
    """Keeps a pupil's run of the work that was set, as `events` for the caller to log."""

    room: Room
    pupil: Member
    library: Library
    steps: Sequence[Step]  # A check-up has none, since it makes up its own.
    puzzle_key: Callable[[Step, tuple[str, ...]], str]  # It names a question in the results.
    homework: str = ""  # Without this key, the work is what is on the stage.
    events: list[Event] = field(default_factory=list)

    @property
    def is_checkup(self) -> bool:
        return self._task.kind == "checkup"

    @cached_property
    def run(self) -> Run[RunRecord]:
        record = self._state.run_of(self.pupil.id, self.homework)
        if self.is_checkup:
            seed = int(hashed(self.room.code, str(self.pupil.id), self._occasion)[:12], 16)
            return checkup_run(self.library, seed, self, record)
        return Run(Written(self.steps), Policy.UNTIL_RIGHT, self, record)

    @property
    def alias(self) -> str:
        """Gives a stand-in for the id of the step in hand, which tells nothing about the step."""
        return f"{self._task.asks}/{self._round}/{self.run.record.passed}"

    @property
    def found(self) -> tuple[str, ...]:
        """Gives the false beliefs that a finished check-up has found."""
        return tuple(diagnosis(self.run.record).misconceptions) if self.is_checkup else ()

    def note(self, run: Run[RunRecord], choice: str) -> None:
        """Logs a first answer.

        A repeated set has the same questions, but a check-up has new ones.
        """
        step, done = run.step, run.attempt.done
        if step is None or len(step.choices(done)) < 2:
            return
        mark, texts = marked(step, done, choice), None
        if self.is_checkup:  # It weighs all of its answers together, at its end.
            key, mark = self.alias, mark.model_copy(update={"beliefs": ()})
        elif (key := self.puzzle_key(step, done)) not in self._state.lesson(
            self.homework
        ).questions:
            texts = texts_of(step, done)
        if not self._state.has_first_answer(self.pupil.id, key, self.homework):
            answered = PupilAnswered(
                member=self.pupil.id,
                question=key,
                puzzle=key,
                mark=mark,
                homework=self.homework,
                texts=texts,
            )
            self.events.append(answered)

    def keep(self, record: RunRecord) -> None:
        if record == self.run.stored:
            return
        worked = PupilWorked(member=self.pupil.id, task=self._task.asks, run=record)
        if self.is_checkup and record.is_done:
            checkup = diagnosis(record)
            cleared = tuple(filter(checkup.clears, RANKING_BELIEFS))
            findings = {"found": tuple(checkup.misconceptions), "cleared": cleared}
            worked = worked.model_copy(update=findings)
        self.events.append(worked)

    @property
    def _state(self) -> LiveClass:
        return class_in(self.room)

    @property
    def _task(self) -> Stage:
        return self._state.task(self.homework)

    @property
    def _round(self) -> int:
        return self._state.rounds.get(self._task.asks, 0)

    @property
    def _occasion(self) -> str:
        """Each check-up of the term gets tricks of its own."""
        return self.homework or f"{self._state.day} {self._round}"
