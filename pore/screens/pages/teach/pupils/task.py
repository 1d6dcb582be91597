"""/teach?view=task: what a teacher shared, on a pupil's phone. It ends on a result to show."""

from dataclasses import replace
from urllib.parse import urlencode

from pore.classroom.places import TASKS, TaskRun, fingerprint
from pore.content.links import LinkError
from pore.content.steps import DealStep, Step
from pore.engine.errors import PoreError
from pore.screens.exercises import scene_of
from pore.screens.exercises.playing import deal_lead_in
from pore.screens.exercises.question import Question
from pore.screens.kit.blocks import Action, Block, Button, Group, Text, group
from pore.screens.kit.effects import Beat, Effects
from pore.screens.kit.stage import Scene, stage
from pore.screens.visit import Page, Visit
from pore.screens.ways_back import task_link

from ..projector import broken_link, progress
from ..subjects import Subject, remembered_subject, subject_of

_LONGEST_CAPTION = 70


def _opened(visit: Visit) -> tuple[Subject, TaskRun]:
    subject = subject_of(visit)
    if not subject.steps:
        raise LinkError("link.game")
    name = urlencode(subject.params)
    run = TASKS.find(visit.store, fingerprint(name))
    if run is None or len(run.first_tries) > len(subject.steps):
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
    question = _question(visit, subject, run)
    TASKS.keep(visit.store, run.model_copy(update={"is_done": question is None}))
    if question is None:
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
            TASKS.keep(visit.store, TaskRun(subject=run.subject, round=run.round + 1))
        return ()
    step, before = question.exercise, question.attempt
    if action == ("go-on", step.id) and question.is_solved:
        tries = (*run.first_tries, not before.misses)
        TASKS.keep(visit.store, TaskRun(subject=run.subject, first_tries=tries, round=run.round))
        return ()
    question = replace(question, attempt=question.after(action))
    TASKS.keep(visit.store, run.model_copy(update={"attempt": question.attempt}))
    if isinstance(step, DealStep) and question.attempt.done != before.done:
        return [Beat(_staged(question, subject, run, s)) for s in deal_lead_in(question, step)]
    return ()


def _result(visit: Visit, subject: Subject, run: TaskRun) -> Group:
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
        for number, (step, is_right) in enumerate(asked, 1)
    )
    others = [each for each in TASKS.every(visit.store) if each.subject != run.subject]
    earlier = [row for each in others if (row := _other_task(visit, each))]
    return group(
        "page finale task-result",
        group(
            "banner task-banner",
            Text(subject.title, "title"),
            Text(_score(visit, asked), "task-score"),
            Text(words("task.first-try")) if asked else None,
            Text(words("task.round", count=run.round), "house-rule") if run.round > 1 else None,
        ),
        Text(words("task.show"), "lead"),
        group("task-rows", rows),
        group("task-others", Text(words("task.others"), "label"), earlier) if earlier else None,
        group(
            "button-stack",
            Button(words("task.again"), ("again",), icon="replay"),
            Button(words("task.learn"), href=visit.link("learn")),
        ),
    )


def _asked(subject: Subject, run: TaskRun) -> list[tuple[Step, bool]]:
    tries = zip(subject.steps, run.first_tries, strict=False)
    return [(step, is_right) for step, is_right in tries if step.choices(())]


def _score(visit: Visit, asked: list[tuple[Step, bool]]) -> str:
    right = sum(is_right for _, is_right in asked)
    return f"{right} / {len(asked)}" if asked else visit.words("present.finished")


def _other_task(visit: Visit, run: TaskRun) -> Group | None:
    words, subject = visit.words, remembered_subject(visit, run.subject)
    if subject is None:
        return None
    is_done = len(run.first_tries) == len(subject.steps)
    return group(
        "teach-row",
        Text(subject.title, "teach-name"),
        Text(words("task.round", count=run.round), "small") if run.round > 1 else None,
        Text(_score(visit, _asked(subject, run)) if is_done else words("task.unfinished"), "link"),
        href=task_link(visit, run),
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
