"""Seating a class at tables of four."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from ..codes import hashed
from ..limits import MOST_TABLES_KEPT, RoomError
from ..room import HOST, Event, Member, Room
from ..tables import TABLE, dealt_to
from .state import ClassSeated, class_in, pupils_in
from .teaching import as_teacher

if TYPE_CHECKING:
    from ..service import Caller, Rooms

_SEATS = 4


def seat_class(rooms: "Rooms", teacher: "Caller", code: str, seatings: int) -> None:
    """Seats the class, with the absent pupils last so that they keep few tables waiting.

    `seatings` counts those before this one, so that a repeated tap deals no new cards.
    """
    room = rooms.act(teacher, code, as_teacher(lambda room: ()))
    if class_in(room).seatings != seatings:
        return
    present = rooms.present(room, room.members[HOST])
    pupils = sorted(pupils_in(room), key=lambda pupil: pupil.id not in present)
    if not pupils:
        raise RoomError("no-pupils")
    # Each seating has an opener of its own, or a term would use up the rooms that one may have.
    opener = replace(
        teacher, token=hashed(room.channel, room.members[HOST].token_hash, str(seatings))
    )
    groups = [pupils[first : first + _SEATS] for first in range(0, len(pupils), _SEATS)]
    opened = open_seated_tables(rooms, opener, room, f"{room.channel} {seatings}", groups)
    tables = {
        pupil.id: table.code
        for people, table in zip(groups, opened, strict=True)
        for pupil in people
    }

    def seated(room: Room) -> list[Event]:
        return [ClassSeated(tables=tables)] if class_in(room).seatings == seatings else []

    rooms.drop_tables(
        room, most=MOST_TABLES_KEPT, sparing={*tables.values(), *class_in(room).tables.values()}
    )
    rooms.act(teacher, code, as_teacher(seated))


def open_seated_tables(
    rooms: "Rooms", opener: "Caller", owner: Room, request: str, groups: Sequence[Sequence[Member]]
) -> list[Room]:
    requests = {f"{request} {[each.id for each in people]}": dealt_to(people) for people in groups}
    return rooms.open_together(opener, TABLE, "–", requests, owner)
