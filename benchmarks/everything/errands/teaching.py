"""A teacher at the projector and the printer."""

from pore.content.library import shipped_library

from ..people import random_trick
from ..world import World


def count_a_show_of_hands(world: World) -> None:
    trick = random_trick(world.chance).replace(" ", "-")
    teacher = world.user("teacher", f"./teach?view=present&trick={trick}")
    teacher.until("answer", "present next")
    last_answer = teacher.tap("present hands").offers("count-for")[-1]
    teacher.press(last_answer).tap("count-hands", "type-digit", "present skip")


def let_the_room_play_a_deal(world: World) -> None:
    seed = world.chance.randrange(10_000)
    teacher = world.user("teacher", f"./teach?view=present&demo={seed}&room=1")
    teacher.until("mark-move 1", "present next").tap("mark-move 1", "present next")


def follow_a_plan(world: World) -> None:
    teacher = world.user("teacher", "./teach?view=plan&plan=history").tap("show-plan-notes")
    teacher.visit("./teach?view=notes&plan=history").tap("show-notes")
    teacher.visit("./teach?view=family&slide=map").tap("show-frame 1")


def try_tricks_in_the_lab(world: World) -> None:
    teacher = world.user("teacher", "./teach?view=lab").type("lab-type", random_trick(world.chance))
    teacher.tap("collect", "lab-move", "lab-choose", "lab-bark", "lab-remove", "lab-pick")
    teacher.tap("lab-switch", "lab-clear", "lab-hands", "lab-size")
    teacher.visit("./family?view=compare").type("lab-type", random_trick(world.chance))
    teacher.tap("lab-suit", "lab-choose", "lab-done")


def print_everything(world: World) -> None:
    teacher = world.user("teacher", "./teach?view=print").tap("another-sheet")
    teacher.tap("print sheet", "print crib", "print family", "print worksheet", "print key")
    teacher.tap("open print-themes", "choose-for-print theme", "choose-for-print count 18")
    teacher.tap("print worksheet", "print key")
    lesson = world.chance.choice(shipped_library().lessons)
    teacher.visit(f"./teach?view=print&lesson={lesson.id}").tap("print worksheet", "print key")


ERRANDS = (
    count_a_show_of_hands,
    let_the_room_play_a_deal,
    follow_a_plan,
    try_tricks_in_the_lab,
    print_everything,
)
