"""At a class's table, a pupil still counts as being in the class, and is called back to it."""

from pore.rooms.live_class.class_tables import pupils_at
from pore.rooms.live_class.remembered import ATTENDING_KEY, Attending, attend, attending
from pore.rooms.room import Member, Room
from pore.rooms.tables import table_in
from pore.screens.kit.blocks import Countdown, Group, group
from pore.screens.kit.effects import Effects, Goto
from pore.screens.kit.room_page import Inside
from pore.screens.kit.rooms import room_link, rooms_of

from .taps import BackToClass


def _place(inside: Inside) -> tuple[Room, Member] | None:
    owner = rooms_of(inside.visit)[0].class_of(inside.room)
    pupil = pupils_at(inside.room, owner).get(inside.me.id) if owner else None
    return (owner, pupil) if owner and pupil else None


def is_pupil(inside: Inside) -> bool:
    return 0 < inside.me.id <= len(table_in(inside.room).pupils)


def settle(inside: Inside) -> None:
    if place := _place(inside):
        owner, pupil = place
        rooms_of(inside.visit)[0].present(owner, pupil)
        table = "" if table_in(inside.room).is_called_back else inside.room.code
        attend(inside.visit.store, owner.code, table)


def call(inside: Inside) -> Group | None:
    """A tab is called once, so a pupil who comes back to finish the game may stay."""
    if not (table_in(inside.room).is_called_back and (place := _place(inside))):
        return None
    known = attending(inside.visit.store, place[0].code)
    is_due = known is not None and known.table == inside.room.code
    return group("pacer", Countdown(0, BackToClass())) if is_due else None


def go_back(inside: Inside) -> Effects:
    if (place := _place(inside)) is None:
        return ()
    inside.visit.store.write(ATTENDING_KEY, Attending(code=place[0].code))
    return (Goto(room_link(inside.visit, place[0])),)
