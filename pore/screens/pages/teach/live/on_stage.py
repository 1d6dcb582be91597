"""What the teacher has put on the stage, as a pupil's phone finds it."""

from pore.content.set_links import from_text
from pore.content.steps import Step
from pore.rooms.codes import hashed
from pore.rooms.live_class.state import LiveClass
from pore.screens.visit import Visit

from ..subjects import Subject, of_content, remembered_subject
from .leading import own_question


def subject_on_stage(visit: Visit, state: LiveClass, homework: str = "") -> Subject | None:
    """Gives None if this copy of the app does not have it."""
    task = state.task(homework)
    if task.content:
        return of_content(visit, from_text(state.contents[task.content]), {})
    return remembered_subject(visit, task.address)


def puzzle_key(
    visit: Visit, state: LiveClass, step: Step, done: tuple[str, ...], homework: str = ""
) -> str:
    """Gives a question's key in the results, so that nobody gets a second first answer to it."""
    if content := state.task(homework).content:
        own = from_text(state.contents[content])
        return hashed(type(own).__name__, own.id, own_question(visit, step, done))
    subject = subject_on_stage(visit, state, homework)
    return hashed("", repr(subject and subject.params), step.id, str(len(done)))
