"""A lesson's scripted deal, played on the table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pore.content.steps import DealStep
from pore.content.steps.deal import GO_ON, DealSoFar
from pore.play.moments import Moment

from ..kit.actions import SkipBeat
from ..kit.blocks import Block, Button, Text, note
from ..kit.board import Board
from ..kit.commentary import commentary, headline_only
from ..kit.stage import Scene
from .exercise import Exercise, drawing, lead_in
from .runner import aftermath

_READING_MILLISECONDS = 2600


@drawing.register
def _deal(step: DealStep, exercise: Exercise) -> Scene:
    deal = step.so_far(exercise.attempt.done)
    scene = _deal_at(step, exercise, deal, is_waiting=False)
    if exercise.is_solved:
        closing = exercise.question.note
        return replace(scene, feedback=(*scene.feedback, Text(closing))) if closing else scene
    if deal.paused:
        go_on = Button(exercise.choices[0].label, exercise.answer(GO_ON), style="primary")
        return replace(scene, buttons=(go_on,))
    prompt = Text(exercise.question.prompt, "prompt")
    if not step.flows:
        return replace(scene, feedback=(prompt, *exercise.verdict()))
    # The last trick's sentence stays, so that nobody has to read it against the clock.
    said = _taken_back(exercise) or _surprise(step, exercise, deal)
    return replace(scene, feedback=(*said, prompt))


def _surprise(step: DealStep, exercise: Exercise, deal: DealSoFar) -> tuple[Block, ...]:
    told = step.tell_last_trick(exercise.visit.words, deal)
    return (Text(told, "surprise"),) if told else ()


def _taken_back(exercise: Exercise) -> tuple[Block, ...]:
    if not (wrong := exercise.attempt.wrong):
        return ()
    reason = exercise.question.choice(wrong).reason
    return (note("tip", "", f"**{exercise.visit.words('answer.taken-back')}** {reason}"),)


@aftermath.register
def _wrong_card(step: DealStep, exercise: Exercise) -> list[Scene]:
    """Shows the wrong card on the table, from where it glides back into the hand."""
    if not (step.flows and (wrong := exercise.attempt.wrong)):
        return []
    deal = step.so_far(exercise.attempt.done)
    scene = _deal_at(step, exercise, deal.then(wrong), is_waiting=True)
    return [replace(scene, feedback=_taken_back(exercise))]


@lead_in.register
def _others_moves(step: DealStep, exercise: Exercise) -> list[Callable[[], Scene]]:
    """Shows what happened after the learner's last answer, one move or finished trick at a time."""
    done = exercise.attempt.done
    deal, has_played = step.so_far(done), bool(done) and done[-1] != GO_ON
    first = step.so_far(done[:-1]).moves_made + has_played if done else 0

    def before(move: int) -> Scene:
        scene = _deal_at(step, exercise, DealSoFar(deal.games[: move + 1]), is_waiting=True)
        is_verdict_due = exercise.is_projected and has_played and move == first
        return replace(scene, feedback=()) if is_verdict_due else scene

    def finished(move: int) -> Scene:
        ended = DealSoFar(deal.games[: move + 1], paused=True)
        scene = _deal_at(step, exercise, ended, is_waiting=True)
        hurry = Button(exercise.visit.words("table.next-trick"), SkipBeat(), style="primary onward")
        return replace(scene, buttons=(hurry,), milliseconds=_READING_MILLISECONDS)

    scenes: list[Callable[[], Scene]] = []
    for move in range(first, deal.moves_made + 1):
        if step.flows and 0 < move < len(step.moves) and not deal.games[move].trick.steps:
            scenes.append(partial(finished, move))
        if move < deal.moves_made:
            scenes.append(partial(before, move))
    return scenes


def _deal_at(step: DealStep, exercise: Exercise, deal: DealSoFar, *, is_waiting: bool) -> Scene:
    words = exercise.visit.words
    moment = Moment(deal.games[-1], deal.games[-2] if deal.paused else None)
    # Without badges, a hand sorted by strength would give the answer away instead.
    painter = exercise.painter if step.badges else replace(exercise.painter, by_strength=False)
    board = Board(painter, moment, None if is_waiting else exercise.tap_in_hand)
    drawn, confirm = board.draw()
    said: tuple[Block, ...]
    if deal.paused:
        said = _surprise(step, exercise, deal) or (commentary(words, moment),)
    else:
        said = (headline_only(words, moment) if step.flows else commentary(words, moment),)
    return Scene(board.score(), drawn, said, (confirm,) if confirm else ())
