"""A game with other people, from one seat: no coach, no undo, and no hand but one's own."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from pore.play.following import Followed, Follower
from pore.play.moments import Moment, Viewpoint
from pore.play.tips import retire_tips, seen_tips
from pore.screens.kit.actions import Action, Redraw
from pore.screens.kit.blocks import Block, Button, Countdown, Group
from pore.screens.kit.commentary import commentary, with_tips
from pore.screens.kit.effects import Effects
from pore.screens.visit import Visit

from .parts import board_for, game_stage, guide_for, trick_clock
from .playing import WhyNot, onward, why_not
from .state import PlayMove


class ClearTrick(Action):
    count: int


@dataclass(frozen=True)
class OneSeat:
    visit: Visit
    follower: Follower
    names: tuple[str, ...]  # Each seat has one.

    @cached_property
    def _followed(self) -> Followed:
        return self.follower.followed(self.visit.store, self.visit.now.timestamp())

    @property
    def is_caught_up(self) -> bool:
        return self._followed.wait is None

    @cached_property
    def moment(self) -> Moment:
        return self._followed.cursor.moment(Viewpoint(you=self.follower.place, names=self.names))

    @cached_property
    def _tips(self) -> dict[str, str]:
        return guide_for(self.visit, self.moment).tips(seen_tips(self.visit.store))

    def retire_tips(self) -> None:
        """Only the player's own move retires a tip, since the others do not wait for a reader."""
        retire_tips(self.visit.store, self._tips)

    def draw(self, turn: str, tools: Sequence[Block], *above: Block | None) -> Group:
        visit, moment, cursor = self.visit, self.moment, self._followed.cursor

        def buttons(main: Block) -> tuple[Block, ...]:
            if cursor.paused:
                main = Button(
                    visit.words(onward(moment)), ClearTrick(cursor.count), style="primary onward"
                )
            return (*tools[:-1], main, *tools[-1:])

        play = partial(PlayMove, turn) if self.is_caught_up else None
        board = board_for(visit, moment, play, partial(WhyNot, turn))
        said = with_tips(visit.words, moment, commentary(visit.words, moment), self._tips.values())
        return game_stage(visit, board, above, said, buttons, self._pacer())

    def _pacer(self) -> Countdown | None:
        cursor, _, wait = self._followed
        if wait is None:
            return None
        if cursor.paused:
            return trick_clock(self.visit, wait, ClearTrick(cursor.count))
        return Countdown(wait, Redraw())

    def act(self, action: Action) -> Effects:
        match action:
            case ClearTrick(count):
                self.follower.clear_trick(self.visit.store, self.visit.now.timestamp(), count)
            case WhyNot(_, card):
                return why_not(self.visit, self.moment, card)
        return ()
