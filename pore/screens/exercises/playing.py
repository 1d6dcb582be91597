"""Exercises in which the learner plays from a hand."""

from dataclasses import replace

from pore.content.steps import AllowedStep, DealStep, PlayStep
from pore.content.steps.deal import GO_ON, LEARNER, DealSoFar
from pore.content.steps.play import NO, YES, TurnStep
from pore.engine.notation import parse_play
from pore.engine.ranking import CLASS_OF
from pore.play.moments import Moment
from pore.training import feedback

from ..kit.blocks import Block, Button, Face, Group, Text, group
from ..kit.board import Board
from ..kit.cards import GAP, must_select, trick_size, winner_marks
from ..kit.commentary import commentary
from ..kit.stage import Scene
from .question import ANSWERS_HEIGHT, Question

_LIFT = 0.14  # of a chosen card's height


def play_scene(question: Question, step: PlayStep) -> Scene:
    words, attempt, trick = question.visit.words, question.attempt, step.so_far
    cards, said = list(step.hand), None
    if attempt.wrong:
        play = parse_play(attempt.wrong)
        said = question.wrong(feedback.tell_missed_goal(words, step.goal, trick, step.hand, play))
    if attempt.done:
        play = parse_play(attempt.done[0])
        said = question.right(feedback.tell_met_goal(words, step.goal, trick, step.hand, play))
        trick, cards = trick.add(play), [card for card in cards if card not in play.cards]
    plays = () if attempt.done else step.plays
    hand = question.painter.hand(cards, plays, question.answer, answers_bark=bool(trick.counters))
    across, down = trick_size(trick)
    is_lifted = must_select(step.plays)
    return question.scene(
        question.painter.trick(trick, winner_marks(trick), names=_names(question, step)),
        group(
            "place proposal" if is_lifted else "place",
            Text(words("table.your-hand"), "order"),
            _with_miss(hand.cards, attempt.wrong),
        ),
        size=(max(across, 3 * (1 + GAP)), down + 1 + _LIFT * is_lifted),
        said=said,
        button=hand.confirm,
    )


def _with_miss(hand: Group, wrong: str | None) -> Group:
    """A card that one tap played is ringed. A selection stays lifted by itself."""
    faces = (
        replace(face, style=f"{face.style} missed")
        if isinstance(face, Face) and face.action and face.card == wrong
        else face
        for face in hand.children
    )
    return replace(hand, children=tuple(faces))


def allowed_scene(question: Question, step: AllowedStep) -> Scene:
    words, painter, trick = question.visit.words, question.painter, step.so_far
    hand = (
        replace(painter.moving(card), style=f"is-{CLASS_OF[card]} chosen")
        if card in step.play[0].cards
        else painter.moving(card)
        for card in step.hand
    )
    reason = feedback.tell_allowed(words, step)
    # A note that states the point of a failed set saves a long reason.
    is_brief = step.note and step.broken_rule and len(step.play[0].cards) > 1
    brief = words(f"refused.{step.broken_rule}") if is_brief else reason
    said = question.right(brief) if question.is_solved else None
    across, down = trick_size(trick) if step.trick else (0, 0)
    caption = words("table.your-hand" if step.trick else "trick.you-lead")
    return question.scene(
        painter.trick(trick, names=_names(question, step)) if step.trick else None,
        group("place proposal", Text(caption, "order"), group("cards", hand)),
        question.answers({answer: words(f"answer.{answer}") for answer in (YES, NO)}, "word"),
        size=(max(across, 3 * (1 + GAP)), down + 1 + _LIFT),
        text_height=ANSWERS_HEIGHT - 20,
        said=question.wrong(reason) if question.attempt.wrong else said,
    )


def _names(question: Question, step: TurnStep) -> dict[int, str]:
    words, own = question.visit.words, len(step.trick)
    rivals = {(own + away) % 4: words("who.opponent") for away in (1, 3)}
    if step.table == "two-double":
        return dict.fromkeys((own % 2, own % 2 + 2), words("who.you")) | rivals
    team = {(own + 2) % 4: words("who.partner"), **rivals} if step.table == "four" else {}
    return {own: words("who.you"), **team}


def deal_scene(question: Question, step: DealStep) -> Scene:
    words, wrong = question.visit.words, question.attempt.wrong
    deal = step.so_far(question.attempt.done)
    scene = _deal_at(question, step, deal, is_waiting=False)
    if wrong and (goal := step.moves[deal.moves_made].goal):
        game, play = deal.games[-1], parse_play(wrong)
        reason = feedback.tell_missed_goal(words, goal, game.trick, game.hands[LEARNER], play)
        return replace(scene, feedback=(*scene.feedback, question.wrong(reason)))
    if question.is_solved and step.note:
        return replace(scene, feedback=(*scene.feedback, Text(question.visit.say(step.note))))
    if deal.paused and not question.is_solved:
        go_on = Button(words("table.next-trick"), question.answer(GO_ON), style="primary")
        return replace(scene, buttons=(go_on,))
    return scene


def deal_lead_in(question: Question, step: DealStep) -> list[Scene]:
    """The table before each move that the others made after the learner's last answer."""
    done = question.attempt.done
    deal = step.so_far(done)
    first = step.so_far(done[:-1]).moves_made + (done[-1] != GO_ON) if done else 0
    return [
        _deal_at(question, step, DealSoFar(deal.games[: count + 1]), is_waiting=True)
        for count in range(first, deal.moves_made)
    ]


def _deal_at(question: Question, step: DealStep, deal: DealSoFar, *, is_waiting: bool) -> Scene:
    visit = question.visit
    moment = Moment(deal.games[-1], deal.games[-2] if deal.paused else None)
    board = Board(question.painter, moment, None if is_waiting else question.answer)
    drawn, confirm = board.draw()
    said: Block = commentary(visit.words, moment)
    if moment.is_players_turn and (move := step.moves[deal.moves_made]).goal:
        opening = step.text if deal.moves_made < step.start.rules.seats else None
        task = visit.say(move.text or opening) or visit.words(f"ask.{move.goal}")
        said = Text(task, "prompt")
    return Scene(board.score(), drawn, (said,), (confirm,) if confirm else ())
