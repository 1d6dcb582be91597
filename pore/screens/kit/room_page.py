"""What a member of a room is shown, by the room's kind."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from pore.rooms.room import Member, Room
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block
from pore.screens.kit.effects import Effects
from pore.screens.kit.rooms import rooms_of
from pore.screens.visit import Dialog, Visit

if TYPE_CHECKING:
    from pore.rooms.service import Decision


@dataclass(frozen=True)
class Inside:
    visit: Visit
    room: Room
    me: Member

    def present(self) -> frozenset[int]:
        return rooms_of(self.visit)[0].present(self.room, self.me)

    def now(self) -> float:
        return rooms_of(self.visit)[0].database.now()

    def act(self, decide: "Decision") -> Room:
        rooms, caller = rooms_of(self.visit)
        return rooms.act(caller, self.room.code, decide)


def _nothing_to_settle(inside: Inside) -> None:
    pass


def _nobody(room: Room) -> Sequence[Member]:
    return ()


@dataclass(frozen=True)
class RoomPage:
    draw: Callable[[Inside], Block]  # What it draws must hold a `watch`.
    act: Callable[[Inside, Action], Effects]
    dialogs: Mapping[str, Callable[[Inside], Dialog]] = field(default_factory=dict)
    settle: Callable[[Inside], None] = _nothing_to_settle  # This works like `Page.settle`.
    # A new browser may ask for the place of any of these. The page must then offer `claim_rows`.
    claimable: Callable[[Room], Sequence[Member]] = _nobody
