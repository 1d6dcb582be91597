"""A player's own link, by which another browser takes their seat with nobody there to agree."""

from hmac import compare_digest

from .claims import ClaimGranted
from .codes import hashed
from .room import Event, Member, Removed, Room
from .tables import TABLE, table_in


def seat_key(room: Room, member: Member) -> str:
    """Derives a key from the browser that has the seat, so that it is spent once the seat moves."""
    return hashed("seat", room.channel, member.token_hash)[:20]


def moving_seat(room: Room, key: str, token_hash: str, here: Member | None) -> list[Event]:
    """Gives the events that move the seat with this key to a new browser.

    `here` is who the new browser already is at the table, if it has joined as a newcomer.
    """
    if room.kind != TABLE or room.owner:  # A pupil's seat goes with their place in the class.
        return []
    keys = ((each, seat_key(room, each).encode()) for each in room.current_members)
    typed = key.lower().encode(errors="replace")
    holder = next((each for each, own in keys if compare_digest(own, typed)), None)
    table = table_in(room)
    if holder is None or holder == here or (here and table.is_playing and here.id in table.players):
        return []
    granted = ClaimGranted(token_hash=token_hash, member=holder.id, keeps_others=False)
    return [granted, Removed(member=here.id)] if here else [granted]
