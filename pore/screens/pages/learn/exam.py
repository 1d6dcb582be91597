"""/learn?mode=test: the test on an ordinary pack that ends the rules."""

from pore.content.links import address_params
from pore.screens.exercises.exercise import Exercise
from pore.screens.exercises.runner import answer_once
from pore.screens.kit.actions import Action
from pore.screens.kit.aid import aided_painter, fade
from pore.screens.kit.blocks import Block, Button, Group, Text, group
from pore.screens.kit.due import continue_button, training_button
from pore.screens.kit.effects import Effects
from pore.screens.kit.finale import finale
from pore.screens.kit.stage import quick_stage
from pore.screens.visit import Page, Visit
from pore.training.practice.exam import PASS_MARK, QUESTIONS, Exam, is_passed, missed_by_topic
from pore.training.progress.course import has_finished_any
from pore.training.progress.readiness import is_ready
from pore.training.runs import Asked, RunRecord


class StartTest(Action):
    pass


def _draw(visit: Visit) -> Block:
    words, run = visit.words, Exam(visit.learner).run
    if run.step is None:
        return _result(visit, run.record) if run.record.asked else _invitation(visit)
    number = run.record.passed + 1
    place = words("test.place", count=number, total=QUESTIONS)
    scene = Exercise(visit, run.step, is_tested=True, aid="ordinary").draw()
    return quick_stage(words("test.title"), place, number, QUESTIONS, scene)


def _invitation(visit: Visit) -> Block:
    words = visit.words
    return finale(
        words,
        words("test.ready" if is_ready(visit.store) else "test.title"),
        words("test.lead", count=PASS_MARK, total=QUESTIONS),
        Button(words("test.start"), StartTest(), style="primary"),
        Button(words("learn.all-lessons"), href=visit.link("learn")),
        painter=aided_painter(visit, "ordinary"),
    )


def _result(visit: Visit, record: RunRecord) -> Block:
    words, has_passed = visit.words, is_passed(record)
    lead = words("test.score", count=record.right, total=QUESTIONS)
    if not has_passed:
        lead += " " + words("test.needed", count=PASS_MARK)
    again = Button(words("test.again"), StartTest(), style="plain" if has_passed else "primary")
    return finale(
        words,
        words("test.ready" if has_passed else "test.not-yet"),
        lead,
        _onward(visit) if has_passed else None,
        again,
        Text(words("test.revise"), "heading") if record.missed else None,
        (_to_revise(visit, topic, asked) for topic, asked in missed_by_topic(record)),
        training_button(visit),
        painter=aided_painter(visit, "ordinary"),
        earned=() if has_passed else None,
    )


def _onward(visit: Visit) -> Button:
    """Whoever passes without the lessons is not told to start learning."""
    if has_finished_any(visit.store, visit.library.lessons):
        return continue_button(visit)
    return Button(visit.words("home.play"), href=visit.link("table"), style="primary")


def _to_revise(visit: Visit, topic: str, asked: Asked) -> Group:
    """Shows the rule that the answer overlooked, with the lesson that teaches it."""
    words, puzzle, answer = visit.words, asked.kept.puzzle(visit.library), asked.answer or ""
    rule = (answer in puzzle.choices(()) and puzzle.rule_against((), answer)) or asked.rule
    lessons = (
        Button(
            words("test.lesson", title=visit.say(lesson.title)),
            href=visit.link("learn", lesson=lesson.id),
            style="quiet",
        )
        for lesson in visit.library.lessons
        if any(rule in step.teaches for step in lesson.steps)
    )
    again = visit.link("puzzles", **address_params(puzzle))
    return group(
        "rule",
        Text(words(f"test.topic.{topic}"), "small"),
        Text(words(f"rule.{rule}.title"), "tile-title"),
        Text(words(f"rule.{rule}.text")),
        group(
            "revise", next(lessons, None), Button(words("test.see-question"), None, again, "quiet")
        ),
    )


def _act(visit: Visit, action: Action) -> Effects:
    exam = Exam(visit.learner)
    if exam.run.step:
        answer_once(visit, exam.run, action)
        return fade(visit) if exam.run.step is None else ()
    if action == StartTest():
        exam.start()
    return ()


PAGE = Page(_draw, _act)
