"""The classes of cards as labelled rows."""

from itertools import groupby

from pore.engine.duels import why_powerless
from pore.engine.ranking import CLASSES, SUIT_ORDER, WORTHLESS, CardClass

from .cards import TALL, draw_row
from .paper import PdfPages, Type

_WORTHLESS_BY_RULING = [card for card in WORTHLESS if why_powerless(card).is_ruling]


def draw_class(
    paper: PdfPages,
    card_class: CardClass,
    x: float,
    y: float,
    width: float,
    kind: Type,
    *,
    hint: bool = False,
) -> float:
    """Draws a caption over the class's cards, each `width` wide, and returns where they end."""
    words = paper.words
    caption = f"**{words(f'class.{card_class}.name')}**"
    if hint:
        caption += f" · {words.phrase(f'print.hint.{card_class}')}"
    paper.write(caption, x, y, paper.width_of(caption, kind), kind)
    top = y + kind.line + 0.5
    gap = width * (0.3 if card_class is CardClass.TRICK_CARD else 0.08)
    for _, cards in groupby(CLASSES[card_class], key=lambda card: card.rank):
        x = draw_row(paper, list(cards), x, top, width, dashed=_WORTHLESS_BY_RULING) + gap
    return x - gap


def class_height(width: float, kind: Type) -> float:
    return kind.line + 0.5 + width * TALL


def draw_sevens(
    paper: PdfPages, x: float, y: float, right: float, width: float, kind: Type
) -> None:
    """Draws the sevens and their feller, with their text beside them as far as `right`."""
    x = draw_class(paper, CardClass.SEVEN, x, y, width, kind) + width / 2
    draw_class(paper, CardClass.FELLER, x, y, width, kind)
    x += paper.width_of(paper.words("class.feller.name"), kind._replace(bold=True)) + 2.5
    text = paper.words("print.hint.sevens")
    spare = class_height(width, kind) - paper.height_of(text, right - x, kind)
    paper.write(text, x, y + spare, right - x, kind)


def draw_suits(paper: PdfPages, x: float, y: float, kind: Type) -> None:
    suits = " > ".join(suit.symbol for suit in SUIT_ORDER)
    text = paper.words("print.hint.suits", order=suits)
    paper.write(text, x, y, paper.width_of(text, kind), kind)
