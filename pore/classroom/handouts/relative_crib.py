"""One of Pore's relatives on one page: its ranking, its cards' names and its rules."""

from collections.abc import Sequence

from pore.family.facts import GameFacts, sources
from pore.family.files import Wording
from pore.family.rankings import Rung
from pore.family.rulebooks import rulebook
from pore.language.words import Words

from .cards import TALL, draw_row, row_width
from .edition import Edition, Handout
from .paper import BLACK, INSIDE, MARGIN, PdfPages, Type
from .rule_columns import Row, draw_rule_columns

Ladder = tuple[Sequence[Rung], str]  # with a caption that says when it applies

_SIZES = [tenths / 10 for tenths in range(120, 74, -3)]
_WIDEST_CARD, _BETWEEN_RUNGS = 11.0, 0.45  # in millimetres, and in card widths
_CAPTION = Type(8.5)


def relative_crib(edition: Edition, game: GameFacts, ladders: Sequence[Ladder]) -> Handout:
    words = edition.words
    title = _said(words, game.name)
    paper = PdfPages(edition, title)
    y = paper.write(title, MARGIN, MARGIN - 3, INSIDE, Type(21, bold=True))
    for rungs, caption in ladders:
        heading = " · ".join(filter(None, (f"**{words('family.crib.order')}**", caption)))
        y = _draw_ladder(paper, rungs, paper.write(heading, MARGIN, y + 1, INSIDE, _CAPTION) + 0.5)
    y = paper.write(_names(words, game), MARGIN, y + 1, INSIDE, _CAPTION)
    cited = (_said(words, sources()[name].title) for name in rulebook(game.id).sources)
    foot = words("family.crib.sources", sources="; ".join(cited))
    draw_rule_columns(paper, _rows(words, game), y + 2.5, foot, left_width=110, sizes=_SIZES)
    return paper.finished()


def _said(words: Words, wording: Wording) -> str:
    return wording.in_language(words.language)


def _draw_ladder(paper: PdfPages, rungs: Sequence[Rung], top: float) -> float:
    across = sum(row_width(len(rung.cards), 1) + _BETWEEN_RUNGS for rung in rungs) - _BETWEEN_RUNGS
    width = min(_WIDEST_CARD, INSIDE / across)
    x: float = MARGIN
    bottom = end = top + width * TALL
    for rung in rungs:
        right = draw_row(paper, rung.cards, x, top, width, is_pore=False)
        if rung.are_equal and len(rung.cards) > 1:
            paper.rule(x, bottom + 0.8, right - x, ink=BLACK)
            end = paper.write("=", x, bottom + 0.4, right - x, Type(9, bold=True), "centre")
        x = right + width * _BETWEEN_RUNGS
    return end


def _names(words: Words, game: GameFacts) -> str:
    named = []
    for name in game.names:
        if name.card:
            what = name.card.symbol
        elif name.kind == "rank":
            what = words.phrase(f"family.plural.{name.rank}")
        elif name.kind == "chosen":
            what = words.phrase("family.entry.chosen", rank=name.rank)
        else:
            continue
        named.append(f"{what}: **{_said(words, name)}**")
    return " · ".join(named)


def _rows(words: Words, game: GameFacts) -> list[Row]:
    rows = []
    for name, chapter in rulebook(game.id).chapters.items():
        first, *rest = (_said(words, rule) for rule in chapter.rules)
        rulings = [_said(words, ruling) for ruling in chapter.rulings]
        rows.append(([f"**{words(f'family.rules.chapter.{name}')}.** {first}", *rest], rulings))
    return rows
