"""A pupil's classes and homework, as Home shows them. Whoever has none loads no database."""

from contextlib import suppress

from pore.rooms.limits import RoomError
from pore.rooms.live_class.homework import standing_of, waiting_for
from pore.rooms.live_class.remembered import joined_codes, stop_attending
from pore.rooms.live_class.state import CLASS, Homework, class_in
from pore.rooms.room import HOST, Member, Room

from ..visit import Visit
from .blocks import Block, Button, Group, Text, group, note, verbatim
from .due import short_date
from .rooms import room_link, rooms_of
from .tiles import emblem, tile


def _codes(visit: Visit) -> list[str]:
    codes = joined_codes(visit.store) if visit.site.has_rooms else []
    return [code for code in codes if code.isascii() and code.isdigit()]


def _place(visit: Visit, code: str) -> tuple[Room, Member] | None:
    """This is not counted as a guess at a code, since it tells nothing of anyone else's room."""
    rooms, caller = rooms_of(visit)
    room = rooms.log.read(code)
    pupil = caller.member_in(room) if room and room.kind == CLASS else None
    return (room, pupil) if room and pupil and pupil.id != HOST and not pupil.is_removed else None


def forget_lost_classes(visit: Visit) -> None:
    """A class that has only expired is remembered, since the server's clock may be wrong."""
    with suppress(RoomError):  # Drawing meets the same error, and tells it.
        for code in _codes(visit):
            log = rooms_of(visit)[0].log
            if _place(visit, code) is None and (log.read(code) or not log.holds(code)):
                stop_attending(visit.store, code)


def own_classes(visit: Visit) -> Group | None:
    words, parts = visit.words, list[Block]()
    for code in _codes(visit):
        try:
            place = _place(visit, code)
        except RoomError as error:
            parts.append(note("tip", words("homework.unknown"), error.tell(words)))
            if error.code == "damaged":
                continue
            break
        if place:
            room, pupil = place
            about = words("homework.in-class-as", name=verbatim(pupil.name))
            lesson = tile(
                emblem("people"), words("homework.to-class"), about, room_link(visit, room)
            )
            parts.append(Text(verbatim(class_in(room).name) or words("live.unnamed"), "heading"))
            parts.append(group("tiles", homework_tiles(visit, room, pupil), lesson))
    return group("today own-classes", parts) if parts else None


def homework_button(visit: Visit) -> Button | None:
    """Homework that waits is a pupil's one obvious next step."""
    with suppress(RoomError):  # `own_classes` tells it.
        for room, pupil in filter(None, (_place(visit, code) for code in _codes(visit))):
            if waiting := waiting_for(class_in(room), pupil.id):
                href = visit.link("join", code=room.code, homework=waiting[0].key)
                return Button(visit.words("homework.do"), href=href, style="primary")
    return None


def homework_tiles(visit: Visit, room: Room, pupil: Member) -> list[Group]:
    words, state, tiles = visit.words, class_in(room), []
    for each in waiting_for(state, pupil.id):
        title = words("homework.titled", title=verbatim(each.title_in(words.language)))
        about = about_due(visit, each)
        if standing_of(state, each, pupil.id) == "started":
            about += f" · {words('homework.go-on')}"
        href = visit.link("join", code=room.code, homework=each.key)
        tiles.append(tile(emblem("notes", is_urgent=True), title, about, href))
    return tiles


def about_due(visit: Visit, homework: Homework) -> str:
    if homework.due is None:
        return visit.words("homework.no-due")
    key = "homework.was-due" if homework.due < visit.now.date() else "homework.due"
    return visit.words(key, day=short_date(visit, homework.due))
