"""/join shows a member of a class the teacher's desk, or else a pupil's phone."""

from pore.belongings.server_copy import resume_copying
from pore.rooms.live_class.state import pupils_in
from pore.rooms.room import HOST
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block
from pore.screens.kit.effects import Effects
from pore.screens.kit.room_page import Inside, RoomPage

from . import desk, phone


def _draw(inside: Inside) -> Block:
    return desk.draw(inside) if inside.me.id == HOST else phone.draw(inside)


def _act(inside: Inside, action: Action) -> Effects:
    return desk.act(inside, action) if inside.me.id == HOST else phone.act(inside, action)


def _settle(inside: Inside) -> None:
    resume_copying(inside.visit.store)
    if inside.me.id != HOST:
        phone.settle(inside)


CLASS_PAGE = RoomPage(_draw, _act, desk.DIALOGS, _settle, claimable=pupils_in)
