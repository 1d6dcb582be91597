"""Which way to train would help a learner most just now."""

from typing import Literal

from ..learner import Learner
from ..progress.course import LessonRun, knows_the_rules, parts
from ..progress.readiness import is_ready, readiness_of
from ..progress.review import due_rules
from .agenda import rested_mistakes
from .checkup import OwnCheckup
from .sprint import Sprint

Way = Literal["practise", "checkup", "test", "sprint"]


def suggested_way(learner: Learner) -> Way:
    """Puts what is due first, and then each of the other ways once, when the learner is ready."""
    store, lessons = learner.store, learner.library.lessons
    checkup = OwnCheckup(learner).run
    if checkup and checkup.step:
        return "checkup"
    if due_rules(store, learner.now) or learner.findings.due or rested_mistakes(learner).due:
        return "practise"
    if is_ready(store):
        return "practise" if Sprint(learner).best else "sprint"
    if knows_the_rules(store, lessons) and readiness_of(store) is None:
        return "test"
    knows_ranking = all(LessonRun(store, lesson).is_finished for lesson in parts(lessons)[0])
    return "checkup" if knows_ranking and checkup is None else "practise"
