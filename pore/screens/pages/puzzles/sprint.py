"""/puzzles?mode=sprint: tricks against the clock."""

from dataclasses import replace
from typing import Literal

from pore.engine.notation import parse_cards
from pore.screens.exercises.exercise import Exercise
from pore.screens.exercises.runner import answer_once
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Button, Countdown, Text, note
from pore.screens.kit.due import training_button
from pore.screens.kit.effects import Effects
from pore.screens.kit.finale import finale
from pore.screens.kit.stage import stage
from pore.screens.visit import Page, Visit
from pore.training.attempts import Attempt
from pore.training.practice.sprint import PENALTY_SECONDS, Sprint, SprintRecord


class SprintOrder(Action):
    to: Literal["start", "go-on", "stop"]


def _draw(visit: Visit) -> Block:
    words, sprint = visit.words, Sprint(visit.learner)
    if (run := sprint.run) is None:
        lead = words("sprint.lead", count=PENALTY_SECONDS)
        best = Text(words("sprint.best", count=sprint.best), "label") if sprint.best else None
        start = Button(words("sprint.start"), SprintOrder("start"), style="primary")
        cards = parse_cards("9C AS JH")
        return finale(words, words("mode.sprint.name"), lead, best, start, cards=cards)
    if not sprint.seconds_left or run.step is None:
        return _result(visit, sprint, run.record)
    wrong = run.attempt.wrong
    shown = Attempt(done=run.step.solutions(()), wrong=wrong) if wrong else Attempt()
    exercise = Exercise(visit, run.step, shown, is_tested=True)
    scene = exercise.draw()
    if wrong:
        reason = exercise.question.choice(wrong).reason
        said = note("wrong", words("sprint.penalty", count=PENALTY_SECONDS), reason)
        go_on = Button(words("continue"), SprintOrder("go-on"), style="primary")
        scene = replace(scene, feedback=(said,), buttons=(go_on,))
    head: list[Block] = [
        Text(words("sprint.score", count=run.record.right), "title"),
        Countdown(sprint.seconds_left, SprintOrder("stop")),
        Button(words("sprint.stop"), SprintOrder("stop"), style="quiet"),
    ]
    return stage(head, scene, "asking")


def _result(visit: Visit, sprint: Sprint, record: SprintRecord) -> Block:
    words, is_record = visit.words, record.right > record.best_before
    best = words("sprint.new-best" if is_record else "sprint.best", count=sprint.best)
    return finale(
        words,
        words("sprint.score", count=record.right),
        best if sprint.best else words("sprint.lead", count=PENALTY_SECONDS),
        Button(words("sprint.again"), SprintOrder("start"), style="primary"),
        Button(words("mode.mistakes.go"), href=visit.link("puzzles", mode="mistakes"))
        if record.penalties
        else None,
        training_button(visit),
        earned=() if is_record else None,
    )


def _act(visit: Visit, action: Action) -> Effects:
    sprint = Sprint(visit.learner)
    if action == SprintOrder("start"):
        sprint.start()
    elif action == SprintOrder("stop"):
        sprint.stop()
    elif sprint.seconds_left and (run := sprint.run):
        if action == SprintOrder("go-on"):
            run.go_on()
        else:
            answer_once(visit, run, action)
    return ()


PAGE = Page(_draw, _act, settle=lambda visit: Sprint(visit.learner).keep_on_show())
