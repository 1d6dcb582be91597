"""/join: a code, a name, and then the room itself."""

from collections.abc import Callable

from pore.rooms.codes import code_from, token_of
from pore.rooms.limits import RoomError
from pore.rooms.live_class.remembered import stop_attending
from pore.rooms.live_class.state import CLASS
from pore.rooms.room import HOST, Room
from pore.rooms.tables import TABLE
from pore.screens import frame
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Button, Field, Text, group, note
from pore.screens.kit.effects import CLOSE, Effects, Goto
from pore.screens.kit.room_page import Inside, RoomPage
from pore.screens.kit.rooms import RETRYING, rooms_of
from pore.screens.visit import Dialog, Page, Visit

from ..teach.live.members import CLASS_PAGE
from . import entering, friends

ROOM_PAGES: dict[str, RoomPage] = {CLASS: CLASS_PAGE, TABLE: friends.PAGE}


class EnterCode(Action):
    text: str = ""


def _found(visit: Visit) -> Inside | Room:
    """Gives the room alone if the visitor is not yet in it."""
    code = code_from(visit.param("code"))
    if code not in visit.rooms_found:
        rooms, caller = rooms_of(visit)
        visit.rooms_found[code] = rooms.find(caller, code)
    room, member = visit.rooms_found[code]
    return Inside(visit, room, member) if member else room


def _shown(visit: Visit) -> Inside | Room | None:
    """A damaged room is shown only to its teacher, who can save the results and delete it."""
    found = _found(visit) if visit.param("code") else None
    is_stopped = isinstance(found, Inside) and found.room.is_stopped
    if isinstance(found, Inside) and is_stopped and (found.room.kind, found.me.id) != (CLASS, HOST):
        raise RoomError("damaged")
    return found


def _settle(visit: Visit) -> None:
    token_of(visit.store)
    try:
        if key := visit.param("seat"):
            rooms, caller = rooms_of(visit)
            rooms.move_seat(caller, code_from(visit.param("code")), key)
        if isinstance(found := _shown(visit), Inside):
            ROOM_PAGES[found.room.kind].settle(found)
    except RoomError as error:  # Drawing meets the same error, and tells it.
        if error.code in ("no-room", "removed"):
            stop_attending(visit.store, visit.param("code"))


def _draw(visit: Visit) -> Block:
    try:
        if isinstance(found := _shown(visit), Inside):
            return ROOM_PAGES[found.room.kind].draw(found)
    except RoomError as error:
        return _code_page(visit, error)
    return entering.draw(visit, found, ROOM_PAGES[found.kind]) if found else _code_page(visit, None)


def _code_page(visit: Visit, error: RoomError | None) -> Block:
    words = visit.words
    is_down = error is not None and error.code in ("unreachable", "file-gone")
    entry = Field(
        words("rooms.code"),
        EnterCode(),
        words("continue"),
        placeholder="123 456 789",
        is_number=True,
    )
    return group(
        "page setup joining",
        Text(words("rooms.title"), "title"),
        note("wrong", "", error.tell(words)) if error else Text(words("rooms.about-code"), "lead"),
        Button(words("nav.home"), href=visit.link("")) if is_down else entry,
        RETRYING if is_down else None,
    )


def _act(visit: Visit, action: Action) -> Effects:
    match action:
        case EnterCode(text):
            return (Goto(visit.link("join", code=code_from(text))),)
        case _ if isinstance(found := _found(visit), Room):
            return entering.act(visit, found, ROOM_PAGES[found.kind], action)
        case entering.Join() | entering.JoinAsNamesake() | entering.ClaimPlace():
            return (CLOSE,)  # The tap was repeated.
        case _ if isinstance(found := _found(visit), Inside):
            return ROOM_PAGES[found.room.kind].act(found, action)
    return ()


def _dialog(name: str) -> Callable[[Visit], Dialog]:
    def dialog(visit: Visit) -> Dialog:
        try:
            found = _found(visit)
            if isinstance(found, Inside) and name in ROOM_PAGES[found.room.kind].dialogs:
                return ROOM_PAGES[found.room.kind].dialogs[name](found)
            if isinstance(found, Room) and name == entering.NAMESAKE:
                return entering.namesake_dialog(visit, found, ROOM_PAGES[found.kind])
            has_moved = isinstance(found, Room) and entering.has_seat_moved(visit, found)
            if has_moved and name not in frame.DIALOGS:
                return Dialog(visit.words("friends.title"), Text(visit.words("friends.seat-moved")))
            raise RoomError("not-a-member")
        except RoomError as error:
            if name in frame.DIALOGS:  # A friends' table only replaces the usual one.
                return frame.DIALOGS[name](visit)
            return Dialog(visit.words("rooms.title"), Text(error.tell(visit.words)))

    return dialog


_DIALOGS = {name: _dialog(name) for page in ROOM_PAGES.values() for name in page.dialogs}
_DIALOGS[entering.NAMESAKE] = _dialog(entering.NAMESAKE)
PAGE = Page(_draw, _act, _DIALOGS, settle=_settle)
