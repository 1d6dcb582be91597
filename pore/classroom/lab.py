"""The trick in the lab may be unfinished or impossible, and only the judge says which."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from pydantic import ValidationError

from pore.content.fields import HouseRules
from pore.content.links import LINKED, LinkError, cards_for_link, cards_from_link
from pore.content.steps import WinnerStep
from pore.engine.cards import Card
from pore.engine.errors import IllegalMoveError, RulesError
from pore.engine.notation import parse_trick, write_trick
from pore.engine.plays import Play
from pore.engine.rules import CHAIN_SEATS, HAND_SIZE, table_for, unusual
from pore.engine.trick import Trick

FEWEST_HANDS, MOST_HANDS = 2, 4


class Spot(NamedTuple):
    """A spot holds one card of one play."""

    play: int
    card: int


@dataclass(frozen=True)
class LabTrick:
    plays: tuple[Play, ...] = ()
    house: HouseRules = HouseRules()  # noqa: RUF009 (It is frozen.)
    hands: int = MOST_HANDS
    size: int = 1  # Each play has so many cards.
    chosen: Spot | None = None

    @classmethod
    def typed(cls, text: str, house: HouseRules) -> "LabTrick":
        """Raises NotationError, or RulesError if there is more than a table can hold."""
        plays = parse_trick(text)
        size = max((len(play.cards) for play in plays), default=1)
        if len(plays) > MOST_HANDS or size > HAND_SIZE:
            raise RulesError("lab-too-large")
        is_whole = len(plays) >= FEWEST_HANDS and not house.chain
        return cls(plays, house, len(plays) if is_whole else MOST_HANDS, size)

    @classmethod
    def from_params(cls, params: Mapping[str, str]) -> "LabTrick":
        """Raises a PoreError if the link cannot be used."""
        given = {name: params[name] for name in HouseRules.model_fields if name in params}
        try:
            house = HouseRules.model_validate(given)
        except ValidationError as error:
            raise LinkError("link.switch") from error
        lab_trick = cls.typed(cards_from_link(params.get("trick", "")), house)
        if (hands := params.get("hands")) in ("2", "3", "4") and not house.chain:
            lab_trick = replace(lab_trick, hands=max(int(hands), len(lab_trick.plays)))
        if (size := params.get("size")) in ("2", "3"):
            lab_trick = replace(lab_trick, size=max(int(size), lab_trick.size))
        return replace(lab_trick, chosen=lab_trick.spot_named(params.get("at", "")))

    @property
    def params(self) -> dict[str, str]:
        """Gives the link's parameters, which for a whole trick are the same as its puzzle's."""
        params = {"trick": cards_for_link(self.plays)} if self.plays else {}
        params |= {name: str(int(is_on)) for name, is_on in unusual(self.house).items()}
        implied = LabTrick.typed(write_trick(self.plays), self.house)
        for name in ("hands", "size"):
            if getattr(self, name) != getattr(implied, name):
                params[name] = str(getattr(self, name))
        return params | ({"at": name_of(self.chosen)} if self.chosen else {})

    @cached_property
    def cards(self) -> dict[Spot, Card]:
        return {
            Spot(index, place): card
            for index, play in enumerate(self.plays)
            for place, card in enumerate(play.cards)
        }

    def spot_named(self, name: str) -> Spot | None:
        return next((spot for spot in self.cards if name_of(spot) == name), None)

    @property
    def target(self) -> Spot:
        """Gives the spot for the next card: the chosen one, the first gap, or else the last."""
        spots = [Spot(index, place) for index in range(MOST_HANDS) for place in range(self.size)]
        return self.chosen or next((spot for spot in spots if spot not in self.cards), spots[-1])

    @property
    def current(self) -> Spot | None:
        """Gives the spot that the tools act on, which is the chosen one or else the last."""
        return self.chosen or max(self.cards, default=None)

    @property
    def repeated_card(self) -> Card | None:
        cards = list(self.cards.values())
        return next((card for index, card in enumerate(cards) if card in cards[:index]), None)

    @property
    def short_play(self) -> int | None:
        """Gives the index of the first play that still lacks cards."""
        return next((n for n, play in enumerate(self.plays) if len(play.cards) < self.size), None)

    @property
    def can_be_compared(self) -> bool:
        """Tells whether every game can name a winner, or say why it has no such trick."""
        is_whole = len(self.plays) >= FEWEST_HANDS and self.short_play is None
        return is_whole and self.repeated_card is None

    @cached_property
    def judged(self) -> tuple[Trick, IllegalMoveError | None]:
        """Gives the trick up to the first unfinished or refused play, and the refusal."""
        trick = Trick(self.house.rules_at(table_for(self.hands)))
        for play in self.plays[: self.short_play]:
            try:
                trick = trick.add(play)
            except IllegalMoveError as refusal:
                return trick, refusal
        return trick, None

    @cached_property
    def puzzle(self) -> WinnerStep | None:
        """Gives the plays so far as a whole trick, if they can be one."""
        if len(self.judged[0].steps) < len(self.plays):
            return None
        data = {"id": LINKED, "trick": write_trick(self.plays), **self.house.model_dump()}
        try:
            return WinnerStep.model_validate(data)
        except ValidationError:
            return None

    def picked(self, card: Card) -> "LabTrick":
        """A card that is already in the trick is taken back, or swapped with the chosen one."""
        there = next((spot for spot, each in self.cards.items() if each == card), None)
        if there is None:
            return self.with_card(self.target, card)
        if self.chosen is None or self.chosen == there:
            return self.without(there)
        swapped = self.with_card(there, self.cards[self.chosen]).with_card(self.chosen, card)
        return replace(swapped, chosen=None)

    def toggled(self, spot: Spot) -> "LabTrick":
        return replace(self, chosen=None if spot == self.chosen else spot)

    def with_card(self, spot: Spot, card: Card) -> "LabTrick":
        play = self.plays[spot.play] if spot.play < len(self.plays) else Play(())
        cards = (*play.cards[: spot.card], card, *play.cards[spot.card + 1 :])
        return self._with_play(spot.play, replace(play, cards=cards))

    def without(self, spot: Spot) -> "LabTrick":
        play = self.plays[spot.play]
        cards = (*play.cards[: spot.card], *play.cards[spot.card + 1 :])
        return replace(self._with_play(spot.play, replace(play, cards=cards)), chosen=None)

    def barked(self, index: int) -> "LabTrick":
        play = self.plays[index]
        return self._with_play(index, replace(play, barks=not play.barks))

    def moved(self, spot: Spot, by: int) -> "LabTrick":
        """The play at `spot` changes places with its neighbour."""
        plays, other = list(self.plays), spot.play + by
        if not 0 <= other < len(plays):
            return self
        plays[spot.play], plays[other] = plays[other], plays[spot.play]
        return replace(self, plays=tuple(plays), chosen=Spot(other, spot.card))

    def with_size(self, size: int) -> "LabTrick":
        plays = tuple(replace(play, cards=play.cards[:size]) for play in self.plays)
        return replace(self, plays=plays, size=size, chosen=None)

    def with_hands(self, hands: int) -> "LabTrick":
        house = self.house.model_copy(update={} if hands == CHAIN_SEATS else {"chain": False})
        return replace(self, plays=self.plays[:hands], house=house, hands=hands, chosen=None)

    def switched(self, house_rule: str) -> "LabTrick":
        house = self.house.model_copy(update={house_rule: not getattr(self.house, house_rule)})
        return replace(self, house=house, hands=CHAIN_SEATS if house.chain else self.hands)

    def _with_play(self, index: int, play: Play) -> "LabTrick":
        plays = (*self.plays[:index], *([play] if play.cards else []), *self.plays[index + 1 :])
        return replace(self, plays=plays, hands=max(self.hands, len(plays)))


def name_of(spot: Spot) -> str:
    return f"{spot.play + 1}{'abc'[spot.card]}"
