"""/learn: the course map."""

from pore.content.lessons import Lesson
from pore.training.course import LessonRun, next_lesson

from ..blocks import Action, Block, Button, Group, Meter, Text, group, note
from ..cards import Painter
from ..effects import Effects
from ..visit import Page, Visit
from . import lesson as lesson_page


def continue_button(visit: Visit) -> Button:
    """The one obvious next thing to do."""
    words, lessons = visit.words, visit.library.lessons
    if (lesson := next_lesson(visit.store, lessons)) is None:
        return Button(words("home.play"), href=visit.link("table"), style="primary")
    is_new = lesson is lessons[0] and not LessonRun(visit.store, lesson).steps_passed
    label = words("learn.start" if is_new else "learn.continue", title=visit.say(lesson.title))
    return Button(label, href=visit.link("learn", lesson=lesson.id), style="primary")


def _chosen(visit: Visit) -> Lesson | None:
    return next((each for each in visit.library.lessons if each.id == visit.param("lesson")), None)


def _draw(visit: Visit) -> Block:
    if lesson := _chosen(visit):
        return lesson_page.draw(visit, lesson)
    words = visit.words
    return group(
        "page",
        note("tip", "", words("learn.no-such-lesson")) if visit.param("lesson") else None,
        group(
            "page-head",
            group("", Text(words("learn.title"), "title"), Text(words("learn.lead"), "lead")),
            continue_button(visit),
        ),
        group("tiles", (_tile(visit, n, each) for n, each in enumerate(visit.library.lessons, 1))),
    )


def _tile(visit: Visit, number: int, lesson: Lesson) -> Group:
    run, total = LessonRun(visit.store, lesson), len(lesson.steps)
    status: Block = Text(visit.words("learn.done"), "status", icon="right")
    if not run.is_finished:
        label = visit.words("learn.steps-done", count=run.steps_passed, total=total)
        status = Meter(run.steps_passed, total, label, "steps")
    return group(
        "tile",
        group("cover", Painter(visit.words).row(lesson.cover, "spread")),
        group(
            "tile-text",
            Text(f"{number}. {visit.say(lesson.title)}", "tile-title"),
            Text(visit.say(lesson.summary), "small"),
            status,
        ),
        href=visit.link("learn", lesson=lesson.id),
    )


def _act(visit: Visit, action: Action) -> Effects:
    lesson = _chosen(visit)
    return lesson_page.act(visit, lesson, action) if lesson else ()


PAGE = Page(_draw, _act)
