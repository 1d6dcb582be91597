"""Phones are shut out at every start, so a class that has pupils may be out of their reach."""

from pore.rooms.live_class.state import pupils_in
from pore.rooms.room import Room
from pore.screens.kit.blocks import Group, Text, group
from pore.screens.kit.phone_access import let_in_button
from pore.screens.kit.server_address import classroom_url, listens_to_network
from pore.screens.visit import Visit


def cut_off_warning(visit: Visit, room: Room, *, is_brief: bool = False) -> Group | None:
    """Tells the teacher that the phones cannot come, beside the button that lets them in."""
    if not pupils_in(room) or classroom_url(visit):
        return None
    words = visit.words
    why = words("share.no-network" if listens_to_network(visit) else "live.about-cut-off")
    said = group(
        "cut-off-text",
        Text(words("live.cut-off"), "label", icon="warning"),
        None if is_brief else Text(why),
    )
    return group("cut-off", said, let_in_button(visit))
