"""What any page needs in order to open a room, or to draw one."""

from random import Random
from typing import TYPE_CHECKING

from pore.rooms.codes import REQUEST_KEY, request_of, token_of
from pore.rooms.keys import imported_tokens
from pore.rooms.limits import RoomError
from pore.rooms.room import Event, Room

from ..visit import Visit
from .actions import Redraw
from .blocks import Countdown, Watch, group

if TYPE_CHECKING:
    from pore.rooms.service import Caller, Rooms


# A screen holds this while its room cannot be reached.
RETRYING = group("pacer", Countdown(6, Redraw()))


def rooms_of(visit: Visit) -> tuple["Rooms", "Caller"]:
    """Gives the rooms and the caller, loading the database's code if need be.

    A RoomError from an action becomes a notice by itself.
    """
    if not visit.site.has_rooms:
        raise RoomError("off")
    from pore.rooms.service import Caller, rooms_at

    caller = Caller(token_of(visit.store), visit.network_address, imported_tokens(visit.store))
    return rooms_at(visit.site.rooms), caller


def get_ready_to_open(visit: Visit) -> None:
    """Stores the token and the request. A page that can open a room calls this as it settles."""
    if visit.site.has_rooms:
        token_of(visit.store)
        request_of(visit.store)


def opening_request(visit: Visit) -> str:
    """Gives what a button that opens a room sends, so that only a repeated tap finds it again."""
    token_of(visit.store)
    return request_of(visit.store)


def open_room(visit: Visit, kind: str, name: str, request: str, *events: Event) -> Room:
    rooms, caller = rooms_of(visit)
    room = rooms.open(caller, kind, name, request, *events)
    visit.store.remove(REQUEST_KEY)
    return room


def given_name(visit: Visit) -> str:
    """Picks a nickname that stays the same for this browser, at every drawing and tap."""
    return Random(token_of(visit.store)).choice(visit.words("rooms.given-names").split(", "))


def room_link(visit: Visit, room: Room) -> str:
    return visit.link("join", code=room.code)


def watch(room: Room, *, every_event: bool = False) -> Watch:
    """Gives a block that has the screen drawn again when the room changes."""
    return Watch(room.channel, every_event, room.length)
