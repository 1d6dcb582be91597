"""A live class: what the phones are shown, and what each pupil has answered."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from pore.storage.store import HERE, Record
from pore.training.attempts import Attempt
from pore.training.diagnosis.findings import Judged

from ..room import HOST, Event, Member, Room

CLASS = "class"
STAGED_KEY = HERE + "staged"


class Stage(Record):
    """What the phones follow. Questions and tasks go by keys that tell nothing about them."""

    kind: Literal["waiting", "slide", "task", "checkup", "tables"] = "waiting"
    address: str = ""  # the teacher's /teach query, which names the subject
    content: str = ""  # the key of a teacher's own file
    step: int = 0
    slide: int = 0
    moves: tuple[str, ...] = ()  # of a deal that the room plays
    asks: str = ""  # a question, or the task
    answered: tuple[str, ...] = ()  # the step's questions whose answers are out, in order


class Staged(Record):
    """A teacher's tab tells its class only of a change from this, so two tabs do not fight."""

    code: str
    stage: Stage
    refusal: str = ""  # If the class could not be told, this says why.


class Mark(Record):
    """An answer, as it was judged when it was given."""

    choice: str
    is_right: bool
    rules: tuple[str, ...] = ()  # that it shows to be known, or else overlooked
    beliefs: tuple[str, ...] = ()  # that it speaks against, or else for


class Work(Record):
    """How far a pupil has come at their own pace."""

    step: int = 0
    attempt: Attempt = Attempt()
    missed: int = 0  # steps that took more than one try
    judged: tuple[Judged, ...] = ()  # in the check-up
    found: tuple[str, ...] = ()  # the false beliefs that it ended on
    is_done: bool = False


@dataclass(frozen=True)
class LiveClass:
    stage: Stage = field(default_factory=Stage)
    contents: Mapping[str, str] = field(default_factory=dict)
    votes: Mapping[str, Mapping[int, str]] = field(default_factory=dict)  # by question and pupil
    closed: frozenset[str] = frozenset()  # questions that were voted on, and then revealed
    rounds: Mapping[str, int] = field(default_factory=dict)  # how often each was set again
    work: Mapping[str, Mapping[int, Work]] = field(default_factory=dict)  # by task and pupil
    marks: Mapping[int, Mapping[str, Mark]] = field(default_factory=dict)  # first answers only
    found: Mapping[int, tuple[str, ...]] = field(default_factory=dict)  # by the last check-up
    tables: Mapping[int, str] = field(default_factory=dict)  # the code of each pupil's
    seatings: int = 0

    def vote_of(self, member: int, question: str) -> str | None:
        return self.votes.get(question, {}).get(member)

    def work_of(self, member: int) -> Work:
        return self.work.get(self.stage.asks, {}).get(member) or Work()


def class_in(room: Room) -> LiveClass:
    return room.state or LiveClass()


def pupils_in(room: Room) -> list[Member]:
    return [member for member in room.current_members if member.id != HOST]


def pupil_in(room: Room, member: int | str) -> Member | None:
    return next((each for each in pupils_in(room) if str(each.id) == str(member)), None)


def tally(room: Room, question: str) -> Counter[str]:
    votes = class_in(room).votes.get(question, {})
    return Counter(votes[pupil.id] for pupil in pupils_in(room) if pupil.id in votes)


class _ClassEvent(Event):
    def apply(self, room: Room) -> Room:
        return replace(room, state=self.after(class_in(room)))

    def after(self, state: LiveClass) -> LiveClass:
        raise NotImplementedError


class ContentBrought(_ClassEvent):
    key: str
    text: str

    def after(self, state: LiveClass) -> LiveClass:
        return replace(state, contents={**state.contents, self.key: self.text})


class StageSet(_ClassEvent):
    is_dispensable = True

    stage: Stage

    def after(self, state: LiveClass) -> LiveClass:
        # A question that was only rehearsed can still be asked.
        voted = {question for question in self.stage.answered if state.votes.get(question)}
        return replace(state, stage=self.stage, closed=state.closed | voted)


class AskedAgain(_ClassEvent):
    key: str  # of a question or a task

    def after(self, state: LiveClass) -> LiveClass:
        return replace(
            state,
            votes={**state.votes, self.key: {}},
            work={**state.work, self.key: {}},
            closed=state.closed - {self.key},
            rounds={**state.rounds, self.key: state.rounds.get(self.key, 0) + 1},
        )


class PupilAnswered(_ClassEvent):
    concerns_all = False
    is_dispensable = True

    member: int
    question: str
    puzzle: str  # the same whether it is asked on the projector or at one's own pace
    mark: Mark

    def after(self, state: LiveClass) -> LiveClass:
        votes = {**state.votes.get(self.question, {}), self.member: self.mark.choice}
        marks = {self.puzzle: self.mark, **state.marks.get(self.member, {})}
        return replace(
            state,
            votes={**state.votes, self.question: votes},
            marks={**state.marks, self.member: marks},
        )


class PupilWorked(_ClassEvent):
    concerns_all = False
    is_dispensable = True

    member: int
    task: str
    work: Work

    def after(self, state: LiveClass) -> LiveClass:
        work = {**state.work.get(self.task, {}), self.member: self.work}
        found = {self.member: self.work.found} if self.work.judged and self.work.is_done else {}
        return replace(state, work={**state.work, self.task: work}, found={**state.found, **found})


class ClassSeated(_ClassEvent):
    is_dispensable = True

    tables: dict[int, str]

    def after(self, state: LiveClass) -> LiveClass:
        stage = Stage(kind="tables", address=state.stage.address)
        return replace(state, stage=stage, tables=self.tables, seatings=state.seatings + 1)
