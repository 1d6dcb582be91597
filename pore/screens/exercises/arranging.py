"""Exercises that put cards in order or into groups."""

from dataclasses import replace

from pore.content.steps import OrderStep, SortStep
from pore.engine.notation import parse_card
from pore.language.verdicts import tell_duel
from pore.training import feedback

from ..kit.blocks import Text, group, note
from ..kit.cards import Painter
from ..kit.stage import Scene
from .question import Question


def order_scene(question: Question, step: OrderStep) -> Scene:
    words, attempt = question.visit.words, question.attempt
    painter = replace(question.painter, badges=False)
    placed = [painter.moving(parse_card(card)) for card in attempt.done]
    slots = (group("slot", Text(str(n + 1), "order")) for n in range(len(placed), len(step.cards)))
    loose = (
        group("slot taken")
        if str(card) in attempt.done
        else group(
            "place missed" if str(card) == attempt.wrong else "place",
            group(
                "cards", painter.moving(card), painter.mark("missed" * (str(card) == attempt.wrong))
            ),
            action=question.answer(str(card)),
        )
        for card in step.cards
    )
    order = words("order.is", cards=" > ".join(parse_card(card).symbol for card in attempt.done))
    said = question.right("" if step.note else order) if question.is_solved else None
    if attempt.wrong:
        said = question.wrong(tell_duel(words, step.beaten(parse_card(attempt.wrong))))
    return question.scene(
        group(
            "place",
            Text(words("order.strongest-first"), "order"),
            group("cards ranked", placed, slots),
        ),
        None if question.is_solved else group("cards loose", loose),
        size=(len(step.cards) * 1.35, 2),
        said=said,
    )


def sort_scene(question: Question, step: SortStep) -> Scene:
    words, attempt = question.visit.words, question.attempt
    painter, count = Painter(words), len(attempt.done)
    bins = (
        group(
            "bin missed" if name == attempt.wrong else "bin",
            Text(words(f"class.{name}.name"), "bin-name"),
            painter.mark("missed" * (name == attempt.wrong)),
            group(
                "cards fanned",
                (
                    painter.moving(card)
                    for card in step.cards[:count]
                    if step.group_of(card) == name
                ),
            ),
            action=() if question.is_solved else question.answer(name),
        )
        for name in step.into
    )
    said, current = None, None
    if attempt.done:
        reason = feedback.tell_group(words, step, step.cards[count - 1])
        said = question.right(reason) if question.is_solved else note("right", "", reason)
    if not question.is_solved:
        place = words("sort.place", count=count + 1, total=len(step.cards))
        current = group("place", Text(place, "order"), painter.moving(step.cards[count]))
    if attempt.wrong:
        said = question.wrong(
            feedback.tell_wrong_group(words, step, step.cards[count], attempt.wrong)
        )
    return question.scene(current, group("bins", bins), size=(3.2, 1.6), text_height=30, said=said)
