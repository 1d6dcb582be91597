"""A page in black, white and grey. Lengths are in millimetres, type sizes in points.

It is laid out as A4, and shrunk and centred on Letter, so both have the same page breaks.

Text is laid out here because fpdf2's own paragraphs would read links and markup in a teacher's
text. As on the screen, only **bold** is dressed up. Red suits are hollow, black ones solid.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple

from fpdf import FPDF
from fpdf.drawing_primitives import Transform
from fpdf.enums import TextMode

from pore.engine.cards import Rank

from .edition import Edition, Handout
from .unprintable import as_typeset, is_emoji, missing_signs

WIDTH, HEIGHT, MARGIN = 210, 297, 13
INSIDE = WIDTH - 2 * MARGIN
POINT = 25.4 / 72
BLACK, GREY, RULE, WASH, WHITE = 0, 80, 150, 238, 255

_FONTS = Path(__file__).parent / "fonts"
_LEADING = 1.22
_BOX = "□"
_COURT = re.compile(r"\b[AKQJ](?=[♣♠♥♦])")
_BETWEEN_SUITS = re.compile("(?<=[♣♠♥♦]) (?=[♣♠♥♦])")


class Type(NamedTuple):
    size: float
    bold: bool = False
    ink: int = BLACK

    @property
    def line(self) -> float:
        return self.size * POINT * _LEADING


class _Piece(NamedTuple):
    text: str
    bold: bool
    width: float  # This is its width in type of one point.


_Word = list[_Piece]  # A word has several pieces if its look changes.


class PdfPages:
    def __init__(self, edition: Edition, title: str) -> None:
        self.edition, self.words = edition, edition.words
        self.pdf = pdf = FPDF(format=edition.paper)
        pdf.set_auto_page_break(False)
        pdf.alias_nb_pages(None)  # type: ignore[arg-type]
        pdf.set_title(title)
        pdf.set_creator("Pore")
        pdf.set_lang(self.words.language)
        pdf.add_font("pore", "", _FONTS / "PoreSans-Regular.ttf")
        pdf.add_font("pore", "B", _FONTS / "PoreSans-Bold.ttf")
        # Measuring every glyph anew would take a tenth of the time.
        for font in pdf.fonts.values():
            font.ttfont.recalcBBoxes = False  # type: ignore[union-attr]
        self._printable = set(map(chr, pdf.fonts["pore"].cmap))  # type: ignore[union-attr]
        self._unprintable: dict[str, None] = {}
        # Fitting a page measures the same text in many sizes.
        self._words, self._piece = cache(self._split), cache(self._measured)
        self._scale = pdf.h / HEIGHT
        self._left = (pdf.w - WIDTH * self._scale) / 2
        self._page = ExitStack()
        self.new_page()

    def new_page(self) -> None:
        self._page.close()
        self.pdf.add_page()
        fitted = Transform.scaling(self._scale).translate(self._left, 0)
        self._page.enter_context(self.pdf.transform(fitted))

    def finished(self) -> Handout:
        self._page.close()
        return Handout(bytes(self.pdf.output()), tuple(self._unprintable))

    @contextmanager
    def copied_to(self, shifts: Iterable[tuple[float, float]]) -> Iterator[None]:
        """Repeats all that is drawn inside, moved across and down by each shift.

        The page's own instructions are copied, which takes far less time than drawing again.
        """
        instructions = self.pdf.pages[self.pdf.page].contents
        assert isinstance(instructions, bytearray)
        start = len(instructions)
        with self.pdf.local_context():
            yield
        drawn = instructions[start:]
        for shift in shifts:
            with self.pdf.transform(Transform.translation(*shift)):
                instructions.extend(drawn)

    def write(
        self,
        text: str,
        x: float,
        y: float,
        width: float,
        kind: Type,
        align: Literal["left", "centre", "right"] = "left",
    ) -> float:
        """Writes a paragraph below `y`, and returns where it ends."""
        if lacking := missing_signs(text, self._printable):
            self._unprintable |= dict.fromkeys(lacking)
            corner = (self._left + (x + width) * self._scale, y * self._scale)
            self.pdf.text_annotation(*corner, text, 4, 4, flags=())  # readable on a screen
        for line in self._lines(text, width, kind):
            spare = width - _width(line, kind)
            left = x + spare * {"left": 0, "centre": 0.5, "right": 1}[align]
            for (bold, _), run in groupby(line, lambda p: (p.bold, p.text in "♥♦" and p.text)):
                pieces = list(run)
                letters = "".join(piece.text for piece in pieces)
                self.stamp(letters, left, y + kind.line * 0.78, kind._replace(bold=bold))
                left += _width(pieces, kind)
            y += kind.line
        return y

    def stamp(self, text: str, x: float, baseline: float, kind: Type) -> None:
        self.pdf.set_font("pore", "B" if kind.bold else "", kind.size)
        self.pdf.set_text_color(kind.ink)
        if text.strip("♥♦"):
            self.pdf.text(x, baseline, text)
            return
        pen = min(0.42, kind.size * POINT * 0.075)
        with self.pdf.local_context(text_mode=TextMode.STROKE, line_width=pen, draw_color=kind.ink):
            self.pdf.text(x, baseline, text)

    def height_of(self, text: str, width: float, kind: Type) -> float:
        return len(list(self._lines(text, width, kind))) * kind.line

    def width_of(self, text: str, kind: Type) -> float:
        return sum(_width(word, kind) for word in self._words(text, kind.bold))

    def rule(
        self, x: float, y: float, across: float, down: float = 0, ink: int = RULE, pen: float = 0.2
    ) -> None:
        self.pdf.set_draw_color(ink)
        self.pdf.set_line_width(pen)
        self.pdf.line(x, y, x + across, y + down)

    def frame(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        *,
        pen: float = 0.25,
        fill: int | None = None,
        radius: float = 0,
        dashed: bool = False,
    ) -> None:
        pdf = self.pdf
        pdf.set_draw_color(BLACK)
        pdf.set_line_width(pen)
        pdf.set_fill_color(WHITE if fill is None else fill)
        pdf.set_dash_pattern(*((0.9, 0.7) if dashed else ()))
        style = ("D" if pen else "") + ("" if fill is None else "F")
        pdf.rect(x, y, width, height, style, round_corners=bool(radius), corner_radius=radius)
        pdf.set_dash_pattern()

    def _lines(self, text: str, width: float, kind: Type) -> Iterator[list[_Piece]]:
        line: list[_Piece] = []
        used = 0.0
        for word in self._words(text, kind.bold):
            parts = [(word, word_width := _width(word, kind))]
            if word_width > width:  # It is broken between any letters.
                letters = ([self._piece(c, p.bold)] for p in word for c in p.text)
                parts = [(letter, _width(letter, kind)) for letter in letters]
            for part, needed in parts:
                if line and used + needed > width + 0.01:
                    yield line[:-1] if line[-1].text == " " else line
                    line, used = [], 0
                if line or part[0].text != " ":
                    line, used = line + part, used + needed
        if line:
            yield line

    def _split(self, text: str, bold: bool) -> list[_Word]:
        """Gives the words and the spaces between them."""
        kept = (c for c in as_typeset(text) if c in self._printable or not is_emoji(c))
        text = " ".join("".join(kept).split())
        text = _BETWEEN_SUITS.sub("\u00a0", text)
        text = _COURT.sub(lambda court: self.edition.index(Rank(court[0])), text)
        text = "".join(c if c in self._printable else _BOX for c in text)
        words: list[_Word] = [[]]
        for index, stretch in enumerate(re.split(r"\*\*(.+?)\*\*", text)):
            for part in re.findall("[ ♥♦]|[^ ♥♦]+", stretch):
                piece = self._piece(part, bold or index % 2 == 1)
                if part == " ":
                    words += [[piece], []]
                else:
                    words[-1].append(piece)
        return [word for word in words if word]

    def _measured(self, text: str, bold: bool) -> _Piece:
        font = self.pdf.fonts["poreB" if bold else "pore"]
        outline = 1.08 if text in "♥♦" else 1
        return _Piece(text, bold, font.get_text_width(text, POINT, None)[1] * outline)


def _width(pieces: list[_Piece], kind: Type) -> float:
    return kind.size * sum(piece.width for piece in pieces)
