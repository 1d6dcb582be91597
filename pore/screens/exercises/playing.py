"""Exercises in which the learner plays from a hand."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pore.content.steps import AllowedStep, DealStep, PlayStep
from pore.content.steps.deal import GO_ON, DealSoFar
from pore.content.steps.play import TurnStep
from pore.engine.notation import parse_play
from pore.play.moments import Moment

from ..kit.blocks import Button, Face, Group, Text, group
from ..kit.board import Board
from ..kit.cards import GAP, must_select, trick_size, winner_marks
from ..kit.commentary import commentary
from ..kit.stage import Scene
from .exercise import ANSWERS_HEIGHT, Exercise, drawing, lead_in

_LIFT = 0.14  # A chosen card rises by this share of its height.


@drawing.register
def _play(step: PlayStep, exercise: Exercise) -> Scene:
    words, attempt = exercise.visit.words, exercise.attempt
    trick = step.so_far.add(parse_play(attempt.done[0])) if attempt.done else step.so_far
    cards = set(step.hand) - {card for play in trick.plays for card in play.cards}
    hand = exercise.painter.hand(
        cards, step.plays, exercise.tap_in_hand, answers_bark=bool(trick.counters)
    )
    across, down = trick_size(trick)
    is_lifted = must_select(step.plays)
    lift = _LIFT if is_lifted else 0
    scene = exercise.scene(
        exercise.trick(trick, winner_marks(trick), _names(exercise, step)),
        group(
            "place proposal" if is_lifted else "place",
            Text(words("table.your-hand"), "order") if cards else None,
            _with_miss(hand.cards, attempt.wrong),
        ),
        size=(max(across, 3 * (1 + GAP)), down + 1 + lift),
    )
    return replace(scene, buttons=(hand.confirm,) if hand.confirm else ())


def _with_miss(hand: Group, wrong: str | None) -> Group:
    """A card that one tap played is ringed. A selection stays lifted by itself."""
    faces = (
        replace(face, style=f"{face.style} missed")
        if isinstance(face, Face) and face.action and face.card == wrong
        else face
        for face in hand.children
    )
    return replace(hand, children=tuple(faces))


@drawing.register
def _allowed(step: AllowedStep, exercise: Exercise) -> Scene:
    words, painter, trick = exercise.visit.words, exercise.painter, step.so_far
    hand = (
        replace(face, style=f"{face.style} chosen") if card in step.play[0].cards else face
        for card, face in zip(step.hand, map(painter.moving, step.hand), strict=True)
    )
    across, down = trick_size(trick) if step.trick else (0, 0)
    caption = words("table.your-hand" if step.trick else "trick.you-lead")
    return exercise.scene(
        exercise.trick(trick, {}, _names(exercise, step)) if step.trick else None,
        group("place proposal", Text(caption, "order"), group("cards", hand)),
        exercise.answers("word"),
        size=(max(across, 3 * (1 + GAP)), down + 1 + _LIFT),
        text_height=ANSWERS_HEIGHT - 20,
    )


def _names(exercise: Exercise, step: TurnStep) -> dict[int, str]:
    words, own = exercise.visit.words, len(step.trick)
    rivals = {(own + away) % 4: words("who.opponent") for away in (1, 3)}
    if step.table == "two-double":
        return dict.fromkeys((own % 2, own % 2 + 2), words("who.you")) | rivals
    team = {(own + 2) % 4: words("who.partner"), **rivals} if step.table == "four" else {}
    return {own: words("who.you"), **team}


@drawing.register
def _deal(step: DealStep, exercise: Exercise) -> Scene:
    deal = step.so_far(exercise.attempt.done)
    scene = _deal_at(exercise, deal, is_waiting=False)
    if exercise.is_solved:
        note = exercise.question.note
        return replace(scene, feedback=(*scene.feedback, Text(note))) if note else scene
    if deal.paused:
        go_on = Button(exercise.choices[0].label, exercise.answer(GO_ON), style="primary")
        return replace(scene, buttons=(go_on,))
    return replace(scene, feedback=(Text(exercise.question.prompt, "prompt"), *exercise.verdict()))


@lead_in.register
def _others_moves(step: DealStep, exercise: Exercise) -> list[Callable[[], Scene]]:
    """Shows the table before each move that the others made after the learner's last answer."""
    done = exercise.attempt.done
    deal, has_played = step.so_far(done), bool(done) and done[-1] != GO_ON
    first = step.so_far(done[:-1]).moves_made + has_played if done else 0

    def before(move: int) -> Scene:
        scene = _deal_at(exercise, DealSoFar(deal.games[: move + 1]), is_waiting=True)
        is_verdict_due = exercise.is_projected and has_played and move == first
        return replace(scene, feedback=()) if is_verdict_due else scene

    return [partial(before, move) for move in range(first, deal.moves_made)]


def _deal_at(exercise: Exercise, deal: DealSoFar, *, is_waiting: bool) -> Scene:
    visit = exercise.visit
    moment = Moment(deal.games[-1], deal.games[-2] if deal.paused else None)
    board = Board(exercise.painter, moment, None if is_waiting else exercise.tap_in_hand)
    drawn, confirm = board.draw()
    said = commentary(visit.words, moment)
    return Scene(board.score(), drawn, (said,), (confirm,) if confirm else ())
