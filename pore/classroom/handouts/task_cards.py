"""A task's trick, hand or scores, drawn from left to right in the room that there is."""

from collections.abc import Sequence
from dataclasses import dataclass

from pore.content.question import Place

from .cards import TALL, draw_row, row_width
from .paper import BLACK, GREY, WASH, WHITE, PdfPages, Type
from .tasks import Task

TICK_BOX = 3.4
_INDENT, _LINE_GAP = TICK_BOX + 2, 1.6


@dataclass(frozen=True)
class Scale:
    card: float  # a card's width
    label: Type
    gap: float
    is_key: bool = False  # the right choice is marked, and there is nothing to tick

    def height(self, places: Sequence[Place]) -> float:
        if not places:
            return 0
        barks = self.is_key and any(place.barks for place in places)
        return self.card * TALL + 1.2 + self.label.line * (1 + barks)


def draw_option(paper: PdfPages, label: str, x: float, y: float, kind: Type) -> float:
    """Draws a box to tick, and returns where its label ends."""
    paper.frame(x, y + (kind.line - TICK_BOX) / 2, TICK_BOX, TICK_BOX, radius=0.4)
    width = paper.width_of(label, kind)
    paper.write(label, x + TICK_BOX + 1.3, y, width, kind)
    return x + TICK_BOX + 1.3 + width


def sentences_height(paper: PdfPages, labels: Sequence[str], width: float, kind: Type) -> float:
    return sum(paper.height_of(label, width - _INDENT, kind) + _LINE_GAP for label in labels)


def draw_sentences(
    paper: PdfPages, labels: Sequence[str], x: float, y: float, width: float, kind: Type
) -> None:
    """Draws options that may run over several lines, each with a box to tick."""
    for label in labels:
        draw_option(paper, "", x, y, kind)
        y = paper.write(label, x + _INDENT, y, width - _INDENT, kind) + _LINE_GAP


def draw_places(paper: PdfPages, task: Task, x: float, y: float, room: float, scale: Scale) -> None:
    places = task.places
    card, step, widths = _fitted(paper, places, room, scale)
    for place, width in zip(places, widths, strict=True):
        below = y + scale.card * TALL + 1.2
        if place.is_hand and len(places) > 1:
            paper.rule(x - scale.gap / 2, y, 0, scale.height(places), BLACK)
        if place.cards:
            cards = row_width(len(place.cards), card, step)
            left, top = x + (width - cards) / 2, below - 1.2 - card * TALL
            if place.choice in task.right and scale.is_key:
                paper.frame(
                    left - 0.8, top - 0.8, cards + 1.6, card * TALL + 1.6, pen=0.6, radius=1.3
                )
            draw_row(paper, place.cards, left, top, card, step=step, is_pore=place.is_pore)
        else:
            _draw_score(paper, place.lines, x, y, width, scale)
        if place.choice and not scale.is_key:
            left = x + (width - _label_width(paper, place, scale)) / 2
            draw_option(paper, place.label, left, below + 0.3, scale.label)
        else:
            paper.write(place.label, x, below, width, scale.label._replace(ink=GREY), "centre")
        if place.barks:
            top = below + scale.label.line + 0.2 if scale.is_key else below - 1.2 - card * 0.6
            _draw_bark(paper, x + width / 2, top, scale.label._replace(bold=True, ink=WHITE))
        x += width + scale.gap


def _draw_bark(paper: PdfPages, middle: float, y: float, kind: Type) -> None:
    bark = paper.words("table.barks")
    width = paper.width_of(bark, kind) + 2.4
    paper.frame(middle - width / 2, y, width, kind.line + 0.3, pen=0, fill=BLACK, radius=1.2)
    paper.write(bark, middle - width / 2, y + 0.1, width, kind, "centre")


def _draw_score(
    paper: PdfPages, lines: Sequence[str], x: float, y: float, width: float, scale: Scale
) -> None:
    height, kind = scale.card * TALL, _score_type(scale)
    paper.frame(x, y, width, height, fill=WASH + 8, radius=1.4)
    y += (height - kind.line * len(lines)) / 2
    for line in lines:
        y = paper.write(line, x, y, width, kind, "centre")


def _score_type(scale: Scale) -> Type:
    return Type(7.4) if scale.is_key else Type(10.8, bold=True)


def _label_width(paper: PdfPages, place: Place, scale: Scale) -> float:
    box = TICK_BOX + 1.3 if place.choice and not scale.is_key else 0
    return paper.width_of(place.label, scale.label) + box


def _fitted(
    paper: PdfPages, places: Sequence[Place], room: float, scale: Scale
) -> tuple[float, float | None, list[float]]:
    """Gives a card's width, the step within a set, and each place's width.

    Sets are fanned and cards shrunk until they fit the `room`.
    """

    def width(place: Place, card: float, step: float | None) -> float:
        bark = paper.words("table.barks") if place.barks else ""
        return max(
            row_width(len(place.cards), card, step) if place.cards else 0,
            _label_width(paper, place, scale),
            paper.width_of(bark, scale.label._replace(bold=True)) + 2.4,
            *(paper.width_of(line, _score_type(scale)) + 4 for line in place.lines),
        )

    tries: list[tuple[float, float | None]] = [(scale.card, None)]
    if scale.is_key:
        tries += [(scale.card * share, None) for share in (0.85, 0.7, 0.6)]
    else:
        tries += [(scale.card, scale.card * share) for share in (0.8, 0.6, 0.5, 0.4)]
        tries.append((13, 4.9))
    for card, step in tries:
        widths = [width(place, card, step) for place in places]
        if sum(widths) + scale.gap * (len(places) - 1) <= room:
            break
    return card, step, widths
