"""The scripted deal that a newcomer plays before the course, and what the course credits for it."""

from pore.content.lessons import Lesson
from pore.content.library import Library
from pore.play.match import MATCH_KEY
from pore.storage.store import Store

from ..attempts import Attempt
from ..learner import Learner
from .course import LessonRun, parts
from .past_games import past_games
from .review import memory_of, note_recall


def has_played(store: Store, library: Library) -> bool:
    """Tells whether the learner has sat at the table, or played the first deal to its end."""
    if library.first_deal and LessonRun(store, library.first_deal).is_finished:
        return True
    return MATCH_KEY in store.entries or bool(past_games(store).games)


def is_newcomer(store: Store, library: Library) -> bool:
    runs = (LessonRun(store, lesson) for lesson in library.lessons)
    return not (any(run.is_started for run in runs) or has_played(store, library))


def tried_in_first_deal(learner: Learner, run: LessonRun, attempt: Attempt) -> None:
    """A wrong card counts against no rule here, since none has been taught yet."""
    was_finished = run.is_finished
    run.save(attempt)
    if run.is_finished and not was_finished:
        _credit(learner, run.lesson)


def _credit(learner: Learner, deal: Lesson) -> None:
    """Passes the opening lessons' exercises that would only teach again what the deal showed.

    A lesson that has more to teach keeps its first step, so that it opens with a trick to win.
    """
    store, shown = learner.store, {rule for step in deal.steps for rule in step.teaches}
    for rule in sorted(shown):
        if not memory_of(store, rule):
            note_recall(store, rule, learner.now, is_right=True)
    for lesson in parts(learner.library.lessons)[0]:
        run = LessonRun(store, lesson)
        known = [step for step in lesson.steps if step.teaches and shown.issuperset(step.teaches)]
        if len(known) == lesson.exercises:
            run.credit(lesson.steps)
        else:
            run.credit([step for step in known if step is not lesson.steps[0]])
