"""What is waiting for the learner today."""

from datetime import date

from pore.content.feedback import tell_claim
from pore.engine.rulebook import Rule
from pore.training.practice.agenda import rested_mistakes
from pore.training.practice.exam import QUESTIONS
from pore.training.practice.modes import streak_of
from pore.training.practice.sprint import Sprint
from pore.training.progress.course import LessonRun, next_lesson
from pore.training.progress.file import needs_a_copy
from pore.training.progress.first_deal import is_newcomer
from pore.training.progress.readiness import is_test_next, readiness_of
from pore.training.progress.review import due_rules, memory_of

from ..visit import Visit
from .blocks import Button, Group, Text
from .tiles import emblem, tile

_MODE_ICONS = {"daily": "star", "sprint": "timer", "checkup": "eye"}


def mode_tile(visit: Visit, mode: str) -> Group:
    words, about = visit.words, visit.words(f"mode.{mode}.about")
    if mode == "daily":
        about = about_daily(visit)
    elif mode == "sprint" and (best := Sprint(visit.learner).best):
        about = words("sprint.best", count=best)
    href = visit.link("puzzles", mode=mode)
    return tile(emblem(_MODE_ICONS[mode]), words(f"mode.{mode}.name"), about, href)


def practise_tile(visit: Visit) -> Group:
    words, learner = visit.words, visit.learner
    counts = {
        "mode.review.due": len(due_rules(visit.store, visit.now)),
        "mode.review.recheck": len(learner.findings.due),
        "mode.mistakes.waiting": len(rested_mistakes(learner).due),
    }
    due = " ".join(words(key, count=count) for key, count in counts.items() if count)
    picture, about = emblem("puzzles", is_urgent=bool(due)), due or _nothing_due(visit)
    return tile(picture, words("mode.practise.name"), about, visit.link("puzzles"))


def status_of_test(visit: Visit) -> Text | None:
    if (readiness := readiness_of(visit.store)) is None:
        return None
    if readiness.passed:
        return Text(visit.words("test.ready"), "status", icon="right")
    return Text(visit.words("test.best", count=readiness.best, total=QUESTIONS), "small")


def training_button(visit: Visit) -> Button:
    """Leads from the end of one way to train to all of them, with the suggested next step."""
    return Button(visit.words("train.next"), href=visit.link("puzzles", mode="menu"))


def _nothing_due(visit: Visit) -> str:
    memories = (memory_of(visit.store, rule) for rule in Rule)
    days = [memory.days_left(visit.now) for memory in memories if memory]
    about = visit.words("mode.practise.about")
    if not days:
        return about
    return f"{about} {visit.words('mode.review.next', when=in_days(visit, min(days)))}"


def in_days(visit: Visit, days: int) -> str:
    return visit.words.phrase("when.tomorrow" if days == 1 else "when.in-days", count=days)


def short_date(visit: Visit, day: date) -> str:
    """English names the month, since its readers disagree on whether 2/1 is in January."""
    month = visit.words("progress.months").split()[day.month - 1]
    return visit.words("progress.date", day=day.day, month=month, year=day.year)


def due_tiles(visit: Visit, *, beliefs: bool = True) -> list[Group]:
    words, tiles = visit.words, [practise_tile(visit)]
    for belief in visit.learner.findings.open[:2] if beliefs else ():
        href = visit.link("puzzles", mode="finding", belief=belief)
        about = tell_claim(words, belief)
        tiles.append(
            tile(emblem("coach", is_urgent=True), words("finding.status.open"), about, href)
        )
    if not (visit.is_guest or visit.is_copied) and needs_a_copy(visit.store, visit.now.date()):
        href = visit.link("progress") + "#keeping"
        tiles.append(tile(emblem("download"), words("keeping.copy"), words("keeping.risk"), href))
    return tiles


def about_daily(visit: Visit) -> str:
    days = streak_of(visit.store).on(visit.now.date())
    return visit.words("mode.daily.streak" if days else "mode.daily.about", count=days)


def continue_button(visit: Visit) -> Button:
    """Makes the button that leads to the one obvious next thing to do."""
    words, lessons = visit.words, visit.library.lessons
    if (deal := visit.library.first_deal) and is_newcomer(visit.store, visit.library):
        href = visit.link("learn", lesson=deal.id)
        return Button(words("learn.play-a-deal"), href=href, style="primary")
    if is_test_next(visit.store, lessons):
        label = words("learn.continue", title=words("test.title"))
        return Button(label, href=visit.link("learn", mode="test"), style="primary")
    if (lesson := next_lesson(visit.store, lessons)) is None:
        return Button(words("home.play"), href=visit.link("table"), style="primary")
    is_new = lesson is lessons[0] and not LessonRun(visit.store, lesson).steps_passed
    label = words("learn.start" if is_new else "learn.continue", title=visit.say(lesson.title))
    return Button(label, href=visit.link("learn", lesson=lesson.id), style="primary")
