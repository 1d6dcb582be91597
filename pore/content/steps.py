"""The steps of a lesson that are about cards.

An exercise is answered one tap at a time. Given the right answers so far (`done`), `choices`
says what is on offer and `solutions` which of those are right. None left means finished.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from pore.engine.cards import ALL_CARDS, Card
from pore.engine.duels import Duel, duel
from pore.engine.errors import PoreError
from pore.engine.notation import write_trick
from pore.engine.position import check_distinct
from pore.engine.ranking import CLASSES, PACK, SEVENS, THE_18
from pore.engine.rules import HAND_SIZE, table_for
from pore.engine.trick import Trick, play_out

from .fields import Cards, HouseRules, Id, Model, Plays, Text, blaming
from .goals import Goal, plays_meeting
from .problems import FieldError
from .puzzles import WhoWins, judged

Done = tuple[str, ...]

GROUPS: dict[str, Sequence[Card]] = {
    **{card_class.value: cards for card_class, cards in CLASSES.items()},
    "in-pack": PACK,
    "not-in-pack": [card for card in ALL_CARDS if card not in PACK],
    "other": ALL_CARDS,
}


def in_order(cards: Sequence[Card]) -> tuple[Card, ...]:
    """High to low. Only the 18, or the sevens, have an order among themselves."""
    check_distinct(cards)
    for ranking in (THE_18, SEVENS):
        if all(card in ranking for card in cards):
            return tuple(sorted(cards, key=ranking.index))
    raise PoreError("only trumps and trick cards, or only sevens, can be put in order.")


class Row(Model):
    """Cards on show. A `ranked` row is drawn as a ranking, so the engine must agree with it."""

    cards: Annotated[Cards, Field(min_length=1, max_length=9)]
    label: Text | None = None
    ranked: bool = False

    @model_validator(mode="after")
    def _engine_agrees(self) -> Self:
        with blaming("cards"):
            if self.ranked and (order := in_order(self.cards)) != self.cards:
                raise PoreError(f"these cards rank {write_trick(order)}.")
        return self


class BaseStep(Model):
    id: Id
    text: Text
    show: tuple[Row, ...] = Field((), max_length=4)
    note: Text | None = None  # shown once the step is solved
    badges: bool = True


class ExplainStep(BaseStep, HouseRules):
    kind: Literal["explain"]
    trick: Plays = ()

    @cached_property
    def verdict(self) -> Trick | None:
        return judged(self.trick, self) if self.trick else None

    @model_validator(mode="after")
    def _has_cards(self) -> Self:
        if self.verdict is None and not self.show:
            raise PoreError('an explanation needs cards: add "show" or "trick".')
        return self

    def choices(self, done: Done) -> Done:
        return ()

    def solutions(self, done: Done) -> Done:
        return ()


class WinnerStep(BaseStep, WhoWins):
    kind: Literal["winner"]


class OrderStep(BaseStep):
    kind: Literal["order"]
    cards: Annotated[Cards, Field(min_length=2, max_length=6)]

    @model_validator(mode="after")
    def _has_an_order(self) -> Self:
        with blaming("cards"):
            in_order(self.cards)
        return self

    def choices(self, done: Done) -> Done:
        return tuple(str(card) for card in self.cards if str(card) not in done)

    def solutions(self, done: Done) -> Done:
        return tuple(map(str, in_order(self.cards)[len(done) : len(done) + 1]))

    def beaten(self, card: Card) -> Duel:
        """How the card just above `card` beats it."""
        order = in_order(self.cards)
        return duel(order[order.index(card) - 1], card, seven_led=card in SEVENS)


class SortStep(BaseStep):
    """The cards come up one by one, and each belongs in the first group that holds it."""

    kind: Literal["sort"]
    cards: Annotated[Cards, Field(min_length=2, max_length=10)]
    into: tuple[str, ...] = Field(min_length=2, max_length=5)

    @model_validator(mode="after")
    def _every_card_has_a_place(self) -> Self:
        if len(set(self.into) & set(GROUPS)) != len(self.into):
            raise FieldError(f"choose different groups from {', '.join(GROUPS)}.", "into")
        for index, card in enumerate(self.cards):
            if card in self.cards[:index]:
                raise FieldError(f"{card} is there twice.", "cards")
            if not any(card in GROUPS[group] for group in self.into):
                raise FieldError(f'{card} fits none of the groups. Add "other".', "cards")
        return self

    def group_of(self, card: Card) -> str:
        groups = sorted(self.into, key=lambda group: group == "other")
        return next(group for group in groups if card in GROUPS[group])

    def choices(self, done: Done) -> Done:
        return self.into if len(done) < len(self.cards) else ()

    def solutions(self, done: Done) -> Done:
        return tuple(map(self.group_of, self.cards[len(done) : len(done) + 1]))


class PlayStep(BaseStep, HouseRules):
    kind: Literal["play"]
    hand: Annotated[Cards, Field(min_length=HAND_SIZE, max_length=HAND_SIZE)]
    trick: Plays = ()  # the plays before the learner's
    goal: Goal
    table: str | None = None  # by default the learner leads at two, or plays last

    @cached_property
    def so_far(self) -> Trick:
        with blaming("trick"):
            table = self.table or table_for(max(2, len(self.trick) + 1))
            return play_out(self.rules_at(table), self.trick)

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        if self.so_far.is_complete:
            raise FieldError("the trick is complete, so the learner has no turn.", "trick")
        with blaming("hand"):
            check_distinct([*self.hand, *(card for play in self.trick for card in play.cards)])
        if not self.solutions(()):
            raise FieldError(f"no play from this hand meets the goal {self.goal}.", "goal")
        return self

    def choices(self, done: Done) -> Done:
        return () if done else tuple(map(str, self.so_far.legal_plays(self.hand)))

    def solutions(self, done: Done) -> Done:
        return () if done else tuple(map(str, plays_meeting(self.goal, self.so_far, self.hand)))
