"""Someone who is not yet in a room gives a name, or picks the one that they had before."""

from collections.abc import Sequence

from pore.language.users_text import look_of
from pore.play.shared_game import FRIENDS_KEY, FriendsTable
from pore.rooms.claims import claim_of
from pore.rooms.codes import in_groups, name_from
from pore.rooms.limits import RoomError
from pore.rooms.room import Claim, Member, Room
from pore.rooms.tables import table_in
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Button, Field, Group, Text, group, note, verbatim
from pore.screens.kit.effects import CLOSE, Effects, Open
from pore.screens.kit.room_page import RoomPage
from pore.screens.kit.rooms import given_name, rooms_of, watch
from pore.screens.visit import Dialog, Visit
from pore.training.progress.first_deal import is_newcomer

NAMESAKE = "namesake"


class Join(Action):
    name: str = ""


class JoinAsNamesake(Action):
    name: str


class ClaimPlace(Action):
    member: int | None  # None takes the claim back.


def draw(visit: Visit, room: Room, page: RoomPage) -> Block:
    words, known = visit.words, page.claimable(room)
    claim = claim_of(room, rooms_of(visit)[1].token_hash)
    if claim and not claim.is_refused:
        return _waiting(visit, room, claim)
    entry = Field(words("rooms.name"), Join(), words("rooms.join"), placeholder=given_name(visit))
    named = group("field", Text(entry.label, "label"), entry)
    closed = words("claim.closed") if known else RoomError("closed").tell(words)
    return group(
        "page setup joining",
        Text(words(f"rooms.kind.{room.kind}"), "title"),
        Text(words("rooms.with-code", code=in_groups(room.code)), "lead"),
        note("wrong", "", words("claim.refused")) if claim else None,
        _about_seat(visit, room),
        (named, Text(words("rooms.about-name", name=given_name(visit)), "small"))
        if room.is_open
        else (note("tip", "", closed), watch(room)),
        _names(visit, known) if known else None,
        _welcome(visit, room),
    )


def has_seat_moved(visit: Visit, room: Room) -> bool:
    """A browser that has sat at a friends' table is outside it only once another has its seat."""
    last = visit.store.read(FRIENDS_KEY, FriendsTable)
    return last is not None and last.code == room.code and not room.owner


def _about_seat(visit: Visit, room: Room) -> Group | None:
    if has_seat_moved(visit, room):
        return note("tip", "", visit.words("friends.seat-moved"))
    return note("tip", "", visit.words("friends.link-spent")) if visit.param("seat") else None


def _welcome(visit: Visit, room: Room) -> Group | None:
    """A friend's invitation may be the first that someone has ever heard of Pore."""
    if room.kind != "table" or table_in(room).setup.description.needs_introduction:
        return None
    if is_newcomer(visit.store, visit.library):
        return note("tip", "", visit.words("friends.new-here"))
    return None


def _names(visit: Visit, known: Sequence[Member]) -> Group:
    in_order = sorted(known, key=lambda each: each.name.casefold())
    names = (Button(verbatim(each.name), ClaimPlace(each.id)) for each in in_order)
    return group("field", Text(visit.words("claim.pick"), "label"), group("tags", names))


def _waiting(visit: Visit, room: Room, claim: Claim) -> Group:
    words = visit.words
    return group(
        "page setup joining",
        Text(verbatim(room.members[claim.member].name), "title"),
        Text(words(f"claim.wait.{room.kind}"), "lead"),
        Text(claim.number, "class-code"),
        Button(words("claim.not-me"), ClaimPlace(None)),
        watch(room),
    )


def _namesake(known: Sequence[Member], name: str) -> Member | None:
    look = look_of(name_from(name))
    return next((each for each in known if look_of(each.name) == look), None)


def act(visit: Visit, room: Room, page: RoomPage, action: Action) -> Effects:
    rooms, caller = rooms_of(visit)
    match action:
        case Join(name) if name.strip() and _namesake(page.claimable(room), name):
            return (Open(NAMESAKE, name),)
        case Join(name) | JoinAsNamesake(name):
            rooms.join(caller, room.code, name.strip() or given_name(visit))
        case ClaimPlace(member):
            rooms.claim(caller, room.code, member, page.claimable)
    return (CLOSE,)


def namesake_dialog(visit: Visit, room: Room, page: RoomPage) -> Dialog:
    """Asks whether a name that is taken is the visitor's own, so that nobody is counted twice."""
    words, typed = visit.words, visit.subject
    if (member := _namesake(page.claimable(room), typed)) is None:
        return Dialog.of(verbatim(typed), Button(words("rooms.join"), JoinAsNamesake(typed)))
    return Dialog.of(
        words("claim.namesake", name=verbatim(member.name)),
        Button(words("claim.me"), ClaimPlace(member.id), style="primary"),
        Button(words("claim.another"), JoinAsNamesake(typed)),
    )
