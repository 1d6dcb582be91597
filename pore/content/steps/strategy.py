"""What the two kinds of strategy puzzle share: a turn in the middle of a deal."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, reduce
from typing import ClassVar

from pore.bots.ideas import Idea
from pore.engine.cards import Card
from pore.engine.errors import PoreError
from pore.engine.game import Game
from pore.engine.position import Position
from pore.engine.rules import HAND_SIZE, Rules
from pore.engine.trick import play_out
from pore.language.words import Words

from ..fields import HouseRules, Plays, blaming
from ..question import Place, symbols, trick_places
from .base import BaseStep
from .deal import LEARNER

SEED = 0  # of the cards that a puzzle does not name


class StrategyStep(BaseStep, HouseRules):
    is_at_table: ClassVar[bool] = True

    trick: Plays = ()  # the plays before the learner's
    tricks: tuple[int, ...]  # by side, the learner's first
    idea: Idea | None = None

    @property
    def rules(self) -> Rules:
        raise NotImplementedError

    @property
    def position(self) -> Position:
        """Gives the position at the start of the trick, with the learner in seat 0."""
        raise NotImplementedError

    @cached_property
    def start(self) -> Game:
        """Gives the game at the point where the learner is to move."""
        if len(self.trick) >= self.rules.seats:
            raise PoreError("no-turn").at("trick")
        with blaming("trick"):
            play_out(self.rules, self.trick)
        return reduce(Game.play, self.trick, self.position.start(self.rules, SEED))

    @property
    def leader(self) -> int:
        return -len(self.trick) % self.rules.seats

    def played_by(self, seat: int) -> tuple[Card, ...]:
        place = (seat - self.leader) % self.rules.seats
        return self.trick[place].cards if place < len(self.trick) else ()

    def full_hand(self, seat: int, held: Sequence[Card], key: str) -> tuple[Card, ...]:
        """Gives the cards that the seat had before this trick."""
        if len(held) != (count := HAND_SIZE - len(self.played_by(seat))):
            raise PoreError("strategy.hand-size", hand=symbols(held) or "–", count=count).at(key)
        return (*held, *self.played_by(seat))

    def seat_name(self, words: Words, seat: int) -> str:
        names = {2: ("you", "opponent"), 3: ("you", "left", "right")}
        four = ("you", "left", "partner", "right")
        return words(f"who.{names.get(self.rules.seats, four)[seat]}")

    def places_at(self, words: Words, game: Game) -> tuple[Place, ...]:
        """Gives the trick so far, and the hand that is to play."""
        order = game.rules.clockwise_from(game.leader)
        played = zip(trick_places(words, game.trick.plays), order, strict=False)
        return (
            *(replace(place, label=self.seat_name(words, seat)) for place, seat in played),
            Place(words("table.your-hand"), game.hands[game.to_move or LEARNER], is_hand=True),
        )

    def tell_idea(self, words: Words) -> str:
        if self.idea is None:
            return ""
        return f"**{words(f'idea.{self.idea}.name')}.** {words(f'idea.{self.idea}.about')}"
