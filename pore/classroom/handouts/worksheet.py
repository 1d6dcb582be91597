"""A worksheet, and its answer key as a file of its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count

from pore.content.problems import quoted
from pore.content.steps import Step

from .edition import Edition, Handout
from .paper import BLACK, GREY, HEIGHT, INSIDE, MARGIN, WHITE, WIDTH, PdfPages, Type
from .sheet_code import SheetCode
from .task_cards import Scale, draw_option, draw_places, draw_sentences, sentences_height
from .tasks import Task, task_of

_TEXT_LEFT = MARGIN + 9
_TEXT_WIDTH = WIDTH - MARGIN - _TEXT_LEFT
_BOTTOM = HEIGHT - MARGIN - 2
_QUESTION, _BODY, _SMALL = Type(11), Type(9.6), Type(8.4, ink=GREY)
_ON_SHEET, _SHEET_ROOM = Scale(15.5, Type(8.6), gap=4.5), 112
_ON_KEY, _KEY_ROOM = Scale(7, Type(6.6), gap=2.6, is_key=True), 70
_WRITING_LINE = 7.4
_PER_PAGE = 6


@dataclass(frozen=True)
class Worksheet:
    edition: Edition
    theme: str
    code: SheetCode | str  # A lesson's sheet goes by the lesson's id.
    puzzles: Sequence[Step]

    def questions(self) -> Handout:
        words = self.edition.words
        paper = PdfPages(self.edition, self._title("worksheet"))
        y = self._draw_heading(paper, "worksheet", INSIDE - 80)
        name = words("print.worksheet.name")
        _draw_blank(paper, name, WIDTH - MARGIN - 76, MARGIN - 0.5, 76)
        tasks = self._tasks
        heights = [_task_height(paper, task) for task in tasks]
        numbers = count(1)
        for task, needed, height in zip(tasks, heights, _spread(heights, y), strict=True):
            y = self._make_room(paper, "worksheet", y, height)
            spare = height - needed
            number = None if task.is_reading else next(numbers)
            top = _draw_head(paper, number, task, y + 1.8 + spare / 4) + 1.4 + spare / 4
            draw_places(paper, task, _TEXT_LEFT, top, _SHEET_ROOM, _ON_SHEET)
            if task.is_in_words:
                draw_sentences(paper, task.options, _TEXT_LEFT, top, _TEXT_WIDTH, _BODY)
            elif not task.is_reading:
                _draw_answer_space(paper, task, _TEXT_LEFT + _SHEET_ROOM + 5, top)
            y += height
        return paper.finished()

    def key(self) -> Handout:
        paper = PdfPages(self.edition, self._title("key"))
        y = self._draw_heading(paper, "key", INSIDE)
        for number, task in enumerate((each for each in self._tasks if not each.is_reading), 1):
            left = _TEXT_LEFT + _KEY_ROOM + 4 if task.places else _TEXT_LEFT
            width = WIDTH - MARGIN - left
            texts = [
                (task.question.replace("**", ""), _SMALL),
                (task.answer, Type(11.5, bold=True)),
                (task.reason, Type(9.2)),
                (task.note, _SMALL),
            ]
            needed = sum(paper.height_of(text, width, kind) for text, kind in texts)
            height = max(needed, _ON_KEY.height(task.places) + 1) + 3.4
            y = self._make_room(paper, "key", y, height)
            _draw_number(paper, number, y + 2)
            draw_places(paper, task, _TEXT_LEFT + 1, y + 2.8, _KEY_ROOM, _ON_KEY)
            top = y + 1.6
            for text, kind in texts:
                top = paper.write(text, left, top, width, kind)
            y += height
        return paper.finished()

    @cached_property
    def _tasks(self) -> list[Task]:
        return [task_of(self.edition, puzzle) for puzzle in self.puzzles]

    def _title(self, part: str) -> str:
        return self.edition.words(f"print.{part}.heading", theme=self.theme)

    def _draw_heading(self, paper: PdfPages, part: str, width: float) -> float:
        words = self.edition.words
        y = paper.write(self._title(part), MARGIN, MARGIN - 2, width, Type(17, bold=True))
        has_cards = part == "key" or any(task.places for task in self._tasks)
        about = words(f"print.{part}.about", code=str(self.code)) if has_cards else ""
        about += f" {self.edition.house_rules()}"
        self._draw_foot(paper, part)
        return paper.write(about, MARGIN, y + 0.5, INSIDE, Type(9)) + 2

    def _draw_foot(self, paper: PdfPages, part: str) -> None:
        """Draws the title and the code, so that a loose page can be matched with its sheet."""
        foot = paper.words("print.foot", code=str(self.code), page=paper.pdf.page)
        paper.write(
            quoted(self._title(part), 55), MARGIN, _BOTTOM + 2, INSIDE - 40, Type(7.5, ink=GREY)
        )
        paper.write(foot, MARGIN, _BOTTOM + 2, INSIDE, Type(7.5, ink=GREY), "right")

    def _make_room(self, paper: PdfPages, part: str, y: float, height: float) -> float:
        if y + height > _BOTTOM:
            paper.new_page()
            self._draw_foot(paper, part)
            y = MARGIN
        paper.rule(MARGIN, y, INSIDE, ink=BLACK)
        return y


def _head(task: Task) -> list[tuple[str, Type]]:
    return [
        (f"{task.question} {task.instruction}", _QUESTION),
        (" ".join(task.conditions), Type(9)),
    ]


def _task_height(paper: PdfPages, task: Task) -> float:
    head = sum(paper.height_of(text, _TEXT_WIDTH, kind) for text, kind in _head(task))
    if task.is_in_words:
        return head + sentences_height(paper, task.options, _TEXT_WIDTH, _BODY) + 4.6
    return head + _ON_SHEET.height(task.places) + 4.6


def _spread(heights: Sequence[float], top: float) -> list[float]:
    """Gives the heights, with each page's spare room shared among its tasks."""
    spread: list[float] = []
    while page := list(heights[len(spread) : len(spread) + _PER_PAGE]):
        while len(page) > 1 and top + sum(page) > _BOTTOM:
            page.pop()
        extra = min(max(_BOTTOM - top - sum(page) - 0.01, 0) / len(page), 8)
        spread, top = spread + [height + extra for height in page], MARGIN
    return spread


