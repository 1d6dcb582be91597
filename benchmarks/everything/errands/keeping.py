"""Moving, mending and erasing a person's things."""

from pore.storage.settings import SETTINGS_KEY

from ..world import World


def move_everything_in_a_file(world: World) -> None:
    file = world.people.saved_file
    world.user("newcomer", "./progress").upload("import-file", "pore.json", file).tap("export")
    world.user("player", "./progress").upload("import-file", "pore.json", file)  # They merge.


def lend_the_phone_to_a_guest(world: World) -> None:
    owner = world.user("teacher", "./progress")
    owner.tap("guest True").visit("./puzzles?mode=mix").tap("open guest", "guest False")


def save_what_is_damaged_and_start_over(world: World) -> None:
    teacher = world.user_with(world.people.storages["teacher"] | {SETTINGS_KEY: "{"})
    teacher.visit("./progress").tap("set-aside", "open reset-all", "reset-all")


ERRANDS = (
    move_everything_in_a_file,
    lend_the_phone_to_a_guest,
    save_what_is_damaged_and_start_over,
)
