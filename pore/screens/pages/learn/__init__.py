"""/learn: the course map."""

from pore.content.lessons import Lesson
from pore.screens.exercises.step_ranking import ranking_dialog
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Group, Meter, Text, group, note
from pore.screens.kit.due import continue_button
from pore.screens.kit.effects import Effects
from pore.screens.kit.relative_cards import painter_for
from pore.screens.kit.tiles import tile
from pore.screens.visit import Dialog, Page, Visit, one_of
from pore.training.progress.course import LessonRun, knows_the_rules, parts
from pore.training.progress.readiness import LAST_RULES_LESSON

from . import lesson as lesson_page
from . import table_test


def _chosen(visit: Visit) -> Lesson | None:
    return next(
        (each for each in visit.library.all_lessons if each.id == visit.param("lesson")), None
    )


def _draw(visit: Visit) -> Block:
    if lesson := _chosen(visit):
        return lesson_page.draw(visit, lesson)
    words = visit.words
    is_done = knows_the_rules(visit.store, visit.library.lessons)
    about = "learn.after-course" if is_done else "learn.about"
    return group(
        "page",
        note("tip", "", words("learn.no-such-lesson")) if visit.param("lesson") else None,
        group(
            "page-head",
            group("", Text(words("learn.title"), "title"), Text(words(about), "lead")),
            continue_button(visit),
        ),
        (_part(visit, part) for part in parts(visit.library.lessons)),
    )


def _part(visit: Visit, lessons: list[Lesson]) -> Group:
    finished = sum(LessonRun(visit.store, lesson).is_finished for lesson in lessons)
    head = group(
        "page-head inline",
        Text(visit.say(lessons[0].part), "heading"),
        Text(visit.words("learn.part-done", count=finished, total=len(lessons)), "small"),
    )
    first = [lesson.id for lesson in visit.library.lessons].index(lessons[0].id) + 1
    tiles = []
    for number, lesson in enumerate(lessons, first):
        tiles.append(_tile(visit, number, lesson))
        if lesson.id == LAST_RULES_LESSON:
            tiles.append(table_test.tile_for_test(visit))
    return group("chapter", head if lessons[0].part else None, group("tiles", tiles))


def _tile(visit: Visit, number: int, lesson: Lesson) -> Group:
    run, total = LessonRun(visit.store, lesson), len(lesson.steps)
    status: Block = Text(visit.words("learn.done"), "status", icon="right")
    if not run.is_finished:
        label = visit.words("learn.steps-done", count=run.steps_passed, total=total)
        status = Meter(run.steps_passed, total, label, "steps")
    return tile(
        group("cover", painter_for(visit, lesson.relative).row(lesson.cover, "spread")),
        f"{number}. {visit.say(lesson.title)}",
        visit.say(lesson.summary),
        visit.link("learn", lesson=lesson.id),
        status,
    )


def _act(visit: Visit, action: Action) -> Effects:
    lesson = _chosen(visit)
    return lesson_page.act(visit, lesson, action) if lesson else ()


def _ranking(visit: Visit) -> Dialog:
    lesson = _chosen(visit)
    step = LessonRun(visit.store, lesson).step if lesson else None
    return ranking_dialog(visit, step, lesson.relative if lesson else None)


_VIEWS = {"": Page(_draw, _act, {"ranking": _ranking}), "test": table_test.PAGE}
PAGE = one_of(_VIEWS, lambda visit: visit.param("mode"))
