"""A live class: what the phones are shown, and what each pupil has answered."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime
from functools import lru_cache
from typing import Literal
from urllib.parse import parse_qsl

from pore.storage.store import HERE, Record
from pore.training.runs import RunRecord

from ..codes import hashed
from ..room import HOST, Event, Member, Room
from .held_lessons import Findings, HeldLesson, HeldQuestion, Mark, QuestionText

CLASS = "class"
STAGED_KEY = HERE + "staged"
_SUBJECTS = ("plan", "lesson", "theme", "content", "set", "drill", "demo", "game", "open", "trick")


class Stage(Record):
    """Says what the phones show. Questions and tasks go by keys that tell nothing about them."""

    kind: Literal["waiting", "slide", "task", "checkup", "tables"] = "waiting"
    address: str = ""  # This is the teacher's /teach query, which names the subject.
    content: str = ""  # This is the key of a teacher's own file.
    step: int = 0
    slide: int = 0
    moves: tuple[str, ...] = ()  # The room has made them, in a deal that it plays.
    asks: str = ""  # This is the key of a question, or of the task.
    answered: tuple[str, ...] = ()  # The answers to these questions of the step are out.
    day: date | None = None  # This is the teacher's date, which release 0.1 did not store.


class Staged(Record):
    """Holds the stage that this tab last set. Only changes are sent, so two tabs do not fight."""

    code: str
    stage: Stage
    refusal: str = ""  # If the class could not be told, this says why.


class Homework(Record):
    task: Stage  # Its `asks` is the homework's key, and its `day` the day on which it was set.
    titles: dict[str, str]  # They are by language, so that Home need not look up the subject.
    due: date | None = None
    is_open: bool = True

    @property
    def key(self) -> str:
        return self.task.asks

    def title_in(self, language: str) -> str:
        return self.titles.get(language) or self.titles["en"]


@dataclass(frozen=True)
class LiveClass:
    name: str = ""
    stage: Stage = field(default_factory=Stage)
    staged_at: float = 0  # The stage last changed at this time.
    contents: Mapping[str, str] = field(default_factory=dict)
    day: date = date.min  # The latest lesson was given on this day.
    # Votes are kept by question and pupil, and runs by task and pupil.
    votes: Mapping[str, Mapping[int, str]] = field(default_factory=dict)
    runs: Mapping[str, Mapping[int, RunRecord]] = field(default_factory=dict)
    closed: frozenset[str] = frozenset()  # These questions were voted on, and then revealed.
    rounds: Mapping[str, int] = field(default_factory=dict)  # Each was set again so many times.
    homework: Mapping[str, Homework] = field(default_factory=dict)
    # The server's time of handing in is kept by homework and pupil.
    handed_in: Mapping[str, Mapping[int, float]] = field(default_factory=dict)
    lessons: Mapping[str, HeldLesson] = field(default_factory=dict)  # They hold the results.
    tables: Mapping[int, str] = field(default_factory=dict)  # Each pupil has their table's code.
    seatings: int = 0

    def vote_of(self, member: int, question: str) -> str | None:
        return self.votes.get(question, {}).get(member)

    def run_of(self, member: int, homework: str = "") -> RunRecord:
        """Tells how far a pupil has come in a homework, or else in the task on the stage."""
        return self.runs.get(homework or self.stage.asks, {}).get(member) or RunRecord()

    def place_of(self, member: int, homework: str = "") -> tuple[int, ...]:
        """Gives the number of the step that a pupil is at, after that of the plan's step."""
        task = self.task(homework)
        step = task.step if task.kind == "slide" else self.run_of(member, homework).passed + 1
        in_plan = dict(parse_qsl(task.address)).get("part", "")
        return (int(in_plan), step) if in_plan.isdecimal() else (step,)

    def task(self, homework: str = "") -> Stage:
        return self.homework[homework].task if homework else self.stage

    def lesson(self, homework: str = "") -> HeldLesson:
        """Gives the results of a homework, or else those of what is on the stage."""
        if held := self.lessons.get(self._lesson_key(homework)):
            return held
        task = self.task(homework)
        day = task.day if homework and task.day else self.day
        return HeldLesson(day, task.address, task.content, homework)

    def with_lesson(self, lesson: HeldLesson) -> "LiveClass":
        return replace(self, lessons={**self.lessons, self._lesson_key(lesson.homework): lesson})

    def has_first_answer(self, pupil: int, puzzle: str, homework: str = "") -> bool:
        """A question counts once a day in class, and once in each homework."""
        if homework:
            return self.lesson(homework).has_answer(puzzle, pupil)
        todays = (e for e in self.lessons.values() if e.day == self.day and not e.homework)
        return any(lesson.has_answer(puzzle, pupil) for lesson in todays)

    def on_day(self, day: date) -> "LiveClass":
        """On another day, every question and task can be given to the class afresh."""
        if day == self.day:
            return self
        runs = {task: runs for task, runs in self.runs.items() if task in self.homework}
        return replace(self, day=day, votes={}, runs=runs, closed=frozenset(), rounds={})

    def _lesson_key(self, homework: str) -> str:
        return homework or f"{self.day} {_subject_in(self.stage.address)}"


