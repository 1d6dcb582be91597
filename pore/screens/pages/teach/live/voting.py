"""The presenter with a live class: the phones follow its slides, and vote on its questions."""

from contextlib import suppress
from dataclasses import replace

from pore.engine.errors import PoreError
from pore.rooms.claims import waiting_claims
from pore.rooms.live_class.state import Stage, class_in, pupils_in, tally
from pore.rooms.room import Room
from pore.screens.kit.blocks import Block, Button, Meter, Text, group
from pore.screens.kit.claims import claim_button
from pore.screens.visit import Visit

from ..class_opening import teach_query
from ..presenter import present
from ..presenter.deck import Deck
from ..presenter.polls import Poll
from ..slide_tools import Phones
from ..subjects import subject_of
from .leading import AskAgain, Lead, content_of, own_question


def _settle(visit: Visit) -> None:
    present.settle(visit)
    if (lead := Lead.of(visit)).room:
        with suppress(PoreError):  # The presenter says what is wrong with the link.
            _show_slide(lead, Deck(visit, subject_of(visit)))


def _show_slide(lead: Lead, deck: Deck) -> None:
    visit, at = deck.visit, deck.showing
    (content, text), slide = content_of(deck.subject), deck.slide(at)

    def key(poll: Poll) -> str:
        if content:
            return lead.secret_key(at.subject, own_question(visit, poll.step, poll.done))
        trick = getattr(poll.step, "trick", "")  # A room can play its deal in another way.
        return lead.secret_key(at.subject, content, at.step, len(poll.done), trick)

    so_far = deck.slides(at.step)[: at.slide + 1]
    stage = Stage(
        kind="slide",
        address=teach_query(visit),
        content=content,
        step=at.step,
        slide=at.slide,
        moves=at.moves,
        asks=key(slide.asks) if slide and slide.asks else "",
        answered=tuple(key(each.answers) for each in so_far if each.answers),
    )
    lead.show(stage, text)


def _phones(visit: Visit) -> Phones:
    lead = Lead.of(visit)
    room, staged = lead.room, lead.staged
    if room is None or staged is None:
        return Phones(status=lead.warning(), bar=lead.status())
    stage = staged.stage
    return Phones(
        votes=tally(room, stage.answered[-1]) if stage.answered else {},
        status=lead.warning() or _count(visit, room, stage.asks),
        bar=[*lead.status(), *(claim_button(visit, room, c) for c in waiting_claims(room)[:1])],
        lobby=lead.lobby,
        cut_off=lead.cut_off(),
    )


def _count(visit: Visit, room: Room, question: str) -> Block | None:
    """Shows how many have answered, but not what, which would sway those still thinking."""
    if not question:
        return None
    count, total, state = tally(room, question).total(), len(pupils_in(room)), class_in(room)
    said = visit.words("live.answered", count=count, total=total)
    again = Button(visit.words("live.ask-again"), AskAgain(question, state.rounds.get(question, 0)))
    return group(
        "class-count",
        Text(said, "tally-score", icon="people"),
        again if question in state.closed else Meter(count, max(1, total), said, "bar"),
    )


PAGE = replace(present.PAGE, draw=lambda visit: present.draw(visit, _phones(visit)), settle=_settle)
