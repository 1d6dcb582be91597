"""How those inside a room are asked whether a new browser is who it says."""

from collections.abc import Iterable

from pore.rooms.room import Claim, Room
from pore.screens.visit import Visit

from .actions import Action
from .blocks import Button, Group, group, verbatim
from .tiles import tile_text


class AnswerClaim(Action):
    claim: str
    is_granted: bool


def claim_rows(visit: Visit, room: Room, claims: Iterable[Claim]) -> list[Group]:
    words, rows = visit.words, []
    for claim in claims:
        title = words("claim.question", name=verbatim(room.members[claim.member].name))
        row = group(
            "teach-resume claim",
            tile_text(title, words("claim.check", number=claim.number)),
            Button(words("claim.grant"), AnswerClaim(claim.id, True), icon="right"),
            Button(words("claim.refuse"), AnswerClaim(claim.id, False)),
            label=title,
        )
        rows.append(row)
    return rows


def claim_button(visit: Visit, room: Room, claim: Claim) -> Button:
    """Makes a button for a bar that has no room for the whole question."""
    name = verbatim(room.members[claim.member].name)
    label = visit.words("claim.grant-named", name=name, number=claim.number)
    return Button(label, AnswerClaim(claim.id, True), style="claim-button")
