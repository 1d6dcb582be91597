"""/learn: the course map."""

from pore.content.lessons import Lesson
from pore.screens.exercises.step_ranking import ranking_dialog
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Text, group, note
from pore.screens.kit.due import continue_button
from pore.screens.kit.effects import Effects
from pore.screens.visit import Dialog, Page, Visit, one_of
from pore.training.progress.course import LessonRun, knows_the_rules, parts

from . import exam
from . import lesson as lesson_page
from .path import course_path


def _chosen(visit: Visit) -> Lesson | None:
    return next(
        (each for each in visit.library.all_lessons if each.id == visit.param("lesson")), None
    )


def _draw(visit: Visit) -> Block:
    if lesson := _chosen(visit):
        return lesson_page.draw(visit, lesson)
    words = visit.words
    lessons, about = visit.library.lessons, None
    if knows_the_rules(visit.store, lessons):
        about = Text(words("learn.after-course"), "lead")
    elif not all(LessonRun(visit.store, each).is_finished for each in parts(lessons)[0]):
        about = Text(words("learn.about"), "lead")
    return group(
        "page",
        note("tip", "", words("learn.no-such-lesson")) if visit.param("lesson") else None,
        group(
            "page-head",
            group("", Text(words("learn.title"), "title"), about),
            continue_button(visit),
        ),
        course_path(visit),
    )


def _act(visit: Visit, action: Action) -> Effects:
    lesson = _chosen(visit)
    return lesson_page.act(visit, lesson, action) if lesson else ()


def _ranking(visit: Visit) -> Dialog:
    lesson = _chosen(visit)
    step = LessonRun(visit.store, lesson).step if lesson else None
    return ranking_dialog(visit, step, lesson.relative if lesson else None)


_VIEWS = {"": Page(_draw, _act, {"ranking": _ranking}), "test": exam.PAGE}
PAGE = one_of(_VIEWS, lambda visit: visit.param("mode"))
