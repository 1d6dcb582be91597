"""A lesson step or a puzzle as slides: one card at a time, the question, and then the answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from pore.content.steps import Step
from pore.engine.trick import Trick
from pore.screens.exercises.exercise import Exercise, lead_in
from pore.screens.kit.stage import Scene
from pore.screens.visit import Visit
from pore.training.attempts import Attempt

from .polls import Poll
from .room_turns import Turn


@dataclass(frozen=True)
class Slide:
    scene: Callable[[], Scene]  # only the slide on show is ever drawn
    asks: Poll | None = None
    answers: Poll | None = None
    trick: Trick | None = None  # a judged trick, to take to the lab
    reasons: Callable[[], Sequence[str]] = tuple  # for the answer that has just been revealed
    turn: Turn | None = None  # if the room is to move


def step_slides(visit: Visit, step: Step) -> list[Slide]:
    """At each question on a right way through it: what leads in, and then the question."""
    slides: list[Slide] = []
    done: tuple[str, ...] = ()
    answered = None
    while True:
        exercise = Exercise(visit, step, Attempt(done=done), is_projected=True)
        asked = Poll(visit, step, done) if len(step.choices(done)) > 1 else None
        first, *rest = *map(Slide, lead_in(step, exercise)), Slide(exercise.draw, asked)
        slides += [replace(first, answers=answered, reasons=exercise.praise), *rest]
        if exercise.is_solved:
            trick = step.trick_after(done)
            return [
                *slides[:-1],
                replace(slides[-1], trick=trick if trick and trick.steps else None),
            ]
        done, answered = (*done, step.solutions(done)[0]), asked
