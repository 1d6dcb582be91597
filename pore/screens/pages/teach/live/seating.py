"""Seating a class at tables of four."""

from dataclasses import replace

from pore.rooms.classes import ClassSeated, class_in, pupils_in
from pore.rooms.codes import hashed
from pore.rooms.limits import RoomError
from pore.rooms.room import HOST, Event, Room
from pore.rooms.tables import open_seated_table
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Button
from pore.screens.kit.rooms import rooms_of
from pore.screens.visit import Visit

from .leading import Lead

_SEATS = 4


class SeatClass(Action):
    seatings: int  # before this one, so that a repeated tap deals no new cards


def seat_button(visit: Visit, room: Room, style: str = "plain") -> Button:
    state = class_in(room)
    is_again = state.stage.kind == "tables"
    label = visit.words("live.seat-again" if is_again else "live.seat")
    style = "plain" if is_again else style
    return Button(label, SeatClass(state.seatings), style=style, icon="table")


def seat_class(lead: Lead, asked: SeatClass) -> None:
    """Those who are away are seated last, so that they keep as few tables waiting as can be."""
    room = lead.act(lambda room: ())
    if class_in(room).seatings != asked.seatings:
        return
    rooms, caller = rooms_of(lead.visit)
    present = rooms.present(room, room.members[HOST])
    pupils = sorted(pupils_in(room), key=lambda pupil: pupil.id not in present)
    if not pupils:
        raise RoomError("no-pupils")
    # The class opens them, or a week's lessons would use up all the rooms that a teacher may have.
    opener = replace(caller, token=hashed(caller.token, room.channel))
    tables: dict[int, str] = {}
    for first in range(0, len(pupils), _SEATS):
        people = pupils[first : first + _SEATS]
        request = f"{room.channel} {asked.seatings} {[each.id for each in people]}"
        table = open_seated_table(rooms, opener, room, request, people)
        tables |= {each.id: table.code for each in people}

    def seated(room: Room) -> list[Event]:
        return [ClassSeated(tables=tables)] * (class_in(room).seatings == asked.seatings)

    lead.act(seated)
