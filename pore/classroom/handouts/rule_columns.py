"""Rules in two columns: the source's on the left, and our rulings apart on the right."""

from collections.abc import Sequence

from .paper import BLACK, GREY, HEIGHT, INSIDE, MARGIN, RULE, WASH, PdfPages, Type

Row = tuple[list[str], list[str]]  # the paragraphs of each column

_PAD, _GUTTER, _ROW_GAP = 2.5, 3, 1.0


def draw_rule_columns(
    paper: PdfPages,
    rows: Sequence[Row],
    top: float,
    foot: str,
    *,
    left_width: float,
    sizes: Sequence[float],
) -> None:
    """Draws the rows above `foot`, in the first of the type `sizes` that fits the page."""

    def heights(kind: Type) -> list[float]:
        return [
            max(
                sum(paper.height_of(text, width, kind) for text in cell)
                for cell, (_, width) in zip(row, columns, strict=True)
            )
            for row in rows
        ]

    foot_type = Type(7.5, ink=GREY)
    bottom = HEIGHT - MARGIN + 1.5 - paper.height_of(foot, INSIDE, foot_type)
    right, right_width = MARGIN + left_width + _GUTTER, INSIDE - left_width - _GUTTER
    columns = ((MARGIN, left_width), (right + _PAD, right_width - 2 * _PAD))
    heading = Type(11, bold=True)
    y = top + heading.line + 2.6
    room = bottom - y - 2 * _ROW_GAP * len(rows)
    kinds = [Type(size) for size in sizes]
    kind = next((each for each in kinds if sum(heights(each)) <= room), kinds[-1])
    row_heights = heights(kind)
    gap = _ROW_GAP + (room - sum(row_heights)) / (2 * len(rows))
    paper.frame(right, top, right_width, bottom - top, fill=WASH + 8, dashed=True)
    for key, (x, width) in zip(("account", "rulings"), columns, strict=True):
        paper.write(paper.words(f"print.sheet.{key}"), x, top + 1.5, width, heading)
    for index, (row, height) in enumerate(zip(rows, row_heights, strict=True)):
        for cell, (x, width) in zip(row, columns, strict=True):
            paper.rule(x, y, width, ink=RULE if index else BLACK)
            below = y + gap
            for text in cell:
                below = paper.write(text, x, below, width, kind)
        y += height + 2 * gap
    paper.write(foot, MARGIN, bottom + 1.5, INSIDE, foot_type)
