"""Taking a learner through an exercise. A page says what is around it, and where it is kept."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import singledispatch

from pore.content.steps import Step
from pore.training.attempts import Attempt
from pore.training.runs import R, Run

from ..kit.actions import Action
from ..kit.aid import fade
from ..kit.blocks import Button, Children, Group
from ..kit.effects import Beat, Effects
from ..kit.stage import Scene, stage
from ..visit import Visit
from .exercise import Exercise, lead_in
from .new_words import with_new_words

_AFTERMATH_MILLISECONDS = 1800


class NextStep(Action):
    solved: str  # It names the step, so that a second tap skips nothing.


@singledispatch
def aftermath(step: Step, exercise: Exercise) -> list[Scene]:
    """Gives what a wrong answer leads to, which is shown before the question returns."""
    return []


def answer_once(visit: Visit, run: Run[R], action: Action, alias: str = "") -> None:
    """Passes on an answer to the question in hand, in a run that gives only one try."""
    if run.step and (choice := Exercise(visit, run.step, alias=alias).first_answer(action)):
        run.answer(choice)


@dataclass(frozen=True)
class Runner:
    exercise: Exercise
    head: Callable[[], Children]
    onward: Button  # It appears once the step is solved. Without a link, it calls `go_on`.
    save: Callable[[Attempt], None]
    go_on: Callable[[], Effects | None]

    def draw(self) -> Group:
        exercise = self.exercise
        scene = with_new_words(exercise, exercise.draw())
        if exercise.is_solved and not exercise.attempt.replay:
            action = None if self.onward.href else NextStep(exercise.name)
            onward = replace(self.onward, action=action, style="primary")
            scene = replace(scene, buttons=(*scene.buttons, onward))
        return self._staged(scene)

    def act(self, action: Action) -> Effects:
        before = self.exercise
        if action == NextStep(before.name) and before.is_solved:
            return [*(self.go_on() or ()), *fade(before.visit)]
        after = replace(before, attempt=before.after(action))
        self.save(after.attempt)
        if after.attempt.misses > before.attempt.misses:
            scenes = aftermath(after.step, after)
            return [Beat(self._staged(scene), _AFTERMATH_MILLISECONDS) for scene in scenes]
        if after.attempt.done == before.attempt.done:
            return ()
        scenes = [draw() for draw in lead_in(after.step, after)]
        return [Beat(self._staged(scene), scene.milliseconds) for scene in scenes]

    def _staged(self, scene: Scene) -> Group:
        style = "playing at-table" if self.exercise.step.is_at_table else "asking"
        return stage(self.head(), scene, style)
