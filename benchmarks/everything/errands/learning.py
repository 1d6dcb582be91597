"""A learner in lessons, puzzles and the reference pages."""

from pore.content.library import shipped_library
from pore.family.variants import VARIANTS
from pore.screens.kit.device import DEVICE_KEY

from ..people import random_trick
from ..world import World

_ON = ("next-step", "answer")
_OPENING_LESSONS = 6


def play_the_first_deal(world: World) -> None:
    newcomer = world.user("newcomer", "./").follow("lesson=")
    newcomer.until("to-game", *_ON).tap("restart-lesson").until("to-game", *_ON).tap("to-game")
    newcomer.visit("./").tap("back-to-game")


def take_a_lesson_and_forget_it(world: World) -> None:
    lesson = world.chance.choice(shipped_library().lessons[:_OPENING_LESSONS])
    learner = world.user("learner", f"./learn?lesson={lesson.id}")
    learner.until("previous-step", *_ON).tap("previous-step").until("restart-lesson", *_ON)
    learner.visit("./progress").tap("open lessons", "open reset-lesson", "reset-lesson")


def solve_a_friends_puzzle(world: World) -> None:
    trick = random_trick(world.chance).replace(" ", "-")
    world.user("learner", f"./puzzles?trick={trick}").tap("answer", "replay")


def train(world: World) -> None:
    learner = world.user("learner", "./learn?mode=test")
    learner.tap("start-test").until("start-test", "answer")
    learner.visit("./puzzles?mode=checkup").tap("start-checkup").until("start-checkup", "answer")
    learner.visit("./puzzles?mode=menu").visit("./puzzles?mode=checkup").tap("show-checkup")
    learner.visit("./puzzles?mode=sprint").tap("sprint-order start", "answer", "sprint-order stop")


def do_a_teachers_task(world: World) -> None:
    lesson = world.chance.choice(shipped_library().lessons[:_OPENING_LESSONS])
    pupil = world.user("learner", f"./teach?view=task&lesson={lesson.id}")
    pupil.until("task-again", *_ON).tap("task-again")


def look_things_up(world: World) -> None:
    learner = world.user("learner", "./rules")
    learner.type("search-rules", world.chance.choice(("seven", "bark", "who deals", "koira")))
    learner.visit(f"./family?game={world.chance.choice(list(VARIANTS))}").tap("print-crib")
    learner.visit("./no-such-page").tap("dismiss", "open settings", "set aid", "close")


def install_the_app(world: World) -> None:
    learner = world.user_with(world.people.storages["learner"] | {DEVICE_KEY: "can-install"})
    del learner.tab.own_storage[DEVICE_KEY]  # The browser makes its offer only once.
    learner.tap("install")
    iphone = world.user_with(world.people.storages["learner"] | {DEVICE_KEY: "ios-browser"})
    iphone.tap("open add-to-home-screen", "export")


ERRANDS = (
    play_the_first_deal,
    take_a_lesson_and_forget_it,
    solve_a_friends_puzzle,
    train,
    do_a_teachers_task,
    look_things_up,
    install_the_app,
)
