"""A trick on the workbench. It may be unfinished or impossible; only the judge says which."""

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
    """A place for one card."""

    play: int
    card: int


@dataclass(frozen=True)
class Draft:
    plays: tuple[Play, ...] = ()
    house: HouseRules = HouseRules()  # noqa: RUF009 (it is frozen)
    hands: int = MOST_HANDS
    size: int = 1  # cards in a play
    chosen: Spot | None = None

    @classmethod
    def typed(cls, text: str, house: HouseRules) -> "Draft":
        """Raises NotationError, or RulesError if there is more than a table can hold."""
        plays = parse_trick(text)
        size = max((len(play.cards) for play in plays), default=1)
        if len(plays) > MOST_HANDS or size > HAND_SIZE:
            raise RulesError("lab-too-large")
        is_whole = len(plays) >= FEWEST_HANDS and not house.chain
        return cls(plays, house, len(plays) if is_whole else MOST_HANDS, size)

    @classmethod
    def from_params(cls, params: Mapping[str, str]) -> "Draft":
        """Raises a PoreError."""
        given = {name: params[name] for name in HouseRules.model_fields if name in params}
        try:
            house = HouseRules.model_validate(given)
        except ValidationError as error:
            raise LinkError("link.switch") from error
        draft = cls.typed(cards_from_link(params.get("trick", "")), house)
        if (hands := params.get("hands")) in ("2", "3", "4") and not house.chain:
            draft = replace(draft, hands=max(int(hands), len(draft.plays)))
        if (size := params.get("size")) in ("2", "3"):
            draft = replace(draft, size=max(int(size), draft.size))
        return replace(draft, chosen=draft.spot_named(params.get("at", "")))

    @property
    def params(self) -> dict[str, str]:
        """A whole trick has the same parameters as its puzzle."""
        params = {"trick": cards_for_link(self.plays)} if self.plays else {}
        params |= {name: str(int(is_on)) for name, is_on in unusual(self.house).items()}
        implied = Draft.typed(write_trick(self.plays), self.house)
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
        """Where a picked card goes: the chosen spot, the first gap, or over the very last card."""
        spots = [Spot(index, place) for index in range(MOST_HANDS) for place in range(self.size)]
        return self.chosen or next((spot for spot in spots if spot not in self.cards), spots[-1])

    @property
    def current(self) -> Spot | None:
        """What the tools act on."""
        return self.chosen or max(self.cards, default=None)

    @cached_property
    def judged(self) -> tuple[Trick, IllegalMoveError | None]:
        """The trick up to the first unfinished or refused play, and the refusal."""
        trick = Trick(self.house.rules_at(table_for(self.hands)))
        for play in self.plays:
            if len(play.cards) < self.size:
                break
            try:
                trick = trick.add(play)
            except IllegalMoveError as refusal:
                return trick, refusal
        return trick, None

    @cached_property
    def puzzle(self) -> WinnerStep | None:
        """The plays so far as a whole trick, if they can be one."""
        if len(self.judged[0].steps) < len(self.plays):
            return None
        data = {"id": LINKED, "trick": write_trick(self.plays), **self.house.model_dump()}
        try:
            return WinnerStep.model_validate(data)
        except ValidationError:
            return None

    def picked(self, card: Card) -> "Draft":
        """A card that is already in the trick is chosen, or swapped with the chosen one."""
        there = next((spot for spot, each in self.cards.items() if each == card), None)
        if there is None:
            return self.with_card(self.target, card)
        if self.chosen is None or self.chosen == there:
            return self.toggled(there)
        swapped = self.with_card(there, self.cards[self.chosen]).with_card(self.chosen, card)
        return replace(swapped, chosen=None)

    def toggled(self, spot: Spot) -> "Draft":
        return replace(self, chosen=None if spot == self.chosen else spot)

    def with_card(self, spot: Spot, card: Card) -> "Draft":
        play = self.plays[spot.play] if spot.play < len(self.plays) else Play(())
        cards = (*play.cards[: spot.card], card, *play.cards[spot.card + 1 :])
        return self._with_play(spot.play, replace(play, cards=cards))

    def without(self, spot: Spot) -> "Draft":
        play = self.plays[spot.play]
        cards = (*play.cards[: spot.card], *play.cards[spot.card + 1 :])
        return replace(self._with_play(spot.play, replace(play, cards=cards)), chosen=None)

    def barked(self, index: int) -> "Draft":
        play = self.plays[index]
        return self._with_play(index, replace(play, barks=not play.barks))

    def moved(self, spot: Spot, by: int) -> "Draft":
        """The play at `spot` changes places with its neighbour."""
        plays, other = list(self.plays), spot.play + by
        if not 0 <= other < len(plays):
            return self
        plays[spot.play], plays[other] = plays[other], plays[spot.play]
        return replace(self, plays=tuple(plays), chosen=Spot(other, spot.card))

    def with_size(self, size: int) -> "Draft":
        plays = tuple(replace(play, cards=play.cards[:size]) for play in self.plays)
        return replace(self, plays=plays, size=size, chosen=None)

    def with_hands(self, hands: int) -> "Draft":
        house = self.house.model_copy(update={} if hands == CHAIN_SEATS else {"chain": False})
        return replace(self, plays=self.plays[:hands], house=house, hands=hands, chosen=None)

    def switched(self, house_rule: str) -> "Draft":
        house = self.house.model_copy(update={house_rule: not getattr(self.house, house_rule)})
        return replace(self, house=house, hands=CHAIN_SEATS if house.chain else self.hands)

    def _with_play(self, index: int, play: Play) -> "Draft":
        plays = (*self.plays[:index], *([play] if play.cards else []), *self.plays[index + 1 :])
        return replace(self, plays=plays, hands=max(self.hands, len(plays)))


def name_of(spot: Spot) -> str:
    return f"{spot.play + 1}{'abc'[spot.card]}"
