"""Putting cards in order."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from pore.engine.cards import Card
from pore.engine.duels import Duel, duel
from pore.engine.notation import parse_card
from pore.engine.ranking import SEVENS
from pore.engine.rulebook import Rule
from pore.language.verdicts import tell_duel
from pore.language.words import Words

from ..fields import Cards, blaming
from ..question import Choice, Place
from .base import BaseStep, Done, in_order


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
        """Gives the duel in which the card just above `card` beats it."""
        order = in_order(self.cards)
        return duel(order[order.index(card) - 1], card, seven_led=card in SEVENS)

    def rule_against(self, done: Done, wrong: str) -> Rule:
        return self.beaten(parse_card(wrong)).rule

    def places(self, words: Words, done: Done) -> tuple[Place, ...]:
        return (Place("", self.cards, is_hand=True),)

    def choice(self, words: Words, done: Done, answer: str, is_right: bool) -> Choice:
        card, reason = parse_card(answer), ""
        if not is_right:
            reason = tell_duel(words, self.beaten(card))
        elif len(done) + 1 == len(self.cards) and not self.note:
            reason = words("order.is", cards=" > ".join(c.symbol for c in in_order(self.cards)))
        return Choice(answer, card.symbol, is_right, reason)
