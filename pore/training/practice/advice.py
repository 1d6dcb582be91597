"""What a learner is told between two puzzles. Each piece of advice is given once."""

from pore.storage.store import TAB, Flag

from ..learner import Learner
from ..progress.course import LessonRun

_ADVISED_KEY = TAB + "advised-lessons"
_SURELY_GUESSING = 0.98


def belief_to_tell(learner: Learner) -> str | None:
    """Gives a false belief that the learner has not heard of, and notes that now they have."""
    for belief, finding in learner.findings.named.items():
        if finding.status == "open" and not finding.told:
            learner.findings.mark_told(belief)
            return belief
    return None


def advise_lessons(learner: Learner) -> bool:
    """Tells whether to point a guessing newcomer to the lessons, and notes it if so."""
    store = learner.store
    if LessonRun(store, learner.library.lessons[0]).is_finished or store.read(_ADVISED_KEY, Flag):
        return False
    if is_guessing := learner.findings.estimate().guessing > _SURELY_GUESSING:
        store.write(_ADVISED_KEY, Flag())
    return is_guessing
