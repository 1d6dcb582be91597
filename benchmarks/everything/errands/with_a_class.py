"""A teacher and the pupils of a live class."""

from datetime import date, timedelta

from ...term import PUPILS
from ..people import random_trick
from ..user import User
from ..world import World


def _in_class(world: World, person: str) -> User:
    return world.user(person, f"./join?code={world.people.class_code}")


def open_a_second_class(world: World) -> None:
    teacher = world.user("teacher", "./teach?view=share&open=checkup").tap("open-class")
    teacher.visit("./teach").tap("stop-leading")
    teacher.visit("./teach?view=share&open=checkup").tap("open-class").type("open-new-class", "7 B")
    teacher.visit("./teach").tap("stop-leading")
    teacher.visit("./teach?view=share&open=checkup").tap("open-class", "give-lesson")


def let_pupils_in(world: World) -> None:
    _in_class(world, "newcomer").type("join", "Aino")
    _in_class(world, "newcomer").type("join", "Aino").tap("join-as-namesake")
    new_phone = _in_class(world, "newcomer").tap("claim-place")
    teacher = _in_class(world, "teacher")
    teacher.press(teacher.offers("answer-claim")[0])  # The first button grants it.
    new_phone.refresh()
    teacher.tap("open class-name").type("name-class", "7 A").tap("set-class-door", "set-class-door")


def ask_the_class_a_question(world: World) -> None:
    trick = random_trick(world.chance).replace(" ", "-")
    teacher = world.user("leader", f"./teach?view=present&trick={trick}")
    teacher.until("answer", "present next")
    pupil = _in_class(world, "pupil").tap("vote")
    teacher.refresh().tap("present next")
    pupil.refresh()
    teacher.tap("present back", "ask-again")
    _in_class(world, "teacher").tap("lead-class")


def check_the_class_and_drill_it(world: World) -> None:
    teacher = _in_class(world, "teacher").tap("set-checkup")
    pupil = _in_class(world, "pupil")
    while pupil.is_offered("answer"):
        pupil.tap("answer")
        teacher.refresh()
    teacher.tap("open set-again", "ask-again")
    _in_class(world, "teacher").tap("drill-class")
    _in_class(world, "teacher").tap("start-lesson")


def set_homework(world: World) -> None:
    due = date.today() + timedelta(days=world.chance.randint(2, 9))
    teacher = _in_class(world, "teacher").follow("view=pick").tap("open homework")
    teacher.type("set-homework", str(due))
    _in_class(world, "pupil").visit("./").follow("homework=").tap_first("answer", "next-step")
    teacher.follow("view=homework&of=")
    teacher.type("set-due-date", str(due + timedelta(days=30))).tap("set-homework-open")


def seat_the_class_and_call_it_back(world: World) -> None:
    _in_class(world, "teacher").tap("seat-class")
    pupil = _in_class(world, "pupil").tap("go-to-table")
    _in_class(world, "teacher").tap("set-checkup")
    pupil.refresh().tap("back-to-class")


def look_after_the_class(world: World) -> None:
    # The first member is the "pupil" of the other errands, who must stay.
    about_a_pupil = f"open class-pupil {world.chance.randint(2, PUPILS)}"
    teacher = _in_class(world, "teacher").tap(about_a_pupil).type("rename-pupil", "Väinö")
    teacher.tap(about_a_pupil, "sign-pupil-out", about_a_pupil, "remove-pupil")
    teacher.follow("view=grid").follow("by=rule").follow("by=belief").tap("save-results")


def delete_the_class(world: World) -> None:
    _in_class(world, "teacher").tap("open class-delete", "delete-class")


ERRANDS = (
    open_a_second_class,
    let_pupils_in,
    ask_the_class_a_question,
    check_the_class_and_drill_it,
    set_homework,
    seat_the_class_and_call_it_back,
    look_after_the_class,
)
