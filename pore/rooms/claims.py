"""Getting one's place in a room back in another browser. Someone who is inside must agree.

Each kind of room says whose place can be claimed, and who may answer a claim.
"""

from dataclasses import replace

from .limits import MOST_CLAIMS_A_DAY, RoomError
from .room import Claim, Event, Member, Room

_DAY = 86_400


class Claimed(Event):
    """A browser claims a member's place, or takes its one claim back if `member` is None."""

    token_hash: str
    member: int | None

    def apply(self, room: Room) -> Room:
        others = _other_claims(room, self.token_hash)
        if self.member is None:
            return replace(room, claims=others)
        claims = (*others, Claim(self.token_hash, self.member))[-MOST_CLAIMS_A_DAY:]
        pace = (int(room.at // _DAY), _claims_on_day(room, room.at) + 1)
        return replace(room, claims=claims, claims_pace=pace)


class ClaimGranted(Event):
    token_hash: str
    member: int
    keeps_others: bool  # The member's earlier browsers stay in the room.

    def apply(self, room: Room) -> Room:
        earlier = room.members[self.member].token_hashes if self.keeps_others else ()
        room = replace(room, claims=_other_claims(room, self.token_hash))
        return room.changing(self.member, token_hash=self.token_hash, earlier_hashes=earlier)


class ClaimRefused(Event):
    token_hash: str

    def apply(self, room: Room) -> Room:
        claims = (
            replace(each, is_refused=True) if each.token_hash == self.token_hash else each
            for each in room.claims
        )
        return replace(room, claims=tuple(claims))


class SignedOut(Event):
    """The member is signed out of every browser, until one claims the place."""

    member: int

    def apply(self, room: Room) -> Room:
        return room.changing(self.member, token_hash="", earlier_hashes=())


def _other_claims(room: Room, token_hash: str) -> tuple[Claim, ...]:
    return tuple(each for each in room.claims if each.token_hash != token_hash)


def _claims_on_day(room: Room, at: float) -> int:
    day, count = room.claims_pace
    return count if day == at // _DAY else 0


def claim_of(room: Room, token_hash: str) -> Claim | None:
    claims = (each for each in room.claims if not room.members[each.member].is_removed)
    return next((each for each in claims if each.token_hash == token_hash), None)


def waiting_claims(room: Room) -> list[Claim]:
    """Gives the claims that await an answer, except from browsers that have since joined."""
    return [
        each
        for each in room.claims
        if not (each.is_refused or room.members[each.member].is_removed)
        and room.member_with(each.token_hash) is None
    ]


def claiming(room: Room, token_hash: str, member: Member | None, now: float) -> list[Event]:
    earlier = claim_of(room, token_hash)
    if member is None:
        return [Claimed(token_hash=token_hash, member=None)] if earlier else []
    if earlier and earlier.member == member.id and not earlier.is_refused:
        return []
    if _claims_on_day(room, now) >= MOST_CLAIMS_A_DAY:
        raise RoomError("many-claims", most=MOST_CLAIMS_A_DAY)
    return [Claimed(token_hash=token_hash, member=member.id)]


def answering(room: Room, claim_id: str, *, is_granted: bool, keeps_others: bool) -> list[Event]:
    """Gives the events that answer a claim. The caller must check who may answer it."""
    if (claim := next((c for c in waiting_claims(room) if c.id == claim_id), None)) is None:
        return []
    if not is_granted:
        return [ClaimRefused(token_hash=claim.token_hash)]
    return [
        ClaimGranted(token_hash=claim.token_hash, member=claim.member, keeps_others=keeps_others)
    ]


def signing_out(member: Member) -> list[Event]:
    return [SignedOut(member=member.id)] if member.token_hashes else []
