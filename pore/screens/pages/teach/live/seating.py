"""The button that seats a class at tables."""

from pore.rooms.live_class.state import class_in
from pore.rooms.room import Room
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Button
from pore.screens.visit import Visit


class SeatClass(Action):
    seatings: int  # There have been this many before, so a repeated tap deals no new cards.


def seat_button(visit: Visit, room: Room, style: str = "plain") -> Button:
    state = class_in(room)
    is_again = state.stage.kind == "tables"
    label = visit.words("live.seat-again" if is_again else "live.seat")
    style = "plain" if is_again else style
    return Button(label, SeatClass(state.seatings), style=style, icon="table")
