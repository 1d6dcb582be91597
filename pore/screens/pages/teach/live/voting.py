"""The phones' part in a slide on the projector."""

from dataclasses import dataclass, replace

from pore.classroom.places import Showing
from pore.rooms.classes import Stage, class_in, pupils_in, tally
from pore.screens.kit.blocks import Block, Button, Meter, Text, group
from pore.screens.kit.presenter_tools import tool

from ..presenter.deck import Deck
from ..presenter.polls import Poll
from ..presenter.slide_view import Phones
from .leading import AskAgain, Lead, content_of, own_question, secret_key, teach_query
from .opening import lobby_params, open_button


@dataclass(frozen=True)
class Voting:
    lead: Lead
    stage: Stage

    @classmethod
    def at(cls, deck: Deck, at: Showing) -> "Voting":
        """It also tells the class of this slide."""
        visit, lead = deck.visit, Lead.of(deck.visit)
        if lead.room is None:
            return cls(lead, Stage())
        (content, text), slide = content_of(deck.subject), deck.slide(at)

        def key(poll: Poll) -> str:
            if content:
                return secret_key(visit, at.subject, own_question(visit, poll.step, poll.done))
            trick = getattr(poll.step, "trick", "")  # A room can play its deal in another way.
            return secret_key(visit, at.subject, content, at.step, len(poll.done), trick)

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
        return cls(lead.showing(stage, text), stage)

    @property
    def phones(self) -> Phones:
        room, stage = self.lead.room, self.stage
        votes = tally(room, stage.answered[-1]) if room and stage.answered else {}
        return Phones(votes, self.lead.warning() or self._count())

    def _count(self) -> Block | None:
        """How many, but not what: the tally would sway those who are still thinking."""
        room, words, question = self.lead.room, self.lead.visit.words, self.stage.asks
        if room is None or not question:
            return None
        count, total, state = tally(room, question).total(), len(pupils_in(room)), class_in(room)
        said = words("live.answered", count=count, total=total)
        again = Button(words("live.ask-again"), AskAgain(question, state.rounds.get(question, 0)))
        return group(
            "class-count",
            Text(said, "tally-score", icon="people"),
            again if question in state.closed else Meter(count, max(1, total), said, "bar"),
        )

    def tools(self, share: Button) -> list[Button]:
        """In a class, the class's code takes the place of the link's."""
        visit = self.lead.visit
        if self.lead.room:
            lobby = visit.link("teach", **lobby_params(self.stage.address))
            return [replace(share, label=visit.words("live.tool"), href=lobby)]
        button = open_button(visit)
        return [share, tool(button.label, button.icon, "l", button.action)] if button else [share]
