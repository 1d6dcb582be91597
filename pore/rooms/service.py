"""What a browser may do with a room. Each act is decided on the newest log."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from threading import Lock

from .claims import claiming
from .codes import free_name, hashed, name_from
from .copies import forget_expired_copies
from .database import Database
from .expiry import sweep
from .guessing import check_guesses, forget_guesses, note_guess
from .limits import (
    IDLE_DAYS,
    LONGEST_CLASS_LOG,
    LONGEST_LOG,
    MOST_ACTS_A_MINUTE,
    MOST_MEMBERS,
    RoomError,
)
from .live_class.class_tables import catching_up, tables_affected
from .live_class.state import CLASS
from .location import check_location, is_off
from .log import Log
from .owned import code_of, codes_owned_by, delete_owned
from .presence import Presence
from .room import HOST, Event, Joined, Member, Room
from .seat_links import moving_seat
from .transfers import forget_old_transfers

Decision = Callable[[Room, Member], Sequence[Event]]
_LOCKS = 64


@dataclass(frozen=True)
class Caller:
    token: str
    address: str = ""  # This is the browser's address on the network.
    imported_tokens: tuple[str, ...] = ()  # These find old places. New ones are taken with `token`.

    @property
    def token_hash(self) -> str:
        return hashed(self.token)

    def member_in(self, room: Room) -> Member | None:
        """Finds the caller's place in the room.

        Of several, it takes the oldest that still stands.
        """
        hashes = {hashed(token) for token in (self.token, *self.imported_tokens)}
        places = (member for member in room.members if hashes & {*member.token_hashes})
        return min(places, key=lambda member: member.is_removed, default=None)


class Rooms:
    def __init__(self, where: str) -> None:
        check_location(where)
        self.database = Database(where)
        self.log = Log(self.database)
        self._presence = Presence(self.database)
        # This is called after a change, so that this copy's browsers need not wait for a poll.
        self.on_change: Callable[[], object] = tuple
        # Within one copy, taking turns is cheaper than clashing.
        self._turns: dict[int, Lock] = defaultdict(Lock)

    def open(self, caller: Caller, kind: str, name: str, request: str, *events: Event) -> Room:
        """Opens a room with the caller as host. The same `request` never opens a second one."""
        return self.open_together(caller, kind, name, {request: events})[0]

    def open_together(
        self,
        caller: Caller,
        kind: str,
        name: str,
        requests: Mapping[str, Sequence[Event]],
        owner: Room | None = None,
    ) -> list[Room]:
        """Opens a room for each request with its first events, or else none at all."""
        first = Joined(token_hash=caller.token_hash, name=name_from(name))
        taps = {hashed(caller.token, kind, each): (first, *requests[each]) for each in requests}
        codes = self.log.create(kind, caller.token_hash, taps, owner.channel if owner else None)
        return [self._read(code) for code in codes]

    def find(self, caller: Caller, code: str) -> tuple[Room, Member | None]:
        """Finds a room and the caller's place in it. For a stranger, this counts as a guess."""
        room = self._up_to_date(code)
        if room and (member := caller.member_in(room)):
            if member.is_removed:
                raise RoomError("removed")
            return room, member
        check_guesses(self.database, caller.token_hash, hashed(caller.address))
        if room is None:
            note_guess(self.database, caller.token_hash, hashed(caller.address), code)
            raise RoomError("no-room", days=IDLE_DAYS)
        return room, None

    def join(self, caller: Caller, code: str, name: str) -> Room:
        """Joining again changes nothing."""

        def decide(room: Room) -> tuple[Sequence[Event], None]:
            if caller.member_in(room):
                return (), None
            if not room.is_open:
                raise RoomError("closed")
            if sum(each.id != HOST for each in room.current_members) >= MOST_MEMBERS:
                raise RoomError("full", most=MOST_MEMBERS)
            return (Joined(token_hash=caller.token_hash, name=free_name(room, name)),), None

        self.find(caller, code)
        return self._change(code, decide)

    def claim(
        self,
        caller: Caller,
        code: str,
        member: int | None,
        claimable: Callable[[Room], Sequence[Member]],
    ) -> Room:
        """Asks for a member's place, even if the door is closed. None takes the request back."""

        def decide(room: Room) -> tuple[Sequence[Event], None]:
            if caller.member_in(room):
                return (), None
            wanted = next((each for each in claimable(room) if each.id == member), None)
            return claiming(room, caller.token_hash, wanted, self.database.now()), None

        self.find(caller, code)
        return self._change(code, decide)

    def act(self, caller: Caller, code: str, decide: Decision) -> Room:
        """Logs the events that `decide` gives.

        It may run more than once, and must give nothing for an act that is already logged.
        """

        def as_member(room: Room) -> tuple[Sequence[Event], int]:
            member = caller.member_in(room)
            if member is None or member.is_removed:
                raise RoomError("not-a-member")
            events, (minute, acts) = decide(room, member), member.pace
            if events and minute == self.database.now() // 60 and acts >= MOST_ACTS_A_MINUTE:
                raise RoomError("too-fast")
            return events, member.id

        before, _ = self.find(caller, code)
        room = self._change(code, as_member)
        if tables := tables_affected(before, room):
            self._catch_up(tables)
        return room

    def move_seat(self, caller: Caller, code: str, key: str) -> None:
        """Gives the caller the seat whose own link has this key. Any other key does nothing."""

        def decide(room: Room) -> tuple[Sequence[Event], None]:
            return moving_seat(room, key, caller.token_hash, caller.member_in(room)), None

        self.find(caller, code)
        self._change(code, decide)

    def class_of(self, table: Room) -> Room | None:
        code = code_of(self.database, table.owner) if table.owner else None
        owner = self.log.read(code) if code else None
        return owner if owner and owner.kind == CLASS and not owner.is_stopped else None

    def drop_tables(self, owner: Room, *, most: int, sparing: Collection[str]) -> None:
        """Deletes a class's longest idle tables, until it has no more than `most`."""
        codes = codes_owned_by(self.database, owner.channel)
        if surplus := [each for each in codes if each not in sparing][: max(0, len(codes) - most)]:
            delete_owned(self.database, owner.channel, surplus)
            self.log.forget_deleted()

    def delete(self, caller: Caller, code: str) -> None:
        room, member = self.find(caller, code)
        require_host(member)
        self.log.delete(room)
        self.on_change()

    def present(self, room: Room, member: Member) -> frozenset[int]:
        return self._presence.around(room, member)

    def tidy(self) -> None:
        """Deletes whatever has been kept for its stated time."""
        sweep(self.database)
        self.log.forget_deleted()
        forget_guesses(self.database)
        forget_expired_copies(self.database)
        forget_old_transfers(self.database)

    def _up_to_date(self, code: str) -> Room | None:
        """Reads a room. A class's table first catches up with its class, which says who is who."""
        room = self.log.read(code)
        if room and self._catching_up(room):
            return self._change(code, lambda table: (self._catching_up(table), None))
        return room

    def _catching_up(self, table: Room) -> Sequence[Event]:
        owner = self.class_of(table)
        return catching_up(table, owner) if owner and not table.is_stopped else ()

    def _catch_up(self, codes: Collection[str]) -> None:
        """A class's tables wait for the disk together, unless a move at one comes between."""
        with suppress(RoomError):
            tables = filter(None, map(self.log.read, codes))
            changes = [
                (table, events)
                for table in tables
                if (events := self._catching_up(table)) and _has_space(table, events)
            ]
            if not changes or self.log.append_together(changes, None):
                self.on_change()
                return
        for code in codes:
            with suppress(RoomError):  # It will catch up when it is next looked at.
                self._up_to_date(code)

    def _read(self, code: str) -> Room:
        if (room := self.log.read(code)) is None:
            raise RoomError("no-room", days=IDLE_DAYS)
        return room

    def _change(
        self, code: str, decide: Callable[[Room], tuple[Sequence[Event], int | None]]
    ) -> Room:
        with self._turns[int(code) % _LOCKS]:
            while True:
                events, member = decide(room := self._read(code))
                if not events:
                    return room
                if room.is_stopped:
                    raise RoomError("damaged")
                if not _has_space(room, events):
                    raise RoomError("long-log")
                if changed := self.log.append(room, events, member):
                    self.on_change()
                    return changed


def _has_space(room: Room, events: Sequence[Event]) -> bool:
    return room.length + len(events) <= (LONGEST_CLASS_LOG if room.kind == CLASS else LONGEST_LOG)


def require_host(member: Member | None) -> None:
    if member is None or member.id != HOST:
        raise RoomError("not-the-host")


@cache
def rooms_at(where: str) -> Rooms:
    if is_off(where):
        raise RoomError("off")
    return Rooms(where)
