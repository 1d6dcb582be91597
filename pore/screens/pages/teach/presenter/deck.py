"""All the slides of a subject, and moving through them."""

from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import urlencode

from pore.classroom.by_subject import fingerprint
from pore.classroom.demonstration import played_on
from pore.classroom.showings import SHOWINGS, Showing
from pore.play.records import GameRecord
from pore.screens.exercises.exercise import Ballot
from pore.screens.kit.plan_links import plan_params
from pore.screens.visit import Visit

from ..subjects import Subject
from .game_slides import trick_slides, tricks_in
from .slides import Slide, step_slides

TITLE = 0


@dataclass(frozen=True)
class Deck:
    """The steps count from 1, between the title and the end, which have no slides."""

    visit: Visit
    subject: Subject
    moves: tuple[str, ...] | None = None  # A phone takes the room's moves from its class.
    ballot: Ballot | None = None  # It is set on a phone.
    _slides: dict[int, list[Slide]] = field(default_factory=dict)

    @cached_property
    def game(self) -> GameRecord | None:
        game, stored = self.subject.game, self.stored
        moves = stored.moves if stored and self.moves is None else self.moves
        return played_on(game, moves) if game and moves else game

    @property
    def stored(self) -> Showing | None:
        return SHOWINGS.find(self.visit.store, fingerprint(self._query))

    @cached_property
    def _query(self) -> str:
        return urlencode({**self.subject.params, **plan_params(self.visit)})

    @property
    def steps(self) -> int:
        return tricks_in(self.game) if self.game else len(self.subject.steps)

    @property
    def end(self) -> int:
        return self.steps + 1

    @cached_property
    def beginning(self) -> Showing:
        """A lone trick needs no title, unless it is a step of a plan."""
        is_lone = self.steps == 1 and not plan_params(self.visit)
        return Showing(subject=self._query, step=1 if is_lone else TITLE)

    @property
    def showing(self) -> Showing:
        stored = self.stored
        if stored is None or stored.step > self.end:
            return self.beginning
        is_there = stored.slide < max(1, len(self.slides(stored.step)))
        return stored if is_there else stored.at(stored.step, 0)  # Its file has been edited.

    def slides(self, step: int) -> list[Slide]:
        if step not in self._slides and TITLE < step < self.end:
            self._slides[step] = (
                trick_slides(self.visit, self.game, step - 1, room_plays=self.subject.room_plays)
                if self.game
                else step_slides(self.visit, self.subject.steps[step - 1], self.ballot)
            )
        return self._slides.get(step, [])

    def slide(self, at: Showing) -> Slide | None:
        slides = self.slides(at.step)
        return slides[at.slide] if slides else None

    def after(self, at: Showing) -> Showing:
        if at.slide + 1 < len(self.slides(at.step)):
            return at.at(at.step, at.slide + 1)
        return self.skipped(at, 1)

    def before(self, at: Showing) -> Showing:
        if at.slide or at.step <= self.beginning.step:
            return at.at(at.step, max(0, at.slide - 1))
        return at.at(at.step - 1, max(0, len(self.slides(at.step - 1)) - 1))

    def skipped(self, at: Showing, steps: int) -> Showing:
        return at.at(max(self.beginning.step, min(self.end, at.step + steps)), 0)