@lru_cache(maxsize=64)
def _subject_in(address: str) -> str:
    """All the steps of a plan are one lesson, whether they are presented or set as work."""
    params = dict(parse_qsl(address))
    name = next((name for name in _SUBJECTS if name in params), "")
    return hashed(name, params.get(name, ""))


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


class ClassNamed(_ClassEvent):
    is_dispensable = True

    name: str

    def after(self, state: LiveClass) -> LiveClass:
        return replace(state, name=self.name)


class StageSet(Event):
    is_dispensable = True

    stage: Stage

    def apply(self, room: Room) -> Room:
        state, stage = class_in(room), self.stage
        # Looking at yesterday's work must not send those who are still at it back to its start.
        if not (stage.kind in ("task", "checkup") and stage.asks == state.stage.asks):
            state = state.on_day(stage.day or datetime.fromtimestamp(room.at, UTC).date())
        # A question that was only rehearsed can still be asked.
        voted = {question for question in stage.answered if state.votes.get(question)}
        state = replace(state, stage=stage, staged_at=room.at, closed=state.closed | voted)
        return replace(room, state=state)


class AskedAgain(_ClassEvent):
    key: str  # It names a question or a task.

    def after(self, state: LiveClass) -> LiveClass:
        rounds = state.rounds.get(self.key, 0) + 1
        state = state.on_day(state.stage.day or state.day)
        return replace(
            state,
            votes={**state.votes, self.key: {}},
            runs={**state.runs, self.key: {}},
            closed=state.closed - {self.key},
            rounds={**state.rounds, self.key: rounds},
        )


class HomeworkSet(_ClassEvent):
    """A homework is set, or one that was set earlier is changed."""

    homework: Homework

    def after(self, state: LiveClass) -> LiveClass:
        return replace(state, homework={**state.homework, self.homework.key: self.homework})


class PupilAnswered(Event):
    concerns_all = False
    is_dispensable = True

    member: int
    question: str
    puzzle: str  # It is the same on the projector as at one's own pace.
    mark: Mark
    homework: str = ""
    texts: dict[str, QuestionText] | None = None  # A question's first answer brings its words.

    def apply(self, room: Room) -> Room:
        state = class_in(room)
        if not self.homework:
            votes = {**state.votes.get(self.question, {}), self.member: self.mark.choice}
            state = replace(state, votes={**state.votes, self.question: votes})
        if not state.has_first_answer(self.member, self.puzzle, self.homework):
            state = state.with_lesson(self._counted(state, room.length))
        return replace(room, state=state)

    def _counted(self, state: LiveClass, length: int) -> HeldLesson:
        lesson = state.lesson(self.homework)
        question = lesson.questions.get(self.puzzle) or HeldQuestion(
            texts=self.texts or {},
            is_shared=state.task(self.homework).kind != "checkup",
            place=state.place_of(self.member, self.homework),
        )
        questions = {**lesson.questions, self.puzzle: question.with_answer(self.member, self.mark)}
        worked_at = {**lesson.worked_at, self.member: length}
        return replace(lesson, questions=questions, worked_at=worked_at)


class PupilWorked(Event):
    concerns_all = False
    is_dispensable = True

    member: int
    task: str
    run: RunRecord
    found: tuple[str, ...] | None = None  # A check-up has ended on these false beliefs.
    cleared: tuple[str, ...] = ()  # It has ruled these out.

    def apply(self, room: Room) -> Room:
        state = class_in(room)
        runs = {**state.runs.get(self.task, {}), self.member: self.run}
        state = replace(state, runs={**state.runs, self.task: runs})
        if self.run.is_done and self.task in state.homework:
            times = {self.member: room.at, **state.handed_in.get(self.task, {})}
            state = replace(state, handed_in={**state.handed_in, self.task: times})
        if self.found is not None:
            lesson = state.lesson(self.task if self.task in state.homework else "")
            findings = {**lesson.findings, self.member: Findings(self.found, self.cleared)}
            worked_at = {**lesson.worked_at, self.member: room.length}
            state = state.with_lesson(replace(lesson, findings=findings, worked_at=worked_at))
        return replace(room, state=state)


class ClassSeated(Event):
    is_dispensable = True

    tables: dict[int, str]

    def apply(self, room: Room) -> Room:
        state = class_in(room)
        stage = Stage(kind="tables", address=state.stage.address)
        state = replace(state, stage=stage, staged_at=room.at)
        return replace(room, state=replace(state, tables=self.tables, seatings=state.seatings + 1))
