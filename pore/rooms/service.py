"""What a browser may do with a room. Each act is decided on the newest log."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from threading import Lock

from .claims import claiming
from .codes import free_name, hashed, name_from
from .copies import forget_expired_copies
from .database import Database
from .expiry import sweep
from .guessing import check_guesses, forget_guesses, note_guess
from .limits import IDLE_DAYS, LONGEST_LOG, MOST_ACTS_A_MINUTE, MOST_MEMBERS, RoomError
from .location import check_location, is_off
from .log import Log
from .presence import Presence
from .room import HOST, Event, Joined, Member, Room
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
        """Of several places in one room, the oldest that still stands counts: the host's first."""
        hashes = {hashed(token) for token in (self.token, *self.imported_tokens)}
        places = (member for member in room.members if member.token_hash in hashes)
        return min(places, key=lambda member: member.is_removed, default=None)


class Rooms:
    def __init__(self, where: str) -> None:
        check_location(where)
        self.database = Database(where)
        self.log = Log(self.database)
        self._presence = Presence(self.database)
        # This copy's browsers need not wait for a poll.
        self.on_change: Callable[[], object] = tuple
        # Within one copy, taking turns is cheaper than clashing.
        self._turns: dict[int, Lock] = defaultdict(Lock)

    def open(
        self,
        caller: Caller,
        kind: str,
        name: str,
        request: str,
        *events: Event,
        owner: Room | None = None,
    ) -> Room:
        """The caller is its host. The same `request` from them never opens a second room."""
        first = Joined(token_hash=caller.token_hash, name=name_from(name))
        tap = hashed(caller.token, kind, request)
        channel = owner.channel if owner else None
        return self._read(self.log.create(kind, caller.token_hash, tap, (first, *events), channel))

    def find(self, caller: Caller, code: str) -> tuple[Room, Member | None]:
        """For anyone but a member, this is a guess at the code."""
        room = self.log.read(code)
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
        """`decide` may run more than once. For an act that is already logged, it gives nothing."""

        def as_member(room: Room) -> tuple[Sequence[Event], int]:
            member = caller.member_in(room)
            if member is None or member.is_removed:
                raise RoomError("not-a-member")
            events, (minute, acts) = decide(room, member), member.pace
            if events and minute == self.database.now() // 60 and acts >= MOST_ACTS_A_MINUTE:
                raise RoomError("too-fast")
            return events, member.id

        self.find(caller, code)
        return self._change(code, as_member)

    def delete(self, caller: Caller, code: str) -> None:
        room, member = self.find(caller, code)
        require_host(member)
        self.log.delete(room)
        self.on_change()

    def present(self, room: Room, member: Member) -> frozenset[int]:
        return self._presence.around(room, member)

    def tidy(self) -> None:
        """Deletes what has been kept for as long as we say."""
        sweep(self.database)
        self.log.forget_deleted()
        forget_guesses(self.database)
        forget_expired_copies(self.database)
        forget_old_transfers(self.database)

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
                if room.length + len(events) > LONGEST_LOG:
                    raise RoomError("long-log")
                if changed := self.log.append(room, events, member):
                    self.on_change()
                    return changed


def require_host(member: Member | None) -> None:
    if member is None or member.id != HOST:
        raise RoomError("not-the-host")


@cache
def rooms_at(where: str) -> Rooms:
    if is_off(where):
        raise RoomError("off")
    return Rooms(where)
