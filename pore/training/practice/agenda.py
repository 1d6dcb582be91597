"""Practise: what is due for review, then the mistakes, then the mix."""

from datetime import date, timedelta

from pore.storage.store import HERE, Record

from ..learner import Learner
from .modes import Mix, MyMistakes, Review
from .sitting import Practice

_IN_HAND_KEY = HERE + "practising"
# Asked again at once, a mistake would only test whether its answer was still in mind.
MISTAKES_REST = timedelta(minutes=10)


class _InHand(Record):
    """It is kept so that something falling due does not take away the puzzle on the screen."""

    day: date
    name: str


def rested_mistakes(learner: Learner) -> MyMistakes:
    return MyMistakes(learner, MISTAKES_REST)


def take_up_part(learner: Learner) -> None:
    """Each part keeps its own sitting, so one that is put off is found as it was left."""
    part = next(part for part in _parts(learner) if part.take_up())
    learner.store.write(_IN_HAND_KEY, _InHand(day=learner.now.date(), name=part.name))


def part_in_hand(learner: Learner) -> Practice:
    return _parts(learner)[0]


def _parts(learner: Learner) -> list[Practice]:
    """The part in hand comes first, and then the most pressing."""
    parts = [Review(learner), rested_mistakes(learner), Mix(learner)]
    if (held := learner.store.read(_IN_HAND_KEY, _InHand)) and held.day == learner.now.date():
        parts.sort(key=lambda part: part.name != held.name)
    return parts


def look_again(learner: Learner) -> None:
    """Between two puzzles, the most pressing part takes over."""
    learner.store.remove(_IN_HAND_KEY)
