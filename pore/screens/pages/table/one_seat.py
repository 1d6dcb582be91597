"""A game with other people, from one seat: no coach, no undo, and no hand but one's own."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from pore.play.moments import Moment, Viewpoint, moment_of
from pore.play.records import GameRecord
from pore.play.shared_game import FOLLOWING_KEY, Following, first_shown, followed
from pore.screens.kit.actions import Action, Redraw
from pore.screens.kit.blocks import Block, Button, Countdown, Group
from pore.screens.kit.commentary import commentary
from pore.screens.kit.effects import Effects, Notice
from pore.screens.visit import Visit

from .parts import board_for, game_stage, guide_for
from .playing import WhyNot, onward
from .state import PlayMove


class ClearTrick(Action):
    count: int


@dataclass(frozen=True)
class OneSeat:
    visit: Visit
    record: GameRecord
    name: str  # of this game and seat, for keeping one's place in it
    viewpoint: Viewpoint
    people: Container[int]
    seen: int = 0  # moves watched before

    @cached_property
    def _followed(self) -> tuple[Following, float | None]:
        store, now = self.visit.store, self.visit.now.timestamp()
        place = store.read(FOLLOWING_KEY, Following)
        if place is None or place.of != self.name:
            place = first_shown(self.record, self.name, self.seen, now)
        place, wait = followed(self.record, place, self.viewpoint, self.people, now)
        store.write(FOLLOWING_KEY, place)
        return place, wait

    @property
    def is_caught_up(self) -> bool:
        return self._followed[1] is None

    @cached_property
    def moment(self) -> Moment:
        place = self._followed[0]
        return moment_of(self.record, place.count, paused=place.paused, viewpoint=self.viewpoint)

    def draw(self, turn: str, tools: Sequence[Block], *above: Block | None) -> Group:
        visit, moment, (place, wait) = self.visit, self.moment, self._followed

        def buttons(main: Block) -> tuple[Block, ...]:
            if place.paused:
                main = Button(visit.words(onward(moment)), ClearTrick(place.count), style="primary")
            return (*tools[:-1], main, *tools[-1:])

        play = partial(PlayMove, turn) if self.is_caught_up else None
        board = board_for(visit, moment, play, partial(WhyNot, turn))
        pacer = None if wait is None else Countdown(wait, Redraw())
        return game_stage(visit, board, above, [commentary(visit.words, moment)], buttons, pacer)

    def act(self, action: Action) -> Effects:
        place = self._followed[0]
        match action:
            case ClearTrick(count) if place.paused and count == place.count:
                self.visit.store.write(FOLLOWING_KEY, place.model_copy(update={"since": 0}))
            case WhyNot(_, card) if why := guide_for(self.visit, self.moment).refusals().get(card):
                return (Notice("tip", (f"{card.symbol}: {why}",)),)
        return ()
