"""What is waiting for the learner today."""

from pore.engine.rulebook import Rule
from pore.training.course import LessonRun, next_lesson
from pore.training.generator import can_generate
from pore.training.practice.modes import streak_of
from pore.training.review import due_rules, memory_of

from .blocks import Button, Group
from .tiles import emblem, tile
from .visit import Visit


def count_due(visit: Visit) -> int:
    return len(due_rules(visit.store, visit.now)) + len(visit.learner.findings.due)


def about_review(visit: Visit) -> str:
    words = visit.words
    if count := count_due(visit):
        return words("mode.review.due", count=count)
    memories = (memory_of(visit.store, rule) for rule in Rule if can_generate(rule))
    days = [memory.days_left(visit.now) for memory in memories if memory]
    if not days:
        return words("mode.review.about")
    return words("mode.review.next", when=in_days(visit, min(days)))


def in_days(visit: Visit, days: int) -> str:
    return visit.words.phrase("when.tomorrow" if days == 1 else "when.in-days", count=days)


def due_tiles(visit: Visit, *, beliefs: bool = True) -> list[Group]:
    words, tiles = visit.words, []
    if count_due(visit):
        href = visit.link("puzzles", mode="review")
        picture = emblem("undo", is_urgent=True)
        tiles.append(tile(picture, words("mode.review.name"), about_review(visit), href))
    for belief in visit.learner.findings.open[:2] if beliefs else ():
        href = visit.link("puzzles", mode="finding", belief=belief)
        about = words("finding.claim", belief=words.phrase(f"belief.{belief}"))
        tiles.append(
            tile(emblem("coach", is_urgent=True), words("finding.status.open"), about, href)
        )
    return tiles


def about_daily(visit: Visit) -> str:
    days = streak_of(visit.store).on(visit.now.date())
    return visit.words("mode.daily.streak" if days else "mode.daily.about", count=days)


def continue_button(visit: Visit) -> Button:
    """The one obvious next thing to do."""
    words, lessons = visit.words, visit.library.lessons
    if (lesson := next_lesson(visit.store, lessons)) is None:
        return Button(words("home.play"), href=visit.link("table"), style="primary")
    is_new = lesson is lessons[0] and not LessonRun(visit.store, lesson).steps_passed
    label = words("learn.start" if is_new else "learn.continue", title=visit.say(lesson.title))
    return Button(label, href=visit.link("learn", lesson=lesson.id), style="primary")
