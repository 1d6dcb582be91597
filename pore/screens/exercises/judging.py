"""Exercises about a finished trick or deal: who wins it, and what it is worth."""

from dataclasses import replace
from math import sqrt

from pore.content import feedback
from pore.content.steps import CountStep, ExplainStep, WinnerStep
from pore.content.steps.winner import NOBODY
from pore.language.verdicts import tell_outcome

from ..kit.blocks import Text, group, note
from ..kit.board import scoreboard
from ..kit.cards import felt, trick_size, winner_marks
from ..kit.stage import Scene
from .exercise import ANSWERS_HEIGHT, Exercise, drawing


def _words_alone(text: str) -> Scene:
    """The words take the cards' place on the felt, as large as their length allows."""
    words = group("words-alone", Text(text, "prompt"), fit=round(1.1 / sqrt(len(text) + 1), 3))
    return Scene(None, felt(words, across=1, down=0, text_height=60 + len(text) * 2 // 3))


@drawing.register
def _explain(step: ExplainStep, exercise: Exercise) -> Scene:
    if not (step.trick or step.show):
        return _words_alone(exercise.question.prompt)
    if (trick := step.verdict) is None:
        return exercise.scene(size=(0, 0))
    scene = exercise.scene(exercise.trick(trick, winner_marks(trick)), size=trick_size(trick))
    said = note("plain", "", feedback.tell_verdict(exercise.visit.words, trick, step.teaches))
    return replace(scene, feedback=(said,)) if exercise.plays_down is None else scene


@drawing.register
def _winner(step: WinnerStep, exercise: Exercise) -> Scene:
    words, trick, wrong = exercise.visit.words, step.verdict, exercise.attempt.wrong
    if count := exercise.plays_replayed:
        so_far = trick.upto(count)
        drawn = exercise.painter.trick(so_far, winner_marks(so_far))
        told = feedback.tell_play(words, trick.upto(count - 1), trick.plays[count - 1])
        scene = exercise.scene(drawn, size=trick_size(trick))
        return exercise.replaying(scene, told, tell_outcome(words, trick))
    marks = winner_marks(trick) if exercise.is_solved else {}
    marks |= {int(wrong): "missed"} if wrong and wrong != NOBODY else {}
    answers = exercise.answers("word")
    # The button stays so that the cards keep still, unless the verdict needs its room.
    is_crowded = exercise.is_solved and (len(trick.plays[0].cards) > 1 or bool(step.show))
    offers_nobody = bool(answers.children) and (trick.winner is None or not is_crowded)
    scene = exercise.scene(
        exercise.trick(trick, marks),
        answers if offers_nobody else None,
        size=trick_size(trick),
        text_height=ANSWERS_HEIGHT if offers_nobody else 0,
    )
    if exercise.is_projected and not step.text:  # A room is not told to tap.
        return replace(scene, task=Text(words("present.ask-winner"), "prompt"))
    return replace(scene, buttons=exercise.replay_button())


@drawing.register
def _count(step: CountStep, exercise: Exercise) -> Scene:
    words = exercise.visit.words
    if step.trick:
        marks = winner_marks(step.verdict) if exercise.is_solved else {}
        subject = exercise.trick(step.verdict, marks, step.names(words))
    else:
        subject = group("standings", scoreboard(words, step.rules, step.tricks, step.counters))
    size = trick_size(step.verdict) if step.trick else (3, 1)
    return exercise.scene(
        subject, exercise.answers("number"), size=size, text_height=ANSWERS_HEIGHT
    )
