"""A live class: what the phones are shown, and what each pupil has answered."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from pore.storage.store import HERE, Record
from pore.training.runs import RunRecord

from ..room import HOST, Event, Member, Room

CLASS = "class"
STAGED_KEY = HERE + "staged"


class Stage(Record):
    """The phones follow this. Questions and tasks go by keys that tell nothing about them."""

    kind: Literal["waiting", "slide", "task", "checkup", "tables"] = "waiting"
    address: str = ""  # This is the teacher's /teach query, which names the subject.
    content: str = ""  # This is the key of a teacher's own file.
    step: int = 0
    slide: int = 0
    moves: tuple[str, ...] = ()  # The room has made them, in a deal that it plays.
    asks: str = ""  # This is the key of a question, or of the task.
    answered: tuple[str, ...] = ()  # The answers to these questions of the step are out.


class Staged(Record):
    """A teacher's tab tells its class only of a change from this, so two tabs do not fight."""

    code: str
    stage: Stage
    refusal: str = ""  # If the class could not be told, this says why.


class Mark(Record):
    """An answer is kept as it was judged when it was given."""

    choice: str
    is_right: bool
    rules: tuple[str, ...] = ()  # A right answer shows them known, and a wrong one overlooked.
    beliefs: tuple[str, ...] = ()  # A right answer speaks against them, and a wrong one for them.


@dataclass(frozen=True)
class LiveClass:
    stage: Stage = field(default_factory=Stage)
    contents: Mapping[str, str] = field(default_factory=dict)
    # Votes are kept by question and pupil, and runs by task and pupil.
    votes: Mapping[str, Mapping[int, str]] = field(default_factory=dict)
    runs: Mapping[str, Mapping[int, RunRecord]] = field(default_factory=dict)
    closed: frozenset[str] = frozenset()  # These questions were voted on, and then revealed.
    rounds: Mapping[str, int] = field(default_factory=dict)  # Each was set again so many times.
    # Each pupil has their first answers, what their last check-up found, and their table's code.
    marks: Mapping[int, Mapping[str, Mark]] = field(default_factory=dict)
    found: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    tables: Mapping[int, str] = field(default_factory=dict)
    seatings: int = 0

    def vote_of(self, member: int, question: str) -> str | None:
        return self.votes.get(question, {}).get(member)

    def run_of(self, member: int) -> RunRecord:
        """Tells how far a pupil has come in the task that is on the stage."""
        return self.runs.get(self.stage.asks, {}).get(member) or RunRecord()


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
    key: str  # It names a question or a task.

    def after(self, state: LiveClass) -> LiveClass:
        return replace(
            state,
            votes={**state.votes, self.key: {}},
            runs={**state.runs, self.key: {}},
            closed=state.closed - {self.key},
            rounds={**state.rounds, self.key: state.rounds.get(self.key, 0) + 1},
        )


class PupilAnswered(_ClassEvent):
    concerns_all = False
    is_dispensable = True

    member: int
    question: str
    puzzle: str  # It is the same on the projector as at one's own pace.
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
    run: RunRecord
    found: tuple[str, ...] | None = None  # A check-up has ended on these false beliefs.

    def after(self, state: LiveClass) -> LiveClass:
        runs = {**state.runs, self.task: {**state.runs.get(self.task, {}), self.member: self.run}}
        found = state.found if self.found is None else {**state.found, self.member: self.found}
        return replace(state, runs=runs, found=found)


class ClassSeated(_ClassEvent):
    is_dispensable = True

    tables: dict[int, str]

    def after(self, state: LiveClass) -> LiveClass:
        stage = Stage(kind="tables", address=state.stage.address)
        return replace(state, stage=stage, tables=self.tables, seatings=state.seatings + 1)
