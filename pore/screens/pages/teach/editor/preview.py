"""What the engine says of the open step, and the step as a pupil will get it."""

from pore.engine.errors import PoreError
from pore.screens.exercises.exercise import Exercise
from pore.screens.kit.blocks import Button, Group, Text, group, note
from pore.screens.kit.stage import stage
from pore.training.attempts import Attempt

from .actions import EditDrop, EditRetry
from .bench import Bench
from .wording import answer_of, is_unfinished, told

_STRAY_KEYS = ("unknown-key", "misspelt-key", "comma-in-braces")


def exercise_of(bench: Bench) -> Exercise | None:
    step = None if bench.index is None else bench.checked[bench.index]
    if step is None or isinstance(step, PoreError):
        return None
    return Exercise(bench.visit, step, bench.desk.attempt.checked(step))


def verdict(bench: Bench, index: int) -> Group:
    words, step = bench.visit.words, bench.checked[index]
    if not isinstance(step, PoreError):
        title, *lines = answer_of(words, step) or [words("edit.ready")]
        return group("feedback edit-verdict", note("right", title, *lines))
    tone, title = ("tip", "unfinished") if is_unfinished(step) else ("wrong", "impossible")
    mend = None
    # An uploaded file can hold what no control reaches.
    if step.keys == ("answer",) or step.code == "strategy.answer":
        mend = Button(words("edit.use-answer"), EditDrop(bench.part_id, str(step.keys[0])))
    elif step.code in _STRAY_KEYS and len(step.keys) == 1:
        mend = Button(words("edit.drop"), EditDrop(bench.part_id, str(step.keys[0])))
    said = note(tone, words(f"edit.{title}"), told(words, step))
    return group("feedback edit-verdict", said, mend)


def preview(bench: Bench) -> Group:
    words, exercise = bench.visit.words, exercise_of(bench)
    heading = Text(words("edit.preview"), "label", "eye")
    if exercise is None:
        return group("edit-preview edit-waiting", heading, Text(words("edit.no-preview"), "small"))
    retry = Button(words("edit.retry"), EditRetry(bench.part_id), style="quiet", icon="undo")
    head = (heading, retry if exercise.attempt != Attempt() else None)
    return group(
        "edit-preview", stage(head, exercise.draw(), "playing" * exercise.step.is_at_table)
    )
