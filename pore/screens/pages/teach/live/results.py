"""The class's results, for the teacher: by lesson and date, by question and by rule."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pore.rooms.live_class.held_lessons import HeldLesson, Score
from pore.rooms.live_class.report import ClassReport, QuestionReport
from pore.rooms.live_class.state import class_in
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Button, Group, Text, group, verbatim
from pore.screens.kit.controls import segments
from pore.screens.kit.due import short_date
from pore.screens.kit.room_page import Inside
from pore.screens.kit.tiles import tile_text
from pore.screens.visit import Visit

from . import beliefs
from .lesson_titles import desk_link, lesson_title, numbered_lessons
from .roster import pupil_button

_MOST_COLUMNS = 12  # So many fit a laptop, and the rest are a tap away.
_ON_DESK = 3


class SaveResults(Action):
    pass


@dataclass(frozen=True)
class _Column:
    title: str
    scores: Mapping[int, Score]  # They are by pupil.


def save_button(visit: Visit) -> Button:
    return Button(visit.words("live.save"), SaveResults(), icon="download")


def panel(inside: Inside, report: ClassReport) -> Group:
    """Shows the results without names, since the desk may be on the projector."""
    words, lessons = inside.visit.words, list(numbered_lessons(class_in(inside.room)).items())
    grid = Button(words("live.grid"), href=desk_link(inside, view="grid"), icon="eye")
    return group(
        "teach-shelf",
        Text(words("results.title"), "heading"),
        (_lesson_tile(inside, report, *each) for each in lessons[::-1][:_ON_DESK]),
        group("tags", grid, save_button(inside.visit)),
    )


def _lesson_tile(inside: Inside, report: ClassReport, number: str, lesson: HeldLesson) -> Group:
    visit = inside.visit
    scores = [lesson.totals[pupil.id] for pupil in report.pupils if pupil.id in lesson.totals]
    total = Score.total(scores)
    about = visit.words(
        "results.summary",
        day=short_date(visit, lesson.day),
        count=len(scores),
        right=total.right,
        asked=total.asked,
    )
    title = verbatim(lesson_title(visit, class_in(inside.room), lesson))
    return group("tile", tile_text(title, about), href=desk_link(inside, view="grid", of=number))


def draw(inside: Inside) -> list[Block]:
    """Shows the lesson that the address names, or else the whole term."""
    visit, state = inside.visit, class_in(inside.room)
    words, lesson = visit.words, numbered_lessons(state).get(visit.param("of"))
    report = ClassReport.of(inside.room, lesson)
    questions = report.questions(lesson) if lesson else []
    ways = ["lesson", "rule", "belief"] if lesson is None else ["question", "rule", "belief"]
    if lesson and not questions:
        ways.remove("question")
    by = visit.param("by") if visit.param("by") in ways else ways[0]
    choice = segments(
        words("results.title"),
        {way: words(f"results.by.{way}") for way in ways},
        by,
        lambda to: desk_link(inside, view="grid", of=visit.param("of"), by=to),
    )
    heading, to_term = words("results.term"), None
    if lesson:
        heading = (
            f"{short_date(visit, lesson.day)} · {verbatim(lesson_title(visit, state, lesson))}"
        )
        to_term = Button(words("results.term"), href=desk_link(inside, view="grid"), icon="back")
    match by:
        case "lesson":
            body = _by_lesson(inside, report)
        case "question":
            body = _by_question(inside, report, questions)
        case "rule":
            body = _by_rule(inside, report)
        case _:
            body = beliefs.by_name(visit, report)
    head = group("results-head", Text(heading, "heading"), choice)
    about = Text(words("results.about-beliefs" if by == "belief" else "live.about-grid"), "small")
    return [head, about, *body, group("tags", to_term, save_button(visit))]


def _by_lesson(inside: Inside, report: ClassReport) -> list[Block]:
    visit, state = inside.visit, class_in(inside.room)
    newest_first = list(numbered_lessons(state).items())[::-1]
    shown, turning = _page(inside, len(newest_first))
    columns = [
        _Column(
            f"**{short_date(visit, lesson.day)}** {verbatim(lesson_title(visit, state, lesson))}",
            lesson.totals,
        )
        for _, lesson in newest_first[shown]
    ]
    tiles = (_lesson_tile(inside, report, *each) for each in newest_first[shown])
    return [*turning, _grid(visit, report, columns), group("tiles", tiles)]


def _by_rule(inside: Inside, report: ClassReport) -> list[Block]:
    words = inside.visit.words
    columns = [_Column(words(f"rule.{rule}.title"), each) for rule, each in report.by_rule.items()]
    shown, turning = _page(inside, len(columns))
    return [*turning, _grid(inside.visit, report, columns[shown])]


def _by_question(inside: Inside, report: ClassReport, every: list[QuestionReport]) -> list[Block]:
    shown, turning = _page(inside, len(every))
    columns = [_Column(f"{each.number}.", each.scores) for each in every[shown]]
    rows = (_question_row(inside.visit, each) for each in every[shown])
    return [*turning, group("tiles", rows), _grid(inside.visit, report, columns, "numbered")]


def _question_row(visit: Visit, each: QuestionReport) -> Group:
    words, total = visit.words, Score.total(each.scores.values())
    text, miss = each.question.texts.get(words.language), None
    if text and each.commonest_miss:
        choice, count = each.commonest_miss
        label = text.labels.get(choice, choice)
        miss = Text(words("results.commonest-miss", answer=label, count=count), "small")
    about = words("results.right", right=total.right, asked=total.asked)
    return group("tile results-question", tile_text(each.caption(words), about, miss))


def _page(inside: Inside, count: int) -> tuple[slice, list[Block]]:
    """Tells which of `count` columns the address asks for, and gives the way to the others."""
    visit, starts = inside.visit, range(0, count, _MOST_COLUMNS)
    names = {str(n + 1): f"{n + 1}–{min(n + _MOST_COLUMNS, count)}" for n in starts}
    first = visit.param("from") if visit.param("from") in names else "1"
    here = {name: visit.param(name) for name in ("view", "of", "by")}
    pages = segments(
        visit.words("results.columns"),
        names,
        first,
        lambda to: desk_link(inside, **here, **{"from": to}),
        "results-pages",
    )
    return slice(int(first) - 1, int(first) - 1 + _MOST_COLUMNS), [pages] if len(names) > 1 else []


def _grid(
    visit: Visit, report: ClassReport, columns: Sequence[_Column], style: str = "titled"
) -> Group:
    columns = [_Column(visit.words("live.total"), report.totals), *columns]
    titles = (visit.words("live.pupil"), *(column.title for column in columns))
    rows = (
        group(
            "grid-row",
            group("grid-head", pupil_button(pupil)),
            (_cell(column.scores.get(pupil.id)) for column in columns),
        )
        for pupil in report.pupils
    )
    heads = group("grid-row", (group("grid-head", Text(title)) for title in titles))
    return group(f"grid-scroll {style}", group("grid", heads, rows))


def _cell(score: Score | None) -> Group:
    if score is None:
        return group("grid-cell", Text("–", "grid-score"))
    is_sure, is_weak = score.right == score.asked, 2 * score.right < score.asked
    tone = "right" if is_sure else "wrong" if is_weak else ""
    return group("grid-cell", Text(f"{score.right}/{score.asked}", f"grid-score {tone}"))
