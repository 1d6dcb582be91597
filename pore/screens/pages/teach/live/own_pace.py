"""A set or the check-up at a pupil's own pace. Their place is in the room, not in the phone."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from pore.content.feedback import tell_claim
from pore.content.steps import Step
from pore.content.steps.winner import NOBODY
from pore.rooms.live_class.answers import marked
from pore.rooms.live_class.state import LiveClass, PupilAnswered, PupilWorked, Work, class_in
from pore.rooms.room import Event, Member, Room
from pore.screens.exercises.exercise import Exercise
from pore.screens.exercises.runner import Runner
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Button, Group, Text, group, note, verbatim
from pore.screens.kit.effects import Effects
from pore.screens.kit.finale import score_banner
from pore.screens.kit.room_page import Inside
from pore.screens.kit.rule_card import rule_card
from pore.screens.kit.stage import stage
from pore.screens.visit import Visit
from pore.training.diagnosis.beliefs import MOST_TRICKS
from pore.training.diagnosis.checkup import Checkup
from pore.training.diagnosis.findings import Judged
from pore.training.diagnosis.misconceptions import BELIEFS

from ..projector import progress
from .on_stage import puzzle_key, subject_on_stage


@lru_cache(maxsize=1024)
def _checkup(seed: int, judged: tuple[Judged, ...]) -> Checkup:
    return Checkup(seed, tuple(each.answer for each in judged))


@dataclass(frozen=True)
class Sitting:
    visit: Visit
    room: Room
    pupil: Member
    events: list[Event] = field(default_factory=list)  # that `act` has decided on

    @property
    def _state(self) -> LiveClass:
        return class_in(self.room)

    @property
    def _is_checkup(self) -> bool:
        return self._state.stage.kind == "checkup"

    @property
    def _round(self) -> int:
        return self._state.rounds.get(self._state.stage.asks, 0)

    @cached_property
    def work(self) -> Work:
        return self._state.work_of(self.pupil.id)

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        subject = None if self._is_checkup else subject_on_stage(self.visit, self._state)
        return subject.steps if subject else ()

    def _checkup_after(self, judged: tuple[Judged, ...]) -> Checkup:
        return _checkup(int(f"{self.room.code}{self.pupil.id:03}{self._round}"), judged)

    @cached_property
    def _trick(self) -> str | None:
        return self._checkup_after(self.work.judged).trick if self._is_checkup else None

    @cached_property
    def exercise(self) -> Exercise | None:
        """None at the end."""
        if self._trick:  # Badges would answer for the pupil.
            puzzle = Judged(trick=self._trick).puzzle
            return Exercise(
                self.visit, puzzle.model_copy(update={"badges": False}), alias=self._place
            )
        if self.work.step >= len(self.steps):
            return None
        step = self.steps[self.work.step]
        return Exercise(self.visit, step, self.work.attempt.checked(step), alias=self._place)

    @property
    def _place(self) -> str:
        """It stands for the step's id on the phone."""
        return f"{self._state.stage.asks}/{self._round}/{self.work.step}"

    def _head(self) -> list[Block | None]:
        total = MOST_TRICKS if self._is_checkup else len(self.steps)
        name = Text(verbatim(self.pupil.name), "title")
        return [name, progress(self.visit, self.work.step + 1, total)]

    def _runner(self, exercise: Exercise) -> Runner:
        work, is_last = self.work, self.work.step + 1 == len(self.steps)
        missed = work.missed + bool(exercise.attempt.misses)
        return Runner(
            exercise,
            self._head,
            Button(self.visit.words("task.see-result" if is_last else "continue")),
            lambda attempt: self._keep(work.model_copy(update={"attempt": attempt})),
            lambda: self._keep(Work(step=work.step + 1, missed=missed, is_done=is_last)),
        )

    def _keep(self, work: Work) -> None:
        if work != self.work:
            task = self._state.stage.asks
            self.events.append(PupilWorked(member=self.pupil.id, task=task, work=work))

    def draw(self) -> Group:
        if (exercise := self.exercise) is None:
            return self._result()
        if self._is_checkup:
            return stage(self._head(), exercise.draw(), "quick")
        return self._runner(exercise).draw()

    def act(self, action: Action) -> Effects:
        exercise = self.exercise
        if exercise is None:
            return ()
        done, choice = exercise.attempt.done, exercise.first_answer(action)
        if choice and len(exercise.step.choices(done)) > 1:
            self._mark(exercise, choice)
        if self._trick is None:
            return self._runner(exercise).act(action)
        if choice:
            self._judge(self._trick, choice, is_right=choice in exercise.step.solutions(()))
        return ()

    def _mark(self, exercise: Exercise, choice: str) -> None:
        """A set that is set again has the same questions, and a check-up new ones."""
        done, mark = exercise.attempt.done, marked(exercise.step, exercise.attempt.done, choice)
        key = puzzle_key(self.visit, self._state, exercise.step, done)
        if self._is_checkup:  # It weighs all of its answers together, at its end.
            key, mark = self._place, mark.model_copy(update={"beliefs": ()})
        if key not in self._state.marks.get(self.pupil.id, {}):
            answered = PupilAnswered(member=self.pupil.id, question=key, puzzle=key, mark=mark)
            self.events.append(answered)

    def _judge(self, trick: str, choice: str, *, is_right: bool) -> None:
        answer = Judged(trick=trick, picked=None if choice == NOBODY else int(choice))
        checkup = self._checkup_after(judged := (*self.work.judged, answer))
        is_done = checkup.trick is None
        found = tuple(checkup.misconceptions) if is_done else ()
        missed = self.work.missed + (not is_right)
        self._keep(
            Work(step=len(judged), missed=missed, judged=judged, found=found, is_done=is_done)
        )

    def _result(self) -> Group:
        words, work = self.visit.words, self.work
        asked = len(work.judged) or sum(bool(step.choices(())) for step in self.steps)
        banner = score_banner(words, verbatim(self.pupil.name), asked - work.missed, asked)
        findings = (
            group(
                "fields class-finding",
                note("tip", "", tell_claim(words, belief)),
                rule_card(self.visit, BELIEFS[belief].rule, "heading"),
            )
            for belief in work.found
        )
        return group(
            "page finale task-result",
            banner,
            Text(words("live.handed-in"), "lead"),
            findings,
        )


def act(inside: Inside, action: Action) -> Effects:
    effects: Effects = ()

    def decide(room: Room, member: Member) -> list[Event]:
        nonlocal effects
        sitting = Sitting(inside.visit, room, member)
        effects = sitting.act(action) if class_in(room).stage.kind in ("task", "checkup") else ()
        return sitting.events

    inside.act(decide)
    return effects
