"""The course as a path: a numbered stop for each lesson, and one for the table test."""

from dataclasses import dataclass

from pore.content.lessons import Lesson
from pore.engine.ranking import TRUMPS
from pore.screens.kit.aid import aided_painter
from pore.screens.kit.blocks import Block, Group, Meter, Text, group
from pore.screens.kit.due import continue_button, status_of_test
from pore.screens.kit.relative_cards import painter_for
from pore.screens.visit import Visit
from pore.training.progress.course import LessonRun, parts
from pore.training.progress.readiness import LAST_RULES_LESSON, is_ready


@dataclass(frozen=True)
class _Stop:
    mark: Text
    title: str
    about: str
    href: str
    cover: Block
    is_done: bool
    status: Block | None

    def shown_mark(self) -> Text:
        return Text("", "stop-mark", icon="right") if self.is_done else self.mark


def course_path(visit: Visit) -> Group:
    onward = continue_button(visit).href
    legs: list[Group] = []
    for lessons in parts(visit.library.lessons):
        stops = _stops(visit, lessons)
        head = _head(visit, lessons[0], stops) if lessons[0].part else None
        trail = group("trail", (_drawn(visit, each, is_next=each.href == onward) for each in stops))
        legs.append(group("leg", head, trail, stops=len(stops)))
    return group("course", legs)


def way_so_far(visit: Visit, lesson: Lesson) -> Group:
    """Shows a small view of the part of the course that `lesson` belongs to."""
    lessons = next(p for p in parts(visit.library.lessons) if any(x.id == lesson.id for x in p))
    stops, here = _stops(visit, lessons), visit.link("learn", lesson=lesson.id)
    marks = []
    for each in stops:
        style = "stop done" if each.is_done else "stop"
        marks.append(group(f"{style} here" if each.href == here else style, each.shown_mark()))
    return group("so-far", _head(visit, lessons[0], stops), group("trail", marks))


def _head(visit: Visit, first: Lesson, stops: list[_Stop]) -> Group:
    done = sum(each.is_done for each in stops)
    return group(
        "leg-head",
        Text(visit.say(first.part) or visit.words("learn.title"), "heading"),
        Text(visit.words("learn.part-done", count=done, total=len(stops)), "small"),
    )


def _stops(visit: Visit, lessons: list[Lesson]) -> list[_Stop]:
    first = [lesson.id for lesson in visit.library.lessons].index(lessons[0].id) + 1
    stops = []
    if first == 1 and (deal := visit.library.first_deal):
        stops.append(_lesson_stop(visit, Text("", "stop-mark", icon="table"), deal))
    for number, lesson in enumerate(lessons, first):
        stops.append(_lesson_stop(visit, Text(str(number), "stop-mark"), lesson))
        if lesson.id == LAST_RULES_LESSON:
            stops.append(_test_stop(visit))
    return stops


def _lesson_stop(visit: Visit, mark: Text, lesson: Lesson) -> _Stop:
    run, meter = LessonRun(visit.store, lesson), None
    if run.progress.passed and not run.is_finished:
        passed, total = run.steps_passed, len(lesson.steps)
        label = visit.words("learn.steps-done", count=passed, total=total)
        meter = Meter(passed, total, label, "steps")
    return _Stop(
        mark,
        visit.say(lesson.title),
        visit.say(lesson.summary),
        visit.link("learn", lesson=lesson.id),
        painter_for(visit, lesson.relative).row(lesson.cover, "spread"),
        run.is_finished,
        meter,
    )


def _test_stop(visit: Visit) -> _Stop:
    return _Stop(
        Text("", "stop-mark", icon="star"),
        visit.words("test.title"),
        visit.words("test.about"),
        visit.link("learn", mode="test"),
        aided_painter(visit, "ordinary").row(TRUMPS, "spread"),
        is_ready(visit.store),
        status_of_test(visit),
    )


def _drawn(visit: Visit, stop: _Stop, *, is_next: bool) -> Group:
    state = "done" if stop.is_done else "next" if is_next else ""
    return group(
        f"stop {state}",
        stop.shown_mark(),
        group(
            "stop-text",
            Text(stop.title, "tile-title"),
            Text(visit.words(f"learn.{state}"), "stop-state") if state else None,
            Text(stop.about, "small stop-about") if is_next else None,
            stop.status,
        ),
        group("cover", stop.cover),
        href=stop.href,
    )
