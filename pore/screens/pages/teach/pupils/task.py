"""/teach?view=task: what a teacher shared, on a pupil's phone. It ends on a result to show."""

from contextlib import suppress
from urllib.parse import urlencode

from pore.classroom.tasks import TASKS, SharedTask, TaskRecord
from pore.content.links import LinkError
from pore.content.steps import Step
from pore.engine.errors import PoreError
from pore.screens.exercises.exercise import Exercise
from pore.screens.exercises.runner import Runner
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Button, Group, Text, group
from pore.screens.kit.effects import Effects
from pore.screens.kit.finale import score_banner
from pore.screens.visit import Page, Visit
from pore.screens.ways_back import task_link
from pore.training.runs import R, Run

from ..projector import broken_link, progress
from ..subjects import Subject, remembered_subject, subject_of

_LONGEST_CAPTION = 70


class TaskAgain(Action):
    pass


def _opened(visit: Visit) -> tuple[Subject, SharedTask]:
    subject = subject_of(visit)
    if not subject.steps:
        raise LinkError("link.game")
    return subject, SharedTask(visit.store, urlencode(subject.params), subject.steps)


def task_runner(
    visit: Visit, run: Run[R], title: str, total: int, alias: str = ""
) -> Runner | None:
    """Takes a pupil through a task of `total` steps. At its end there is no runner."""
    if run.step is None:
        return None
    number = run.record.passed + 1
    return Runner(
        Exercise(visit, run.step, run.attempt, alias=alias),
        lambda: [Text(title, "title"), progress(visit, number, total)],
        Button(visit.words("task.see-result" if number == total else "continue")),
        run.save,
        run.go_on,
    )


def _settle(visit: Visit) -> None:
    """Opening a task makes it the one that other pages lead back to."""
    with suppress(PoreError):  # Drawing says what is wrong with the link.
        _, task = _opened(visit)
        task.run.take_up()


def _draw(visit: Visit) -> Block:
    words = visit.words
    try:
        subject, task = _opened(visit)
    except PoreError as error:
        return broken_link(visit, error, Button(words("nav.learn"), href=visit.link("learn")))
    runner = task_runner(visit, task.run, subject.title, len(subject.steps))
    return runner.draw() if runner else _result(visit, subject, task.run.record)


def _act(visit: Visit, action: Action) -> Effects:
    try:
        subject, task = _opened(visit)
    except PoreError:
        return ()
    if runner := task_runner(visit, task.run, subject.title, len(subject.steps)):
        return runner.act(action)
    if isinstance(action, TaskAgain):
        task.start_again()
    return ()


def _result(visit: Visit, subject: Subject, run: TaskRecord) -> Group:
    words = visit.words
    asked = _asked(subject, run)
    rows = (
        group(
            "task-row first-try" if is_right else "task-row",
            Text(f"{number}.", "task-number"),
            Text(_caption(visit, step), "task-caption"),
            Text(
                words("task.right" if is_right else "task.missed"),
                "task-mark",
                icon="right" if is_right else "wrong",
            ),
        )
        for number, step, is_right in asked
    )
    others = [each for each in TASKS.every(visit.store) if each.subject != run.subject]
    again = Text(words("task.round", count=run.round), "house-rule") if run.round > 1 else None
    earlier = [row for each in others if (row := _other_task(visit, each))]
    return group(
        "page finale task-result",
        score_banner(words, subject.title, sum(right for *_, right in asked), len(asked), again),
        Text(words("task.show"), "lead"),
        group("task-rows", rows),
        group("task-others", Text(words("task.others"), "label"), earlier) if earlier else None,
        group(
            "button-stack",
            Button(words("task.again"), TaskAgain(), icon="replay"),
            Button(words("task.learn"), href=visit.link("learn")),
        ),
    )


def _asked(subject: Subject, run: TaskRecord) -> list[tuple[int, Step, bool]]:
    """Gives each step that asks something, with its slide's number and if it was right at once."""
    tries = enumerate(zip(subject.steps, run.first_tries, strict=False), start=1)
    return [(number, step, is_right) for number, (step, is_right) in tries if step.choices(())]


def _score(visit: Visit, asked: list[tuple[int, Step, bool]]) -> str:
    right = sum(is_right for *_, is_right in asked)
    return f"{right} / {len(asked)}" if asked else visit.words("present.finished")


def _other_task(visit: Visit, run: TaskRecord) -> Group | None:
    words, subject = visit.words, remembered_subject(visit, run.subject)
    if subject is None:
        return None
    is_done = run.passed == len(subject.steps)
    return group(
        "teach-row",
        Text(subject.title, "teach-name"),
        Text(words("task.round", count=run.round), "small") if run.round > 1 else None,
        Text(_score(visit, _asked(subject, run)) if is_done else words("task.unfinished"), "link"),
        href=task_link(visit, run),
    )


def _caption(visit: Visit, step: Step) -> str:
    """Gives the cards that a step was about, or else the start of its question."""
    places = () if step.is_at_table else step.places(visit.words, ())
    plays = ("+".join(c.symbol for c in each.cards) for each in places if not each.is_hand)
    held = (card.symbol for each in places if each.is_hand for card in each.cards)
    if shown := " · ".join(filter(None, (" ".join(plays).strip(), " ".join(held)))):
        return shown
    text = (visit.say(step.text) or step.prompt(visit.words, ())).replace("**", "")
    return text if len(text) <= _LONGEST_CAPTION else text[:_LONGEST_CAPTION].rstrip() + "…"


PAGE = Page(_draw, _act, settle=_settle)
