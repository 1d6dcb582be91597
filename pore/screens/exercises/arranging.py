"""Exercises that put cards in order or into groups."""

from collections.abc import Callable
from dataclasses import replace

from pore.content.steps import OrderStep, SortStep
from pore.engine.notation import parse_card

from ..kit.blocks import Text, group
from ..kit.stage import Scene
from .exercise import Exercise, drawing, lead_in


@drawing.register
def _order(step: OrderStep, exercise: Exercise) -> Scene:
    words, attempt, tap = exercise.visit.words, exercise.attempt, exercise.tap
    painter = replace(exercise.painter, badges=False)
    placed = [painter.moving(parse_card(card)) for card in attempt.done]
    slots = (group("slot", Text(str(n + 1), "order")) for n in range(len(placed), len(step.cards)))
    loose = (
        group("slot taken")
        if str(card) in attempt.done
        else group(
            f"place {(mark := exercise.mark_of(str(card)))}",
            group("cards", painter.moving(card), painter.mark(mark)),
            action=tap(str(card)) if tap else None,
        )
        for card in step.cards
    )
    return exercise.scene(
        group(
            "place",
            Text(words("order.strongest-first"), "order"),
            group("cards ranked", placed, slots),
        ),
        None if exercise.is_solved else group("cards loose", loose),
        size=(len(step.cards) * 1.35, 2),
    )


@drawing.register
def _sort(step: SortStep, exercise: Exercise) -> Scene:
    words, attempt, tap = exercise.visit.words, exercise.attempt, exercise.tap
    painter, count = replace(exercise.painter, badges=False), len(attempt.done)
    marks = {attempt.wrong: "missed", exercise.voted: "voted"}
    bins = (
        group(
            f"bin {marks.get(each.id, '')}",
            Text(each.label, "bin-name"),
            painter.mark(marks.get(each.id, "")),
            group(
                "cards fanned",
                (painter.moving(c) for c in step.cards[:count] if step.group_of(c) == each.id),
            ),
            action=tap(each.id) if tap else None,
        )
        for each in exercise.choices
    )
    current = None
    if not exercise.is_solved:
        place = words("sort.place", count=count + 1, total=len(step.cards))
        style = "place" if exercise.plays_down is None else "place unseen"
        current = group(style, Text(place, "order"), painter.moving(step.cards[count]))
    return exercise.scene(current, group("bins", bins), size=(3.2, 1.6), text_height=30)


@lead_in.register
def _before_next_card(step: SortStep, exercise: Exercise) -> list[Callable[[], Scene]]:
    """Shows the last card's answer by itself, since a class would misread it beside the next."""
    is_between = exercise.is_projected and exercise.attempt.done and not exercise.is_solved
    return [replace(exercise, plays_down=0).draw] if is_between else []
