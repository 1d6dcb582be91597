"""What a server does for people outside a class: tables, transfers, copies and phones."""

from pore.screens.kit.phone_access import LookAgain
from pore.screens.pages.teach.pupils.share import ChooseAddress
from tests.browser.harness import NETWORK

from ..people import game_length
from ..world import World

_AT_TABLE = ("play", "redraw", "clear-trick")


def play_a_game_with_a_friend(world: World) -> None:
    host = world.user("learner", "./table").tap("new-game", "invite-friends")
    length = game_length(world.people.size)
    host.tap("open friends-game", f"choose-setup length {length}", "close")
    friend = world.user("newcomer", "./join").type("enter-code", host.tab.address.params["code"])
    friend.type("join", "Eino").type("rename-self", "Einari").tap("sit")
    host.refresh().tap("begin-game", "open phrases", "say")
    while not host.is_offered("review-own-game"):
        for player in (friend, host):
            player.refresh()
            while any(map(player.is_offered, _AT_TABLE)):
                player.tap_first(*_AT_TABLE)
    host.tap("review-own-game")


def come_back_to_a_table_and_seat_a_latecomer(world: World) -> None:
    friend = world.user("friend", world.people.left_table).tap("take-seat-back")
    world.user("newcomer", world.people.left_table).type("join", "Latecomer")
    friend.refresh().tap("open seats", "give-seat")


def move_everything_by_a_code(world: World) -> None:
    old = world.user("teacher", "./progress").tap("make-transfer-code")
    code = old.tab.text("transfer-code", "dialog")
    world.user("newcomer", "./progress").tap("open enter-code").type("use-transfer-code", code)


def come_back_to_erased_storage(world: World) -> None:
    browser = f"a phone of size {world.people.size}"
    before = world.user_with(world.people.storages["teacher"], browser)
    after = world.user_with({}, browser)
    assert len(after.tab.storage) > len(before.tab.storage) / 2, "The copy was not restored."


def let_phones_in(world: World) -> None:
    """The only network of every server in `hosts` is on loopback."""
    teacher = world.user("teacher", "./teach?view=share&open=table")
    # The buttons for these two show only on a computer with no network, or with several.
    teacher.send(*LookAgain().as_list()).tap("switch-phones True")
    teacher.send(*ChooseAddress(NETWORK).as_list()).tap("switch-phones False")


ERRANDS = (
    play_a_game_with_a_friend,
    come_back_to_a_table_and_seat_a_latecomer,
    move_everything_by_a_code,
    come_back_to_erased_storage,
    let_phones_in,
)
