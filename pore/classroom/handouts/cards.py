"""Cards for a black-and-white printer. Red suits are hollow, so that no suit needs its colour."""

import re
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from fpdf.drawing import GraphicsContext
from fpdf.drawing_primitives import Transform
from fpdf.svg import SVGObject

from pore.engine.cards import Card
from pore.engine.ranking import TRUMPS
from pore.language.words import words_in

from .paper import POINT, WHITE, PdfPages, Type

TALL = 1.4  # a card's height, in widths
_SMALLEST_PICTURED = 12.5
_GAP = 0.08
_GREYS = ((60, "#000"), (120, "#999"), (175, "#ddd"), (256, "#fff"))  # by lightness


def draw_card(
    paper: PdfPages,
    card: Card,
    x: float,
    y: float,
    width: float,
    *,
    dashed: bool = False,
    is_pore: bool = True,
) -> None:
    def sign(text: str, across: float, baseline: float, size: float, ink: int = 0) -> None:
        kind = Type(size * width / POINT, bold=text != card.suit.symbol, ink=ink)
        left = x + across * width - paper.width_of(text, kind) / 2
        paper.stamp(text, left, y + baseline * width, kind)

    index, suit = paper.edition.index(card.rank), card.suit.symbol
    paper.frame(x, y, width, width * TALL, fill=WHITE, radius=width * 0.09, dashed=dashed)
    lift = 0.06 if index == "Q" else 0  # for its tail
    if width < _SMALLEST_PICTURED:
        sign(index, 0.5, 0.61 - lift, 0.64 - lift)
        sign(suit, 0.5, 1.24, 0.72)
        return
    if card in TRUMPS and is_pore:
        _draw_figure(paper, card, x, y, width)
        paper.frame(x + 0.2, y + 1.08 * width, width - 0.4, 0.25 * width, pen=0, fill=WHITE)
        paper.rule(x, y + 1.08 * width, width, ink=0)
        sign(words_in("fi").name(card), 0.5, 1.3, 0.175)
    else:
        sign(suit, 0.62, 1.2, 0.78)
    sign(index, 0.19, 0.34 - lift / 2, 0.38 - lift / 2 if len(index) == 1 else 0.3)
    sign(suit, 0.19, 0.68, 0.36)


def row_width(count: int, width: float, step: float | None = None) -> float:
    return width + (count - 1) * (step or width * (1 + _GAP))


def draw_row(
    paper: PdfPages,
    cards: Sequence[Card],
    x: float,
    y: float,
    width: float,
    *,
    step: float | None = None,
    dashed: Sequence[Card] = (),
    is_pore: bool = True,
) -> float:
    """Returns where the row ends. A `step` below `width` fans the cards."""
    for place, card in enumerate(cards):
        left = x + row_width(place + 1, width, step) - width
        draw_card(paper, card, left, y, width, dashed=card in dashed, is_pore=is_pore)
    return x + row_width(len(cards), width, step)


def _draw_figure(paper: PdfPages, card: Card, x: float, y: float, width: float) -> None:
    placed = GraphicsContext()
    placed.transform = Transform.scaling(width / 112).translate(x + width * 0.1, y + width * 0.1)
    placed.add_item(_figure(card), False)
    with paper.pdf.rect_clip(x, y, width - 0.15, width * 1.08):
        paper.pdf.draw_path(placed, copy=False)


@cache
def _figure(card: Card) -> GraphicsContext:
    """Gives the screen's picture as a line drawing."""
    art = (files("pore.web") / "art.svg").read_text(encoding="utf-8")
    art = art[: art.index("<pattern")].replace("currentColor", "#888")
    art = re.sub(r'(fill|stroke)="#(\w+)"', _in_grey, art)
    svg = f'{art}</defs><g fill="#000"><use href="#figure-{card}"/></g></svg>'
    return SVGObject(svg).base_group


def _in_grey(paint: re.Match[str]) -> str:
    red, green, blue = bytes.fromhex(paint[2] if len(paint[2]) == 6 else paint[2] * 2)
    light = 0.3 * red + 0.6 * green + 0.1 * blue
    if paint[1] == "stroke":
        return f'stroke="{"#fff" if light > 240 else "#000"}"'
    return f'fill="{next(grey for below, grey in _GREYS if light < below)}"'
