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


def last_table_button(visit: Visit) -> Button | None:
    last = visit.store.read(FRIENDS_KEY, FriendsTable)
    if last is None or not visit.site.has_rooms:
        return None
    return Button(visit.words("friends.last"), href=visit.link("join", code=last.code))


def buttons(visit: Visit) -> Group:
    words, has_rooms = visit.words, visit.site.has_rooms
    inviting = InviteFriends(opening_request(visit)) if has_rooms else OpenDialog("with-people")
    joining = Button(words("friends.have-code"), href=visit.link("join"), icon="qr")
    return group(
        "with-people",
        Button(words("friends.invite"), inviting, icon="link"),
        joining if has_rooms else None,
        games_without_rooms(visit),
        label=words("rooms.with-people"),
    )


def invite(visit: Visit, action: InviteFriends) -> Effects:
    # Someone who has chosen nothing gets room for three friends. Bots take the seats left over.
    setup = visit.store.read(SETUP_KEY, Setup) or Setup(table="four", bot="steady")
    room = open_room(visit, TABLE, given_name(visit), action.request, TableSet(setup=setup))
    return (Goto(room_link(visit, room)),)


def dialog(visit: Visit) -> Dialog:
    """Tells where friends can play, on a site that has no rooms."""
    title = visit.words("rooms.with-people")
    return Dialog.of(title, no_rooms(visit, "table"), games_without_rooms(visit))
