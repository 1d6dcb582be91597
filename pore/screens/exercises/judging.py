"""Exercises about a finished trick or deal: who wins it, and what it is worth."""

from dataclasses import replace

from pore.content.steps import CountStep, ExplainStep, QuizStep, WinnerStep
from pore.content.steps.winner import NOBODY
from pore.engine.rulebook import Rule
from pore.engine.trick import Trick
from pore.language.verdicts import tell_outcome
from pore.training import feedback
from pore.training.miscounts import tell_wrong_count
from pore.training.progress.course import comes_before

from ..kit.blocks import Button, group, note
from ..kit.board import scoreboard
from ..kit.cards import trick_size, winner_marks
from ..kit.stage import Scene
from .question import ANSWERS_HEIGHT, Question


def explain_scene(question: Question, step: ExplainStep) -> Scene:
    if (trick := step.verdict) is None:
        return question.scene(size=(0, 0))
    return question.scene(
        question.painter.trick(trick, winner_marks(trick)),
        size=trick_size(trick),
        said=note("plain", "", feedback.tell_verdict(question.visit.words, trick, step.teaches)),
    )


def winner_scene(question: Question, who_wins: WinnerStep) -> Scene:
    words, trick, wrong = question.visit.words, who_wins.verdict, question.attempt.wrong
    is_open = not question.is_solved
    if question.attempt.replay and (wrong or not is_open):
        return _replay_scene(question, trick, min(question.attempt.replay, len(trick.steps)))
    marks = {int(wrong): "missed"} if wrong and wrong != NOBODY else {}
    said = question.wrong(feedback.tell_wrong_winner(words, who_wins, wrong)) if wrong else None
    is_set = len(trick.plays[0].cards) > 1
    is_crowded = is_set or bool(who_wins.show)
    # The button stays so that the cards keep still, unless the verdict needs its room.
    has_room = is_open or not is_crowded
    is_taught = not comes_before(question.visit.library.lessons, who_wins, Rule.VOID_TRICK)
    offers_nobody = trick.winner is None or (has_room and is_taught)
    # A set takes long to tell card by card, and the replay does that.
    verdict = (
        tell_outcome(words, trick)
        if is_set and who_wins.note
        else feedback.tell_verdict(words, trick, who_wins.teaches)
    )
    return question.scene(
        question.painter.trick(trick, marks, question.answer)
        if is_open
        else question.painter.trick(trick, winner_marks(trick) | marks),
        question.answers({NOBODY: words("answer.nobody")}, "word") if offers_nobody else None,
        size=trick_size(trick),
        text_height=ANSWERS_HEIGHT * offers_nobody,
        said=said if is_open else question.right(verdict),
        button=Button(words("replay.start"), ("replay", "1"), icon="replay")
        if wrong or not is_open
        else None,
    )


def _replay_scene(question: Question, trick: Trick, count: int) -> Scene:
    words, so_far = question.visit.words, trick.upto(count)
    title = words("replay.title", count=count, total=len(trick.steps))
    outcome = f"**{tell_outcome(words, trick)}**" if so_far.is_complete else ""
    scene = question.scene(
        question.painter.trick(so_far, winner_marks(so_far)),
        size=trick_size(trick),
        said=note(
            "plain",
            title,
            feedback.tell_play(words, trick.upto(count - 1), trick.plays[count - 1]),
            outcome,
        ),
    )
    return replace(scene, buttons=question.replay_buttons(count, len(trick.steps)))


def count_scene(question: Question, step: CountStep) -> Scene:
    words, attempt = question.visit.words, question.attempt
    said = question.right(feedback.tell_count(words, step)) if question.is_solved else None
    if attempt.wrong:
        said = question.wrong(tell_wrong_count(words, step, int(attempt.wrong)))
    if step.trick:
        own = zip(step.own_plays, ("who.you", "who.partner"), strict=False)
        subject = question.painter.trick(
            step.verdict,
            winner_marks(step.verdict) if attempt.done else {},
            names={index: words(name) for index, name in own},
        )
    else:
        subject = group("standings", scoreboard(words, step.rules, step.tricks, step.counters))
    return question.scene(
        subject,
        question.answers(
            {number: number.replace("-", "−") for number in step.choices(())}, "number"
        ),
        size=trick_size(step.verdict) if step.trick else (3, 1),
        text_height=ANSWERS_HEIGHT,
        said=said,
    )


def quiz_scene(question: Question, step: QuizStep) -> Scene:
    say, wrong = question.visit.say, question.attempt.wrong
    said = question.right() if question.is_solved else None
    if wrong:
        said = question.wrong(say(step.options[int(wrong)].why))
    labels = {str(index): say(option.text) for index, option in enumerate(step.options)}
    return question.scene(
        question.answers(labels, "sentence"), size=(0, 0), text_height=56 * len(labels), said=said
    )
