"""A class's results as a CSV file, with a row for each pupil."""

import csv
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import tzinfo
from io import StringIO

from pore.language.words import Words

from ..room import Member, Room
from .held_lessons import HeldLesson, Score
from .homework import is_late, standing_of
from .report import ClassReport
from .state import class_in

# Spreadsheets read formulas, truth values, and dates such as "Jan 2" in the words of any locale.
_NOT_TEXT = re.compile(r"[=+\-@#\uff1d\uff0b\uff0d\uff20]|.*\d|(true|false|tosi|epätosi)$", re.I)

_UNASKED = Score()

_Column = tuple[str, Mapping[int, int | str]]  # It has a heading, and cells by pupil.


def as_csv(
    room: Room, words: Words, title_of: Callable[[HeldLesson], str], zone: tzinfo | None
) -> bytes:
    """Writes UTF-16 with tabs, since Excel splits any other CSV at its locale's separator.

    All text is quoted, since LibreOffice also splits at commas and semicolons. A heading that
    holds a teacher's words begins with a date, so it cannot be taken for a formula.
    """
    report = ClassReport.of(room)
    dated = [(f"{each.day} {title_of(each)}", each) for each in report.lessons]
    columns = [
        *_term_columns(report, words),
        *(each for title, held in dated for each in _pair(report, words, title, held.totals)),
        *_homework_columns(room, report, words, zone),
        *(each for title, held in dated for each in _question_columns(report, words, title, held)),
    ]
    text = StringIO()
    writer = csv.writer(text, dialect="excel-tab", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([words("live.pupil"), *(heading for heading, _ in columns)])
    for pupil in report.pupils:
        member = pupil.id
        writer.writerow([_as_text(pupil.name), *[cells.get(member, "") for _, cells in columns]])
    return f"\ufeff{text.getvalue()}".encode("utf-16-le")


def _as_text(cell: str) -> str:
    return f"'{cell}" if _NOT_TEXT.match(cell) else cell


def _pair(
    report: ClassReport, words: Words, title: str, scores: Mapping[int, Score]
) -> Iterator[_Column]:
    """Right and asked are columns of their own, since 3/4 would become a date."""
    everyones = {pupil.id: scores.get(pupil.id, _UNASKED) for pupil in report.pupils}
    yield words("live.csv.right", title=title), {p: s.right for p, s in everyones.items()}
    yield words("live.csv.asked", title=title), {p: s.asked for p, s in everyones.items()}


def _term_columns(report: ClassReport, words: Words) -> Iterator[_Column]:
    yield from _pair(report, words, words("live.total"), report.totals)
    for rule, scores in report.by_rule.items():
        yield from _pair(report, words, words(f"rule.{rule}.title"), scores)
    named = [(words(f"belief.{each.belief}"), each) for each in report.beliefs]
    yield words("live.beliefs"), _listed((name, each.holders) for name, each in named)
    yield words("results.no-longer"), _listed((name, each.rid_of_it) for name, each in named)


def _listed(groups: Iterable[tuple[str, list[Member]]]) -> dict[int, str]:
    """Gives each pupil the names of the groups that they are in."""
    names = defaultdict[int, list[str]](list)
    for name, pupils in groups:
        for pupil in pupils:
            names[pupil.id].append(name)
    return {pupil: " / ".join(each) for pupil, each in names.items()}


def _homework_columns(
    room: Room, report: ClassReport, words: Words, zone: tzinfo | None
) -> Iterator[_Column]:
    state = class_in(room)
    for homework in state.homework.values():
        title = words("homework.titled", title=homework.title_in(words.language))
        standings = {p.id: standing_of(state, homework, p.id) for p in report.pupils}
        cells = {pupil: words(f"homework.standing.{each}") for pupil, each in standings.items()}
        cells |= {
            p: words("homework.done-late") for p in cells if is_late(state, homework, p, zone)
        }
        yield f"{homework.task.day} {title}", cells


def _question_columns(
    report: ClassReport, words: Words, title: str, lesson: HeldLesson
) -> Iterator[_Column]:
    for each in report.questions(lesson):
        cells = {pupil: score.right for pupil, score in each.scores.items()}
        yield f"{title}: {each.caption(words)}", cells
