"""/learn?lesson=ID: one lesson, a step at a time."""

from dataclasses import replace

from pore.content.lessons import Lesson
from pore.content.steps import DealStep
from pore.screens.exercises import scene_of
from pore.screens.exercises.playing import deal_lead_in
from pore.screens.exercises.question import Question
from pore.screens.kit.blocks import Action, Block, Button, Meter, Text, group
from pore.screens.kit.effects import Beat, Effects
from pore.screens.kit.finale import finale
from pore.screens.kit.stage import Scene, stage
from pore.screens.visit import Visit
from pore.training.progress.course import LessonRun, next_lesson, parts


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


def act(visit: Visit, lesson: Lesson, action: Action) -> Effects:
    run = LessonRun(visit.store, lesson)
    step = run.step
    if action == ("restart",):
        run.restart()
    elif action in (("first-game",), ("game",)):
        from ..table.from_lesson import (  # A lesson opens sooner without them.
            to_first_game,
            to_game,
        )

        return [to_game(visit) if action == ("game",) else to_first_game(visit)]
    elif step and action == ("go-on", step.id):
        run.go_on()
    elif step and action == ("go-back", step.id):
        run.go_back()
    elif step:
        before = run.attempt
        run.save(Question(visit, step, before).after(action))
        if choice := run.attempt.first_answer_since(before):
            visit.learner.answered_step(step, before.done, choice)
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
    later = lessons[[each.id for each in lessons].index(lesson.id) + 1 :]
    onward = [
        Button(
            words("learn.next-lesson", title=visit.say(each.title)),
            href=visit.link("learn", lesson=each.id),
        )
        for each in later[:1]
    ] or [Button(words("home.play"), ("game",))]
    check_up = Button(words("learn.check-up"), href=visit.link("puzzles", mode="checkup"))
    ends_course = not later and len(lessons) > 1 and next_lesson(visit.store, lessons) is None
    if ends_course:
        onward += [check_up, Button(words("learn.family"), href=visit.link("family"))]
    elif lesson is parts(lessons)[0][-1]:  # The opening path is over.
        onward = [Button(words("learn.first-game"), ("first-game",)), *onward, check_up]
    return finale(
        words,
        words("learn.course-finished" if ends_course else "learn.finished"),
        words("learn.after-course") if ends_course else visit.say(lesson.title),
        replace(onward[0], style="primary"),
        onward[1:],
        group(
            "button-row",
            Button(words("learn.again"), ("restart",), icon="replay"),
            Button(words("learn.all-lessons"), href=visit.link("learn")),
        ),
        cards=lesson.cover,
    )
