"""What the engine says of the open step, and the step as a pupil will get it."""

from pore.engine.errors import PoreError
from pore.screens.exercises.exercise import Exercise
from pore.screens.kit.blocks import Button, Group, Text, group, note
from pore.screens.kit.stage import stage
from pore.training.attempts import Attempt

from .actions import EditDrop, EditRetry
from .editing import Editing
from .wording import answer_of, is_unfinished, told

_STRAY_KEYS = ("unknown-key", "misspelt-key", "comma-in-braces")


def exercise_of(editing: Editing) -> Exercise | None:
    step = None if editing.index is None else editing.checked[editing.index]
    if step is None or isinstance(step, PoreError):
        return None
    return Exercise(editing.visit, step, editing.desk.attempt.checked(step))


def verdict(editing: Editing, index: int) -> Group:
    words, step = editing.visit.words, editing.checked[index]
    if not isinstance(step, PoreError):
        title, *lines = answer_of(words, step) or [words("edit.ready")]
        return group("feedback edit-verdict", note("right", title, *lines))
    tone, title = ("tip", "unfinished") if is_unfinished(step) else ("wrong", "impossible")
    mend = None
    # An uploaded file can hold what no control reaches.
    if step.keys == ("answer",) or step.code == "strategy.answer":
        mend = Button(words("edit.use-answer"), EditDrop(editing.part_id, str(step.keys[0])))
    elif step.code in _STRAY_KEYS and len(step.keys) == 1:
        mend = Button(words("edit.drop"), EditDrop(editing.part_id, str(step.keys[0])))
    said = note(tone, words(f"edit.{title}"), told(words, step))
    return group("feedback edit-verdict", said, mend)


def preview(editing: Editing) -> Group:
    words, exercise = editing.visit.words, exercise_of(editing)
    heading = Text(words("edit.preview"), "label", "eye")
    if exercise is None:
        return group("edit-preview edit-waiting", heading, Text(words("edit.no-preview"), "small"))
    retry = Button(words("edit.retry"), EditRetry(editing.part_id), style="quiet", icon="undo")
    head = (heading, retry if exercise.attempt != Attempt() else None)
    style = "playing" if exercise.step.is_at_table else ""
    return group("edit-preview", stage(head, exercise.draw(), style))
