"""The family's map and timeline on one page."""

import re
from collections.abc import Iterator
from itertools import accumulate

from pore.family import atlas
from pore.family.facts import Branch, GameFacts, games
from pore.family.timeline import CENTURIES, along, oldest_first, spans
from pore.language.relatives import tell_mentions

from .edition import Edition, Handout
from .paper import BLACK, GREY, INSIDE, MARGIN, RULE, WASH, WHITE, PdfPages, Type

Point = tuple[float, float]

_MAP_WIDTH, _NAMES_WIDTH, _ROW = 146.0, 30.0, 8.4
_SCALE = _MAP_WIDTH / atlas.WIDTH
_AXIS_WIDTH = INSIDE - _NAMES_WIDTH
_NAME, _SMALL = Type(9.5, bold=True), Type(8.5)
_CORNERS = {
    Branch.ONE: ((-1, -1), (1, -1), (1, 1), (-1, 1)),
    Branch.TWO: ((0, -1.4), (1.3, 0), (0, 1.4), (-1.3, 0)),
    Branch.FIXED: ((0, -1.4), (1.3, 1), (-1.3, 1)),
}


def family_sheet(edition: Edition) -> Handout:
    words = edition.words
    paper = PdfPages(edition, words("family.title"))
    top = paper.write(words("family.title"), MARGIN, MARGIN - 3, INSIDE, Type(21, bold=True)) + 2
    _draw_map(paper, top)
    _draw_key(paper, MARGIN + _MAP_WIDTH + 3, top)
    y = top + atlas.HEIGHT * _SCALE + 4
    y = paper.write(words("family.timeline.title"), MARGIN, y, INSIDE, Type(14, bold=True))
    y = paper.write(words("family.timeline.lead"), MARGIN, y, INSIDE, _SMALL)
    y = _draw_timeline(paper, y + 2)
    paper.write(words("print.family.foot"), MARGIN, y + 2, INSIDE, Type(7.5, ink=GREY))
    return paper.finished()


def _strokes(path: str) -> Iterator[list[Point]]:
    """Reads the atlas's outlines, each of which is a point and then steps from it."""
    for stroke in path.split("M")[1:]:
        numbers = [int(number) for number in re.findall(r"-?\d+", stroke)]
        yield list(zip(accumulate(numbers[::2]), accumulate(numbers[1::2]), strict=True))


def _draw_map(paper: PdfPages, top: float) -> None:
    pdf, height = paper.pdf, atlas.HEIGHT * _SCALE

    def on_paper(point: Point) -> Point:
        return MARGIN + point[0] * _SCALE, top + point[1] * _SCALE

    pen = pdf.local_context(draw_color=RULE, fill_color=WASH, line_width=0.15)
    with pdf.rect_clip(MARGIN, top, _MAP_WIDTH, height), pen:
        for layer, style in (("land", "DF"), ("borders", "D")):
            for stroke in _strokes(atlas.outlines()[layer]):
                pdf.polyline(list(map(on_paper, stroke)), polygon=layer == "land", style=style)
    paper.frame(MARGIN, top, _MAP_WIDTH, height)
    for game in games().values():
        (x, y), label = on_paper(atlas.pin_of(game)), on_paper(atlas.label_of(game))
        paper.rule(x, y, label[0] - x, label[1] - y, ink=GREY)
        _draw_pin(paper, game.branch, x, y)
    for game in games().values():
        name, (x, y) = game.name.in_language(paper.words.language), on_paper(atlas.label_of(game))
        width = paper.width_of(name, _NAME) + 3
        paper.frame(x - width / 2, y - 2.6, width, 5.2, fill=WHITE, radius=1.5)
        paper.write(name, x - width / 2, y - _NAME.line / 2, width, _NAME, "centre")


def _draw_pin(paper: PdfPages, branch: Branch, x: float, y: float) -> None:
    with paper.pdf.local_context(fill_color=BLACK):
        if corners := _CORNERS.get(branch):
            paper.pdf.polygon([(x + across, y + down) for across, down in corners], style="F")
        else:
            paper.pdf.circle(x, y, 1.1, style="F")


def _draw_key(paper: PdfPages, x: float, y: float) -> None:
    words, width = paper.words, MARGIN + INSIDE - x
    for branch in Branch:
        _draw_pin(paper, branch, x + 1.3, y + _NAME.line / 2)
        y = paper.write(words(f"family.branch.{branch}.name"), x + 4, y, width - 4, _NAME)
        y = paper.write(words(f"family.branch.{branch}.text"), x, y, width, _SMALL) + 4
    paper.write(words("family.branches.lead"), x, y, width, _SMALL._replace(ink=GREY))


def _on_axis(per_cent: float) -> float:
    return MARGIN + _NAMES_WIDTH + _AXIS_WIDTH * per_cent / 100


def _draw_timeline(paper: PdfPages, y: float) -> float:
    for year in CENTURIES:
        paper.write(str(year), _on_axis(along(year)) - 6, y, 12, _SMALL, "centre")
    y += _SMALL.line + 0.5
    for game in oldest_first():
        _draw_row(paper, game, y)
        y += _ROW
    return y


def _draw_row(paper: PdfPages, game: GameFacts, y: float) -> None:
    words, marks = paper.words, spans(game)
    paper.rule(MARGIN, y, INSIDE)
    for year in CENTURIES:
        paper.rule(_on_axis(along(year)), y, 0, 3.6)
    _draw_pin(paper, game.branch, MARGIN + 1.3, y + _ROW / 2)
    name = game.name.in_language(words.language)
    paper.write(name, MARGIN + 4, y + (_ROW - _NAME.line) / 2, _NAMES_WIDTH - 4, _NAME)
    for start, end in marks:
        left, right = _on_axis(start) - 1, _on_axis(end) + 1
        paper.frame(left, y + 1.2, right - left, 2, fill=BLACK if game.first_record else WHITE)
    told = tell_mentions(words, game)
    width = paper.width_of(told, _SMALL)
    left = min(_on_axis(marks[0][0] if marks else 100) - 1, MARGIN + INSIDE - width)
    paper.write(told, left, y + 4, width, _SMALL)
