"""A pupil's way through what a teacher shared by a link."""

from pydantic import Field

from pore.storage.store import TAB
from pore.training.attempts import Attempt

from .by_subject import BySubject, OfSubject


class TaskRun(OfSubject):
    """A pupil's way through what the teacher shared."""

    first_tries: tuple[bool, ...] = ()  # for each step that is done: was it right at once?
    attempt: Attempt = Attempt()
    round: int = Field(1, ge=1)
    is_done: bool = False


TASKS = BySubject(TAB + "task", TaskRun)
