"""The classes that this browser has opened, as listed on /teach."""

from contextlib import suppress

from pore.rooms.codes import in_groups
from pore.rooms.limits import RoomError
from pore.rooms.live_class.remembered import forget_class, led_code, opened_class, opened_codes
from pore.rooms.live_class.state import class_in, pupils_in
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Button, Group, Text, group, note
from pore.screens.kit.due import short_date
from pore.screens.kit.rooms import room_link, rooms_of
from pore.screens.kit.tiles import tile_text
from pore.screens.visit import Page, Visit

from .. import overview
from ..class_opening import class_name, own_class
from .cut_off import cut_off_warning


class StopLeading(Action):
    pass


def _forget_lost_classes(visit: Visit) -> None:
    """A class that has only expired is remembered, since the server's clock may be wrong."""
    for code in opened_codes(visit.store):
        with suppress(RoomError):
            if own_class(visit, code) is None and not _is_only_expired(visit, code):
                forget_class(visit.store, code)


def _is_only_expired(visit: Visit, code: str) -> bool:
    log = rooms_of(visit)[0].log
    return code.isascii() and code.isdigit() and log.read(code) is None and log.holds(code)


def _classes(visit: Visit) -> Group | None:
    """The class that is being led comes first, and then the one with the latest lesson."""
    words, rows = visit.words, []
    troubles: list[Group] = []
    cut_off = None
    for code in opened_codes(visit.store):
        try:
            room = own_class(visit, code)
        except RoomError as error:
            if error.code != "damaged":
                return note("tip", words("live.yours"), error.tell(words))
            title = words("rooms.with-code", code=in_groups(code))
            troubles.append(note("tip", title, error.tell(words)))
            continue
        if room is None or (opened := opened_class(visit.store, code)) is None:
            continue
        cut_off = cut_off or cut_off_warning(visit, room)
        name = class_name(visit, room)
        is_led = code == led_code(visit.store)
        day = max(opened.day, class_in(room).day)
        about = words(
            "live.summary",
            day=short_date(visit, day),
            code=in_groups(code),
            count=len(pupils_in(room)),
        )
        led = Text(words("live.is-led"), "small", icon="people") if is_led else None
        row = group(
            "teach-resume",
            tile_text(name, about, led),
            Button(words("live.stop-leading"), StopLeading()) if is_led else None,
            Button(words("live.desk"), href=room_link(visit, room), style="primary"),
            label=name,
        )
        rows.append(((is_led, day), row))
    rows.sort(key=lambda each: each[0], reverse=True)
    heading = Text(words("live.yours"), "heading")
    shelf = [*(row for _, row in rows), *troubles]
    return group("teach-shelf", heading, cut_off, shelf) if shelf else None


PAGE = Page(lambda visit: overview.draw(visit, _classes(visit)), settle=_forget_lost_classes)
