"""/learn?lesson=ID: one lesson, a step at a time."""

from dataclasses import replace

from pore.content.lessons import Lesson
from pore.content.steps import (
    DealStep,
)
from pore.training.course import LessonRun

from ..blocks import Action, Block, Button, Meter, Text, group
from ..cards import Painter
from ..effects import Beat
from ..exercise import scene_of
from ..exercise.playing import deal_lead_in
from ..exercise.question import Question
from ..stage import Scene, stage
from ..visit import Visit


def draw(visit: Visit, lesson: Lesson) -> Block:
    run = LessonRun(visit.store, lesson)
    if (step := run.step) is None:
        return _finished(visit, lesson)
    question = Question(visit, step, run.attempt)
    scene = scene_of(question)
    if question.is_solved and not run.attempt.replay:
        go_on = Button(visit.words("continue"), ("go-on", step.id), style="primary")
        scene = replace(scene, buttons=(*scene.buttons, go_on))
    return _staged(visit, run, scene)


def act(visit: Visit, lesson: Lesson, action: Action) -> list[Beat]:
    run = LessonRun(visit.store, lesson)
    step = run.step
    if action == ("restart",):
        run.restart()
    elif step and action == ("go-on", step.id):
        run.go_on()
    elif step and action == ("go-back", step.id):
        run.go_back()
    elif step:
        before = run.attempt
        run.save(Question(visit, step, before).after(action))
        if isinstance(step, DealStep) and run.attempt.done != before.done:
            scenes = deal_lead_in(Question(visit, step, run.attempt), step)
            return [Beat(_staged(visit, run, scene)) for scene in scenes]
    return []


def _staged(visit: Visit, run: LessonRun, scene: Scene) -> Block:
    words, total, passed = visit.words, len(run.lesson.steps), run.steps_passed
    if passed and run.step:
        back = Button(
            words("learn.previous-step"), ("go-back", run.step.id), style="icon", icon="back"
        )
    else:
        back = Button(
            words("learn.all-lessons"), href=visit.link("learn"), style="icon", icon="back"
        )
    place = words("learn.step", count=passed + 1, total=total)
    head: list[Block] = [
        back,
        Text(visit.say(run.lesson.title), "title"),
        Meter(passed + 1, total, place, "steps"),
    ]
    return stage(head, scene, "playing" if isinstance(run.step, DealStep) else "")


def _finished(visit: Visit, lesson: Lesson) -> Block:
    words, lessons = visit.words, visit.library.lessons
    if later := lessons[lessons.index(lesson) + 1 :]:
        label = words("learn.next-lesson", title=visit.say(later[0].title))
        onward = Button(label, href=visit.link("learn", lesson=later[0].id), style="primary")
    else:
        onward = Button(words("learn.first-game"), href=visit.link("table"), style="primary")
    return group(
        "page finale",
        group("banner", Painter(words).row(lesson.cover, "spread")),
        Text(words("learn.finished"), "title"),
        Text(visit.say(lesson.title), "lead"),
        group(
            "button-stack",
            onward,
            Button(words("learn.again"), ("restart",), icon="replay"),
            Button(words("learn.all-lessons"), href=visit.link("learn")),
        ),
    )
