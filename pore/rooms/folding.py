"""From a log's entries to a room, whatever state the entries are in."""

import logging
from dataclasses import replace
from typing import Any

import sqlalchemy as sql

# The events of each kind of room must be known before a log is read.
from . import claims, tables  # noqa: F401
from .live_class import state  # noqa: F401
from .room import Event, Room, is_dispensable, read_event

_logger = logging.getLogger(__name__)


def with_event(room: Room, event: Event, member: int | None, at: float) -> Room:
    room = event.apply(replace(room, length=room.length + 1, at=at))
    if member is None:
        return room
    minute, acts = room.members[member].pace
    now = int(at // 60)
    return room.changing(member, pace=(now, acts + 1 if minute == now else 1))


def with_entry(room: Room, entry: sql.Row[Any]) -> Room:
    """A damaged event is passed over if nothing builds on it. Otherwise the room stops there."""
    if not room.is_stopped and entry.number == room.length:
        try:
            return with_event(room, read_event(entry.name, entry.event), entry.member, entry.at)
        except Exception as error:
            # The error's own text would quote the event, and so a name.
            cause = type(error).__name__
            _logger.warning("Event %s of room %s is damaged: %s", entry.number, room.channel, cause)
    stops = room.is_stopped or entry.number != room.length or not is_dispensable(entry.name)
    return past_loss(room, entry.number + 1, entry.at, stops=stops)


def past_loss(room: Room, length: int, at: float, *, stops: bool) -> Room:
    """Marks the room as having lost events.

    Its length still follows the log's, or its screens would keep asking for the rest.
    """
    return replace(room, length=length, at=at, has_lost_events=True, is_stopped=stops)
