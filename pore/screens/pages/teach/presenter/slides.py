"""A lesson step or a puzzle as slides: one card at a time, the question, and then the answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pore.content.steps import Step
from pore.engine.trick import Trick
from pore.screens.exercises.exercise import Ballot, Exercise, lead_in
from pore.screens.kit.stage import Scene
from pore.screens.visit import Visit
from pore.training.attempts import Attempt

from .polls import Poll
from .room_turns import Turn


@dataclass(frozen=True)
class Slide:
    scene: Callable[[], Scene]  # Only the slide on show is ever drawn.
    asks: Poll | None = None
    answers: Poll | None = None
    trick: Trick | None = None  # This judged trick can be taken to the lab.
    reasons: Callable[[], Sequence[str]] = tuple  # They are for the answer just revealed.
    turn: Turn | None = None  # It is set if the room is to move.
    is_at_table: bool = False  # Its scene is a whole table, with the score in place of a prompt.


def step_slides(visit: Visit, step: Step, ballot: Ballot | None = None) -> list[Slide]:
    """Gives a slide for each question on a right way through the step, after its lead-in."""
    slides: list[Slide] = []
    done: tuple[str, ...] = ()
    answered = None
    while True:
        exercise = Exercise(visit, step, Attempt(done=done), is_projected=True, ballot=ballot)
        asked = Poll(visit, step, done) if len(step.choices(done)) > 1 else None
        slide = partial(Slide, is_at_table=step.is_at_table)
        first, *rest = *map(slide, lead_in(step, exercise)), slide(exercise.draw, asked)
        slides += [replace(first, answers=answered, reasons=exercise.praise), *rest]
        if exercise.is_solved:
            trick = step.trick_after(done)
            return [
                *slides[:-1],
                replace(slides[-1], trick=trick if trick and trick.steps else None),
            ]
        done, answered = (*done, step.solutions(done)[0]), asked
