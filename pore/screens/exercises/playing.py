"""Exercises in which the learner plays from a hand."""

from dataclasses import replace

from pore.content.steps import AllowedStep, PlayStep
from pore.content.steps.play import TurnStep
from pore.engine.notation import parse_play

from ..kit.blocks import Face, Group, Text, group
from ..kit.cards import GAP, must_select, trick_size, winner_marks
from ..kit.stage import Scene
from .exercise import ANSWERS_HEIGHT, Exercise, drawing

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
