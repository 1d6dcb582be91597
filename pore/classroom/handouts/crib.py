"""Pocket crib cards, six to a page, with the ranking and a rhyme to remember it by."""

from pore.engine.ranking import CardClass

from .edition import Edition, Handout, rhyme
from .paper import BLACK, HEIGHT, WIDTH, PdfPages, Type
from .ranking import class_height, draw_class, draw_sevens, draw_suits

COLUMNS, ROWS = 2, 3

_CARD_WIDTH, _CARD_HEIGHT, _PAD = 96, 91, 4
_LEFT, _TOP = (WIDTH - COLUMNS * _CARD_WIDTH) / 2, (HEIGHT - ROWS * _CARD_HEIGHT) / 2
_INSIDE = _CARD_WIDTH - 2 * _PAD
_CAPTION = Type(7.4)


def crib_cards(edition: Edition) -> Handout:
    paper = PdfPages(edition, edition.words("print.crib.title"))
    _draw_cutting_marks(paper)
    places = [(x * _CARD_WIDTH, y * _CARD_HEIGHT) for y in range(ROWS) for x in range(COLUMNS)]
    with paper.copied_to(places[1:]):
        _draw_crib(paper, _LEFT + _PAD, _TOP + _PAD)
    return paper.finished()


def _draw_cutting_marks(paper: PdfPages) -> None:
    """Draws ticks in the margins for a trimmer, and faint lines for scissors."""
    across, down = COLUMNS * _CARD_WIDTH, ROWS * _CARD_HEIGHT
    for x in (_LEFT + column * _CARD_WIDTH for column in range(COLUMNS + 1)):
        paper.rule(x, _TOP, 0, down, pen=0.1)
        for y in (_TOP - 5.5, _TOP + down + 1):
            paper.rule(x, y, 0, 4.5, BLACK)
    for y in (_TOP + row * _CARD_HEIGHT for row in range(ROWS + 1)):
        paper.rule(_LEFT, y, across, pen=0.1)
        for x in (_LEFT - 4.5, _LEFT + across + 1):
            paper.rule(x, y, 3.5, 0, BLACK)


def _draw_crib(paper: PdfPages, x: float, top: float) -> None:
    words, small = paper.words, 5.25
    step = class_height(small, _CAPTION) + 1
    left = draw_class(paper, CardClass.TRUMP, x, top + 6.5, 12.5, _CAPTION, hint=True) + 2.5
    paper.write(words("print.crib.heading"), x, top - 1, left - x, Type(15, bold=True))
    draw_suits(paper, x, top + 29.2, Type(8.6))
    y, room, couplets = top, x + _INSIDE - left, rhyme(words)
    widest = max(paper.width_of(line, Type(1)) for couplet in couplets for line in couplet)
    verse = Type(min(8.3, room / widest))
    for couplet in couplets:
        for line in couplet:
            y = paper.write(line, left, y, room, verse)
        y += 8.4 - 2 * verse.line
    y = top + 34
    draw_class(paper, CardClass.TRICK_CARD, x, y, small, _CAPTION, hint=True)
    draw_sevens(paper, x, y + step, x + _INSIDE, small, _CAPTION)
    draw_class(paper, CardClass.WORTHLESS, x, y + 2 * step, small, _CAPTION, hint=True)
    y += 3 * step
    paper.rule(x, y, _INSIDE)
    y = paper.write(words("print.crib.play"), x, y + 0.8, _INSIDE, _CAPTION)
    house_rules = paper.edition.house_rules(chain=words("print.crib.chain"))
    paper.write(house_rules, x, y, _INSIDE, _CAPTION)
