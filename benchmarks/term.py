"""How long a simulated class of 40 pupils takes to open after 40 lessons and a restart.

The baseline is the same class without its snapshot, so that its whole log is folded.
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from random import Random

from pore.content.library import shipped_library
from pore.content.steps import Step
from pore.rooms.codes import TOKEN_KEY, Token
from pore.rooms.limits import LONGEST_CLASS_LOG
from pore.rooms.live_class.answers import marked, texts_of
from pore.rooms.live_class.state import (
    CLASS,
    Homework,
    HomeworkSet,
    PupilAnswered,
    PupilWorked,
    Stage,
    StageSet,
)
from pore.rooms.room import Event
from pore.rooms.schema import snapshots
from pore.rooms.service import Caller, Rooms
from pore.storage.store import encode
from pore.training.runs import RunRecord
from tests.tab import Tab

PUPILS, LESSONS, QUESTIONS, HOMEWORK_QUESTIONS = 40, 40, 20, 10
TEACHER = Caller("teacher")


def _answers(step: Step, key: str, chance: Random, homework: str = "") -> Iterator[PupilAnswered]:
    marks = [marked(step, (), choice) for choice in step.choices(())]
    weights = [6 if mark.is_right else 1 for mark in marks]
    for pupil, mark in enumerate(chance.choices(marks, weights, k=PUPILS), start=1):
        texts = texts_of(step, ()) if pupil == 1 else None
        yield PupilAnswered(
            member=pupil, question=key, puzzle=key, mark=mark, homework=homework, texts=texts
        )


def _lesson(number: int, lessons: int, chance: Random) -> Iterator[Event]:
    """Gives a lesson on the projector, and the homework after it."""
    library, day = shipped_library(), date.today() - timedelta(days=4 * (lessons - number))
    lesson = library.lessons[number % len(library.lessons)]
    puzzles = [p for each in library.puzzle_sets for p in each.puzzles if not p.is_at_table]
    for index, step in enumerate(chance.sample(puzzles, QUESTIONS)):
        key = f"{number}/{index}"
        stage = Stage(kind="slide", address=f"lesson={lesson.id}", step=index, day=day)
        yield from (StageSet(stage=stage.model_copy(update={"slide": n})) for n in range(4))
        yield from _answers(step, key, chance)
    task = Stage(kind="task", address=f"lesson={lesson.id}", asks=f"h{number + 1}", day=day)
    yield HomeworkSet(homework=Homework(task=task, titles={"en": lesson.title.in_language("en")}))
    for index, step in enumerate(chance.sample(puzzles, HOMEWORK_QUESTIONS), start=1):
        run = RunRecord(first_tries=(True,) * index, is_done=index == HOMEWORK_QUESTIONS)
        for answer in _answers(step, str(index), chance, task.asks):
            worked = PupilWorked(member=answer.member, task=task.asks, run=run)
            yield from (answer, worked, worked)  # One is for the answer, and one for going on.


def fill(where: str, lessons: int, chance: Random) -> str:
    """Gives the code of a class that has had so many lessons."""
    rooms = Rooms(where)
    room = rooms.open(TEACHER, CLASS, "Teacher", f"term of {lessons}")
    for pupil in range(PUPILS):
        room = rooms.join(Caller(f"pupil {pupil}"), room.code, f"Pupil {pupil + 1}")
    for number in range(lessons):
        events = list(_lesson(number, lessons, chance))
        for part in (events[:-499], events[-499:]):
            room = rooms.log.append(room, part, None) or room
    print(f"{PUPILS} pupils, {lessons} lessons: {room.length} of {LONGEST_CLASS_LOG} events")
    return room.code


def _open(where: str, code: str) -> None:
    """The code and the content are loaded first, as a server loads them once for all classes."""
    storage = {TOKEN_KEY: encode(Token(secret=TEACHER.token))}
    tab = Tab("./join", storage, rooms=where)
    for name, view in (("the desk", ""), ("the desk again", ""), ("the results", "grid")):
        began = time.process_time()
        assert f"Pupil {PUPILS}" in tab.go(f"./join?code={code}&view={view}").text()
        print(f"  {name}: {time.process_time() - began:.2f} s of CPU")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        where = str(Path(folder, "rooms.sqlite"))
        code = fill(where, LESSONS, Random(1))
        restart = [sys.executable, "-m", "benchmarks.term", where, code]
        print("After a restart", flush=True)
        subprocess.run(restart, check=True)
        with Rooms(where).database.transaction() as connection:
            connection.execute(snapshots.delete())
        print("After a restart, without the snapshot", flush=True)
        subprocess.run(restart, check=True)


if __name__ == "__main__":
    _open(*sys.argv[1:]) if sys.argv[1:] else main()
