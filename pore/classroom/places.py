"""What one tab remembers in a classroom. None of it is anybody's progress."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Annotated, Generic, TypeVar

from pydantic import Field

from pore.storage.store import TAB, Record, Store
from pore.training.attempts import Attempt

PLAN_KEY = TAB + "plan"
OUTING_KEY = TAB + "outing"
NETWORK_KEY = TAB + "network"
STARTS_KEY = TAB + "starts"
CHOICES_KEY = TAB + "print"
MOST_HANDS = 999
_MOST_POLLS = 40


class _OfSubject(Record):
    subject: str  # the query that names it in a link


class Showing(_OfSubject):
    """Where the presenter stands. Step 0 is the title, and the last step the end."""

    step: int = Field(0, ge=0)
    slide: int = Field(0, ge=0)
    hands: dict[str, dict[str, Annotated[int, Field(ge=0, le=MOST_HANDS)]]] = Field({})
    counting: str | None = None  # the answer whose hands are being counted
    is_typing: bool = False  # the next digit joins the count, instead of replacing it
    moves: tuple[str, ...] = ()  # of a deal that the room plays, up to its last choice
    mark_moved: int = Field(0, ge=0)  # by how many of the moves on offer, in the room's turn

    def at(self, step: int, slide: int) -> "Showing":
        return Showing(
            subject=self.subject, step=step, slide=slide, hands=self.hands, moves=self.moves
        )

    def turned_to(self, answer: str | None) -> "Showing":
        return self.model_copy(update={"counting": answer, "is_typing": False})

    def counted(self, poll: str, count: int, *, is_typing: bool = False) -> "Showing":
        others = [each for each in self.hands.items() if each[0] != poll][-_MOST_POLLS:]
        counts = self.hands.get(poll, {}) | {self.counting or "": min(count, MOST_HANDS)}
        hands = {**dict(others), poll: counts}
        return self.model_copy(update={"hands": hands, "is_typing": is_typing})


def most_popular_wrong(counts: Mapping[str, int], wrong: Sequence[str]) -> list[str]:
    """More than one if they tie, and none if nobody was wrong."""
    most = max((counts.get(answer, 0) for answer in wrong), default=0)
    return [answer for answer in wrong if most and counts.get(answer) == most]


class TaskRun(_OfSubject):
    """A pupil's way through what the teacher shared."""

    first_tries: tuple[bool, ...] = ()  # for each step that is done: was it right at once?
    attempt: Attempt = Attempt()
    round: int = Field(1, ge=1)
    is_done: bool = False


class PlanPlace(Record):
    """The step of a lesson plan that was last opened."""

    plan: str
    step: int


class Outing(Record):
    """A plan's step goes on at another page of the app. The ways from there are /teach queries."""

    page: str
    back: dict[str, str]
    onward: dict[str, str]


class Starts(Record):
    """The number of the last start link that was followed."""

    last: int = Field(0, ge=0)


class Network(Record):
    """Which of this machine's addresses the teacher chose for the codes."""

    address: str


class Choices(Record):
    """Of what to print: made on the page, over those of the link by which it was reached."""

    link: tuple[str, ...]
    made: dict[str, str]


def fingerprint(subject: str) -> str:
    return sha256(subject.encode(errors="replace")).hexdigest()[:8]


S = TypeVar("S", bound=_OfSubject)


@dataclass(frozen=True)
class Shelf(Generic[S]):
    """A record for each subject, so that opening one never costs another."""

    key: str  # holds a copy of the latest, and the others are under it
    kind: type[S]

    def latest(self, store: Store) -> S | None:
        return store.read(self.key, self.kind)

    def find(self, store: Store, mark: str) -> S | None:
        """By its subject's fingerprint."""
        latest = self.latest(store)
        unfiled = latest if latest and fingerprint(latest.subject) == mark else None
        return store.read(f"{self.key}/{mark}", self.kind) or unfiled

    def every(self, store: Store) -> list[S]:
        keys = sorted(key for key in store.entries if f"{key}/".startswith(f"{self.key}/"))
        found = filter(None, (store.read(key, self.kind) for key in keys))
        return list({record.subject: record for record in found}.values())

    def keep(self, store: Store, record: S, *, is_latest: bool = True) -> None:
        store.write(f"{self.key}/{fingerprint(record.subject)}", record)
        if is_latest:
            store.write(self.key, record)


SHOWINGS = Shelf(TAB + "showing", Showing)
TASKS = Shelf(TAB + "task", TaskRun)
