"""The ways from the table's setup to a game with other people."""

from pore.play.match import SETUP_KEY, Setup
from pore.play.shared_game import FRIENDS_KEY, FriendsTable
from pore.rooms.tables import TABLE, TableSet
from pore.screens.kit.actions import Action, OpenDialog
from pore.screens.kit.blocks import Button, Group, group
from pore.screens.kit.effects import Effects, Goto
from pore.screens.kit.rooms import given_name, open_room, opening_request, room_link
from pore.screens.visit import Dialog, Visit


class InviteFriends(Action):
    request: str


def _last_code(visit: Visit) -> str:
    last = visit.store.read(FRIENDS_KEY, FriendsTable)
    return last.code if last else ""


def buttons(visit: Visit) -> Group:
    return group(
        "table-menu",
        Button(visit.words("friends.invite"), InviteFriends(opening_request(visit)), icon="link"),
        Button(visit.words("friends.other-ways"), OpenDialog("with-people")),
    )


def invite(visit: Visit, action: InviteFriends) -> Effects:
    setup = visit.store.read(SETUP_KEY, Setup) or Setup(table="four", bot="steady")
    room = open_room(visit, TABLE, given_name(visit), action.request, TableSet(setup=setup))
    return (Goto(room_link(visit, room)),)


def dialog(visit: Visit) -> Dialog:
    words, code = visit.words, _last_code(visit)
    return Dialog.of(
        words("friends.other-ways"),
        Button(words("friends.last"), href=visit.link("join", code=code), icon="table")
        if code
        else None,
        Button(words("friends.have-code"), href=visit.link("join"), icon="qr"),
        Button(words("passing.title"), href=visit.link("table", view="pass"), icon="hand"),
        Button(words("nav.cards"), href=visit.link("cards"), icon="notes"),
    )
