"""Getting one's seat in another browser: by one's own link, or when someone at the table agrees."""

from collections.abc import Container, Sequence
from urllib.parse import urljoin

from pore.rooms.claims import answering, waiting_claims
from pore.rooms.room import Claim, Member, Room
from pore.rooms.seat_links import seat_key
from pore.rooms.tables import table_in
from pore.screens.kit.actions import OpenDialog
from pore.screens.kit.blocks import Button, Group, Share, Text, group
from pore.screens.kit.claims import AnswerClaim, claim_rows
from pore.screens.kit.qr import qr_code
from pore.screens.kit.room_page import Inside
from pore.screens.kit.server_address import classroom_url
from pore.screens.visit import Dialog


def claimable(room: Room) -> Sequence[Member]:
    """A pupil's seat goes with their place in the class, and the teacher answers for that."""
    players = () if room.owner else table_in(room).players
    return [member for member in room.current_members if member.id in players]


def claims_for(room: Room, me: Member, present: Container[int]) -> list[Claim]:
    """A player answers for their own seat, and for that of a fellow player who is away."""
    is_player = me.id in table_in(room).players
    return [
        each
        for each in waiting_claims(room)
        if each.member == me.id or (is_player and each.member not in present)
    ]


def questions(inside: Inside, present: Container[int]) -> list[Group]:
    return claim_rows(inside.visit, inside.room, claims_for(inside.room, inside.me, present))


def answer(inside: Inside, given: AnswerClaim) -> None:
    present = inside.present()
    inside.act(
        lambda room, me: (
            answering(room, given.claim, is_granted=given.is_granted, keeps_others=False)
            if given.claim in (each.id for each in claims_for(room, me, present))
            else []
        )
    )


def link_button(inside: Inside) -> Button | None:
    button = Button(inside.visit.words("friends.own-link"), OpenDialog("seat-link"), icon="qr")
    return None if inside.room.owner else button


def link_dialog(inside: Inside) -> Dialog:
    visit, words, home = inside.visit, inside.visit.words, classroom_url(inside.visit)
    own = visit.link("join", code=inside.room.code, seat=seat_key(inside.room, inside.me))
    href = urljoin(home or visit.base_url, own)
    body = group(
        "fields friends-code",
        qr_code(href, words("friends.own-link")) if home else None,
        Text(words("friends.about-own-link")),
        Share(href, words("record.copy"), words("record.copied")),
    )
    return Dialog(words("friends.own-link"), body)
