"""The ways from the table's setup to a game with other people."""

from pore.play.match import SETUP_KEY, Setup
from pore.play.shared_game import FRIENDS_KEY, FriendsTable
from pore.rooms.codes import token_of
from pore.rooms.tables import TABLE, TableSet
from pore.screens.kit.actions import Action, OpenDialog
from pore.screens.kit.blocks import Button, Group, group
from pore.screens.kit.effects import Effects, Goto
from pore.screens.kit.rooms import given_name, room_link, rooms_of
from pore.screens.visit import Dialog, Visit


class InviteFriends(Action):
    after: str  # the code of the table before, so that a repeated tap opens the same room


def _last_code(visit: Visit) -> str:
    last = visit.store.read(FRIENDS_KEY, FriendsTable)
    return last.code if last else ""


def buttons(visit: Visit) -> Group:
    token_of(visit.store)
    return group(
        "table-menu",
        Button(visit.words("friends.invite"), InviteFriends(_last_code(visit)), icon="link"),
        Button(visit.words("friends.other-ways"), OpenDialog("with-people")),
    )


def invite(visit: Visit, action: InviteFriends) -> Effects:
    rooms, caller = rooms_of(visit)
    setup = visit.store.read(SETUP_KEY, Setup) or Setup(table="four", bot="steady")
    room = rooms.open(caller, TABLE, given_name(visit), action.after, TableSet(setup=setup))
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
