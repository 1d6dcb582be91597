"""/learn?lesson=ID: one lesson, a step at a time."""

from dataclasses import replace
from functools import partial

from pore.content.lessons import Lesson
from pore.content.steps import Step
from pore.family.facts import games
from pore.screens.exercises.exercise import Exercise
from pore.screens.exercises.runner import Runner
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Button, Meter, Text, group
from pore.screens.kit.due import continue_button
from pore.screens.kit.effects import Effects
from pore.screens.kit.finale import finale
from pore.screens.kit.relative_cards import relative_painter
from pore.screens.visit import Visit
from pore.training.progress.course import LessonRun, next_lesson, parts
from pore.training.progress.first_deal import tried_in_first_deal
from pore.training.progress.readiness import LAST_RULES_LESSON, is_ready

from .path import way_so_far


class PreviousStep(Action):
    current: str  # This is the step's id, so that a repeated tap counts once.


class RestartLesson(Action):
    pass


class ToGame(Action):
    is_first: bool = False


def draw(visit: Visit, lesson: Lesson) -> Block:
    run = LessonRun(visit.store, lesson)
    return _runner(visit, run, step).draw() if (step := run.step) else _finished(visit, lesson)


def act(visit: Visit, lesson: Lesson, action: Action) -> Effects:
    run = LessonRun(visit.store, lesson)
    match action:
        case RestartLesson():
            run.restart()
        case ToGame(is_first):
            # The table's code is loaded only now, so that a lesson need not wait for it.
            from pore.screens.kit.to_table import to_first_game, to_game

            return [to_first_game(visit) if is_first else to_game(visit)]
        case PreviousStep(current) if run.step and run.step.id == current:
            run.go_back()
        case _ if run.step:
            return _runner(visit, run, run.step).act(action)
    return []


def _runner(visit: Visit, run: LessonRun, step: Step) -> Runner:
    words, before = visit.words, run.attempt

    def head() -> list[Block | None]:
        passed, total = run.steps_passed, len(run.lesson.steps)
        back = _way_out(visit, run.lesson)
        if step is not run.lesson.steps[0]:
            back = Button(words("learn.previous-step"), PreviousStep(step.id))
        meter = Meter(
            passed + 1, total, words("learn.step", count=passed + 1, total=total), "steps"
        )
        title = Text(visit.say(run.lesson.title), "title")
        return [replace(back, style="icon", icon="back"), title, meter if total > 1 else None]

    save = partial(visit.learner.tried_in_lesson, run)
    if run.lesson is visit.library.first_deal:
        save = partial(tried_in_first_deal, visit.learner, run)
    return Runner(Exercise(visit, step, before), head, Button(words("continue")), save, run.go_on)


def _way_out(visit: Visit, lesson: Lesson) -> Button:
    if lesson.relative is None:
        return Button(visit.words("learn.all-lessons"), href=visit.link("learn"))
    name = games()[lesson.relative].name.in_language(visit.words.language)
    href = visit.link("family", game=lesson.relative)
    return Button(visit.words("learn.about-relative", game=name), href=href)


def _to_first_deal(visit: Visit, lesson: Lesson, game: str) -> Block:
    words, deal = visit.words, visit.link("table", relative=game, length="deal")
    return finale(
        words,
        words("learn.finished"),
        visit.say(lesson.title),
        Button(words("learn.first-deal"), href=deal, style="primary"),
        _way_out(visit, lesson),
        Button(words("learn.again"), RestartLesson(), icon="undo"),
        cards=lesson.cover,
        painter=relative_painter(visit, game),
        earned=(),
    )


def _after_first_deal(visit: Visit, lesson: Lesson) -> Block:
    words = visit.words
    return finale(
        words,
        words("learn.deal-won"),
        words("learn.after-deal"),
        Button(words("learn.real-deal"), ToGame(is_first=True), style="primary"),
        Button(words("learn.to-course"), href=continue_button(visit).href),
        Button(words("learn.deal-again"), RestartLesson(), style="quiet", icon="undo"),
        cards=lesson.cover,
        earned=(),
    )


def _finished(visit: Visit, lesson: Lesson) -> Block:
    if lesson is visit.library.first_deal:
        return _after_first_deal(visit, lesson)
    if lesson.relative:
        return _to_first_deal(visit, lesson, lesson.relative)
    words, lessons = visit.words, visit.library.lessons
    later = lessons[[each.id for each in lessons].index(lesson.id) + 1 :]
    onward = [
        Button(
            words("learn.next-lesson", title=visit.say(each.title)),
            href=visit.link("learn", lesson=each.id),
        )
        for each in later[:1]
    ] or [Button(words("home.play"), ToGame())]
    ends_course = not later and len(lessons) > 1 and next_lesson(visit.store, lessons) is None
    if ends_course:
        onward.append(Button(words("learn.family"), href=visit.link("family")))
    elif lesson is parts(lessons)[0][-1]:  # The opening path is over.
        check_up = Button(words("learn.check-up"), href=visit.link("puzzles", mode="checkup"))
        onward = [Button(words("learn.first-game"), ToGame(is_first=True)), *onward, check_up]
    if (ends_course or lesson.id == LAST_RULES_LESSON) and not is_ready(visit.store):
        label = words("learn.next-lesson", title=words("test.title"))
        instead = [replace(onward[0], label=words("test.skip"))] if later else onward
        onward = [Button(label, href=visit.link("learn", mode="test")), *instead]
    return finale(
        words,
        words("learn.course-finished" if ends_course else "learn.finished"),
        words("learn.after-course") if ends_course else visit.say(lesson.title),
        replace(onward[0], style="primary"),
        onward[1:],
        group(
            "button-row",
            Button(words("learn.again"), RestartLesson(), icon="undo"),
            Button(words("learn.all-lessons"), href=visit.link("learn")),
        ),
        cards=lesson.cover,
        earned=() if ends_course else (_rules_met(visit, lesson), way_so_far(visit, lesson)),
    )


def _rules_met(visit: Visit, lesson: Lesson) -> Block | None:
    rules = dict.fromkeys(rule for step in lesson.steps for rule in step.teaches)
    tags = [Text(visit.words(f"rule.{rule}.title"), "learnt", icon="right") for rule in rules]
    return group("tags", tags) if tags else None
