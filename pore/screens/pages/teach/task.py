"""/teach?view=task: what a teacher shared, on a pupil's phone. It ends on a result to show."""

from dataclasses import replace
from urllib.parse import urlencode

from pore.content.links import LinkError
from pore.content.steps import DealStep, Step
from pore.engine.errors import PoreError
from pore.training.classroom import TASK_KEY, TaskRun

from ...blocks import Action, Block, Button, Group, Text, group
from ...effects import Beat, Effects
from ...exercise import scene_of
from ...exercise.playing import deal_lead_in
from ...exercise.question import Question
from ...stage import Scene, stage
from ...visit import Page, Visit
from .projector import broken_link, progress
from .subjects import Subject, subject_of

_LONGEST_CAPTION = 70


def _opened(visit: Visit) -> tuple[Subject, TaskRun]:
    subject = subject_of(visit)
    if not subject.steps:
        raise LinkError("A game has nothing to answer.")
    name, run = urlencode(subject.params), visit.store.read(TASK_KEY, TaskRun)
    if run is None or run.subject != name or len(run.first_tries) > len(subject.steps):
        run = TaskRun(subject=name)
    return subject, run


def _question(visit: Visit, subject: Subject, run: TaskRun) -> Question | None:
    step = next(iter(subject.steps[len(run.first_tries) :]), None)
    return Question(visit, step, run.attempt.checked(step)) if step else None


def _draw(visit: Visit) -> Block:
    words = visit.words
    try:
        subject, run = _opened(visit)
    except PoreError as error:
        return broken_link(visit, error, Button(words("nav.learn"), href=visit.link("learn")))
    if (question := _question(visit, subject, run)) is None:
        return _result(visit, subject, run)
    scene = scene_of(question)
    if question.is_solved and not question.attempt.replay:
        is_last = question.exercise is subject.steps[-1]
        label = words("task.see-result" if is_last else "continue")
        go_on = Button(label, ("go-on", question.exercise.id), style="primary")
        scene = replace(scene, buttons=(*scene.buttons, go_on))
    return _staged(question, subject, run, scene)


def _staged(question: Question, subject: Subject, run: TaskRun, scene: Scene) -> Group:
    place = progress(question.visit, len(run.first_tries) + 1, len(subject.steps))
    style = "playing" if isinstance(question.exercise, DealStep) else ""
    return stage([Text(subject.title, "title"), place], scene, style)


def _act(visit: Visit, action: Action) -> Effects:
    try:
        subject, run = _opened(visit)
    except PoreError:
        return ()
    question = _question(visit, subject, run)
    if question is None:
        if action == ("again",):
            visit.store.write(TASK_KEY, TaskRun(subject=run.subject, round=run.round + 1))
        return ()
    step, before = question.exercise, question.attempt
    if action == ("go-on", step.id) and question.is_solved:
        tries = (*run.first_tries, not before.misses)
        visit.store.write(
            TASK_KEY, TaskRun(subject=run.subject, first_tries=tries, round=run.round)
        )
        return ()
    question = replace(question, attempt=question.after(action))
    visit.store.write(TASK_KEY, run.model_copy(update={"attempt": question.attempt}))
    if isinstance(step, DealStep) and question.attempt.done != before.done:
        return [Beat(_staged(question, subject, run, s)) for s in deal_lead_in(question, step)]
    return ()


def _result(visit: Visit, subject: Subject, run: TaskRun) -> Group:
    words = visit.words
    tries = zip(subject.steps, run.first_tries, strict=True)
    asked = [(step, is_right) for step, is_right in tries if step.choices(())]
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
        for number, (step, is_right) in enumerate(asked, 1)
    )
    score = f"{sum(is_right for _, is_right in asked)} / {len(asked)}"
    return group(
        "page finale task-result",
        group(
            "banner task-banner",
            Text(subject.title, "title"),
            Text(score if asked else words("present.finished"), "task-score"),
            Text(words("task.first-try")) if asked else None,
            Text(words("task.round", count=run.round), "house-rule") if run.round > 1 else None,
        ),
        Text(words("task.show"), "lead"),
        group("task-rows", rows),
        group(
            "button-stack",
            Button(words("task.again"), ("again",), icon="replay"),
            Button(words("task.learn"), href=visit.link("learn")),
        ),
    )


def _caption(visit: Visit, step: Step) -> str:
    """The cards that a step was about, or else the start of its question."""
    plays = [play.cards for play in getattr(step, "trick", ())]
    held = getattr(step, "hand", ()) or getattr(step, "cards", ())
    trick = " ".join("+".join(card.symbol for card in cards) for cards in plays)
    if shown := " · ".join(filter(None, (trick, " ".join(card.symbol for card in held)))):
        return shown
    asked = visit.say(step.text) or visit.words(f"ask.{getattr(step, 'ask', 'winner')}")
    text = asked.replace("**", "")
    return text if len(text) <= _LONGEST_CAPTION else text[:_LONGEST_CAPTION].rstrip() + "…"


PAGE = Page(_draw, _act)
