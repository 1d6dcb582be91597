"""Practise: what is due for review, then the mistakes, then the mix."""

from datetime import date, timedelta

from pore.storage.store import HERE, Record

from ..learner import Learner
from .modes import Mix, MyMistakes, Review
from .sitting import Practice

_IN_HAND_KEY = HERE + "practising"
# A mistake that was asked again at once would only test whether its answer is still in mind.
MISTAKES_REST = timedelta(minutes=10)


class _InHand(Record):
    """Names the part in hand, so that something falling due does not replace the open puzzle."""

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
    """Gives the parts, with the one in hand first and the others by how pressing they are."""
    parts = [Review(learner), rested_mistakes(learner), Mix(learner)]
    if (held := learner.store.read(_IN_HAND_KEY, _InHand)) and held.day == learner.now.date():
        parts.sort(key=lambda part: part.name != held.name)
    return parts


def look_again(learner: Learner) -> None:
    """Lets the most pressing part take over between two puzzles."""
    learner.store.remove(_IN_HAND_KEY)