def _draw_head(paper: PdfPages, number: int | None, task: Task, y: float) -> float:
    if number:
        _draw_number(paper, number, y)
    for text, kind in _head(task):
        y = paper.write(text, _TEXT_LEFT, y, _TEXT_WIDTH, kind)
    return y


def _draw_number(paper: PdfPages, number: int, y: float) -> None:
    paper.frame(MARGIN, y - 0.2, 6.4, 5.2, pen=0, fill=BLACK, radius=1.2)
    paper.write(str(number), MARGIN, y + 0.1, 6.4, Type(10.5, bold=True, ink=WHITE), "centre")


def _draw_answer_space(paper: PdfPages, task: Task, x: float, y: float) -> None:
    width, left = WIDTH - MARGIN - x, x
    for option in task.options:
        left = draw_option(paper, option, left, y, _BODY) + 5
    if task.blank:
        _draw_blank(paper, task.blank, x, y, width * 0.7)
    first = int(bool(task.options or task.blank))
    for line, label in enumerate((paper.words("print.task.why"), "", ""), first):
        _draw_blank(paper, label, x, y + line * _WRITING_LINE, width)


def _draw_blank(paper: PdfPages, label: str, x: float, y: float, width: float) -> None:
    paper.write(label, x, y, width, _BODY)
    taken = paper.width_of(label, _BODY) + 1.5 if label else 0
    paper.rule(x + taken, y + _BODY.line - 0.5, width - taken)
