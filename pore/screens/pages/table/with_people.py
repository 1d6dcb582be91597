"""The ways from the table's setup to a game with other people."""

from pore.play.match import SETUP_KEY, Setup
from pore.play.shared_game import FRIENDS_KEY, FriendsTable
from pore.rooms.tables import TABLE, TableSet
from pore.screens.kit.actions import Action, OpenDialog
from pore.screens.kit.blocks import Button, Group, group
from pore.screens.kit.effects import Effects, Goto
from pore.screens.kit.no_rooms import games_without_rooms, no_rooms
from pore.screens.kit.rooms import given_name, open_room, opening_request, room_link
from pore.screens.visit import Dialog, Visit


class InviteFriends(Action):
    request: str


def _last_code(visit: Visit) -> str:
    last = visit.store.read(FRIENDS_KEY, FriendsTable)
    return last.code if last else ""


def buttons(visit: Visit) -> Group:
    has_rooms = visit.site.has_rooms
    inviting = InviteFriends(opening_request(visit)) if has_rooms else OpenDialog("with-people")
    return group(
        "table-menu",
        Button(visit.words("friends.invite"), inviting, icon="link"),
        Button(visit.words("friends.other-ways"), OpenDialog("with-people")),
    )


def invite(visit: Visit, action: InviteFriends) -> Effects:
    setup = visit.store.read(SETUP_KEY, Setup) or Setup(table="four", bot="steady")
    room = open_room(visit, TABLE, given_name(visit), action.request, TableSet(setup=setup))
    return (Goto(room_link(visit, room)),)


def dialog(visit: Visit) -> Dialog:
    words, code = visit.words, _last_code(visit)
    if not visit.site.has_rooms:
        title = words("rooms.with-people")
        return Dialog.of(title, no_rooms(visit, "table"), games_without_rooms(visit))
    return Dialog.of(
        words("friends.other-ways"),
        Button(words("friends.last"), href=visit.link("join", code=code), icon="table")
        if code
        else None,
        Button(words("friends.have-code"), href=visit.link("join"), icon="qr"),
        games_without_rooms(visit),
    )
