"""Sorting cards into groups."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from pore.engine.cards import ALL_CARDS, Card
from pore.engine.errors import PoreError
from pore.engine.ranking import CLASS_OF, CLASSES, PACK, CardClass
from pore.engine.rulebook import Rule
from pore.language.words import Words

from ..fields import Cards
from ..question import Choice, Place
from .base import BaseStep, Done

GROUPS: dict[str, Sequence[Card]] = {
    **{card_class.value: cards for card_class, cards in CLASSES.items()},
    "in-pack": PACK,
    "not-in-pack": [card for card in ALL_CARDS if card not in PACK],
    "other": ALL_CARDS,
}
_RULE_OF_GROUP = {
    CardClass.TRUMP.value: Rule.TRUMP_ORDER,
    CardClass.TRICK_CARD.value: Rule.RANK_ORDER,
    CardClass.WORTHLESS.value: Rule.WORTHLESS,
    "in-pack": Rule.PACK,
    "not-in-pack": Rule.PACK,
}


class SortStep(BaseStep):
    """The cards come up one by one, and each belongs in the first group that holds it."""

    kind: Literal["sort"]
    cards: Annotated[Cards, Field(min_length=2, max_length=10)]
    into: tuple[str, ...] = Field(min_length=2, max_length=5)

    @model_validator(mode="after")
    def _every_card_has_a_place(self) -> Self:
        if len(set(self.into) & set(GROUPS)) != len(self.into):
            raise PoreError("groups", groups=", ".join(GROUPS)).at("into")
        for index, card in enumerate(self.cards):
            if card in self.cards[:index]:
                raise PoreError("sorted-twice", card=card).at("cards")
            if not any(card in GROUPS[group] for group in self.into):
                raise PoreError("no-group", card=card).at("cards")
        return self

    def group_of(self, card: Card) -> str:
        groups = sorted(self.into, key=lambda group: group == "other")
        return next(group for group in groups if card in GROUPS[group])

    def choices(self, done: Done) -> Done:
        return self.into if len(done) < len(self.cards) else ()

    def solutions(self, done: Done) -> Done:
        return tuple(map(self.group_of, self.cards[len(done) : len(done) + 1]))

    def rule_against(self, done: Done, wrong: str) -> Rule | None:
        return _RULE_OF_GROUP.get(self.group_of(self.cards[len(done)]))

    def places(self, words: Words, done: Done) -> tuple[Place, ...]:
        return (Place("", self.cards[len(done) :], is_hand=True),)

    def choice(self, words: Words, done: Done, answer: str, is_right: bool) -> Choice:
        card = self.cards[len(done)]
        group, classes = self.group_of(card), [g for g in self.into if g in CLASS_OF.values()]
        key = f"class.{CLASS_OF.get(card, 'not-in-pack') if group == 'other' else group}.is"
        if card in CLASS_OF and not is_right and answer in classes:
            key = f"sort.not.{answer}"
        elif card in CLASS_OF and group == "other" and len(classes) == 1:
            key = f"sort.not.{classes[0]}"
        return Choice(answer, words(f"class.{answer}.name"), is_right, words(key, card=card))
