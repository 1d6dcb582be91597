"""Whether one card beats the card that heads a relative's trick, and why."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property

from pore.engine.cards import Card, Rank, Suit
from pore.engine.ranking import SEVENS

from .rankings import LedSeven, Ranking, Rung


class Why(StrEnum):
    """Each has its sentence under `family.because`. The first ones explain a trick best."""

    NOT_KNOWN = auto()
    JOKER = auto()
    JOKER_LED = auto()
    SECOND_FELLER = auto()
    FELLER = auto()
    HIGHER_SEVEN = auto()
    LATER_EQUAL = auto()
    UPSET = auto()
    EARLIER_EQUAL = auto()
    # From here on, the card that loses says more than the reason does.
    OWN_TRICK = auto()
    UNBEATABLE_SEVEN = auto()
    SEVEN_HOLDS = auto()
    FELLER_HOLDS = auto()
    SEVEN_NOT_LED = auto()
    HIGHER = auto()
    RANK_ORDER = auto()
    SUIT_ORDER = auto()
    UNRANKED = auto()
    BOTH_UNRANKED = auto()
    CHOSEN_ORDER = auto()
    LED_ORDER = auto()
    CHOSEN_OVER_LED = auto()
    LED_OVER_CHOSEN = auto()
    CHOSEN_IDLE = auto()
    OTHER_SUIT = auto()


@dataclass(frozen=True)
class Contest:
    """A ranking as it applies once `lead` has opened the trick."""

    ranking: Ranking
    lead: Card
    chosen: Suit | None

    @cached_property
    def rungs(self) -> tuple[Rung, ...]:
        return self.ranking.rungs(self.chosen, self.lead.suit)

    @cached_property
    def places(self) -> dict[Card, tuple[int, int]]:
        """A card's rung, and its place on it. Less is stronger."""
        return {
            card: (level, 0 if rung.are_equal else place)
            for level, rung in enumerate(self.rungs)
            for place, card in enumerate(rung.cards)
        }

    @property
    def seven_led(self) -> bool:
        """Where one suit is chosen, only its seven is special."""
        return self.lead.rank is Rank.SEVEN and self.chosen in (None, self.lead.suit)

    def duel(self, card: Card, head: Card) -> tuple[bool, Why]:
        if card in self.ranking.joker or head in self.ranking.joker:
            return card in self.ranking.joker, Why.JOKER
        if self.seven_led and self.ranking.led_seven is not LedSeven.RANKED:
            return self._after_seven(card, head)
        if card.rank is Rank.SEVEN and self.chosen in (None, card.suit):
            return False, Why.SEVEN_NOT_LED
        if self.chosen:
            return self._with_chosen_suit(card, head)
        if card in self.places and head in self.places:
            return self._both_ranked(card, head)
        if card in self.places or head in self.places:
            return card in self.places, Why.UNRANKED
        is_upset = card.rank in self.ranking.upsets.get(head.rank, ())
        return is_upset, Why.UPSET if is_upset else Why.BOTH_UNRANKED

    def _both_ranked(self, card: Card, head: Card) -> tuple[bool, Why]:
        mine, theirs = self.places[card], self.places[head]
        if mine == theirs:
            is_later = self.ranking.of_equals == "later"
            return is_later, Why.LATER_EQUAL if is_later else Why.EARLIER_EQUAL
        if mine[0] == theirs[0]:
            return mine < theirs, Why.SUIT_ORDER
        are_ranks = self.rungs[mine[0]].rank and self.rungs[theirs[0]].rank
        return mine < theirs, Why.RANK_ORDER if are_ranks else Why.HIGHER

    def _after_seven(self, card: Card, head: Card) -> tuple[bool, Why]:
        match self.ranking.led_seven:
            case LedSeven.UNKNOWN:
                return False, Why.NOT_KNOWN
            case LedSeven.UNBEATABLE:
                return False, Why.UNBEATABLE_SEVEN
            case LedSeven.OWN_TRICK:
                return False, Why.OWN_TRICK
        fellers = self.ranking.fellers
        if head in SEVENS:
            if card in SEVENS:
                return SEVENS.index(card) < SEVENS.index(head), Why.HIGHER_SEVEN
            return (True, Why.FELLER) if card in fellers[:1] else (False, Why.SEVEN_HOLDS)
        if later := fellers[fellers.index(head) + 1 :]:
            return (True, Why.SECOND_FELLER) if card == later[0] else (False, Why.FELLER_HOLDS)
        return False, Why.NOT_KNOWN

    def _with_chosen_suit(self, card: Card, head: Card) -> tuple[bool, Why]:
        if card not in self.places:
            return False, Why.CHOSEN_IDLE if card.suit is self.chosen else Why.OTHER_SUIT
        wins = self.places[card] < self.places[head]
        is_chosen = (card if wins else head).suit is self.chosen
        if card.suit is head.suit:
            return wins, Why.CHOSEN_ORDER if is_chosen else Why.LED_ORDER
        return wins, Why.CHOSEN_OVER_LED if is_chosen else Why.LED_OVER_CHOSEN
