"""Whether one card beats a card that heads a relative's trick, and why."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache, cached_property

from pore.engine.cards import Card, Rank
from pore.engine.ranking import SEVENS

from .rankings import Chosen, LedSeven, Ranking, Rung, rankings

_HIGH_TO_LOW = tuple(Rank)


class Why(StrEnum):
    """Says why one card beats another or fails to.

    Each reason has its sentence under `family.because`. The first ones explain a trick best.
    """

    JOKER = auto()
    JOKER_LED = auto()
    SECOND_FELLER = auto()
    FELLER_TOO_LATE = auto()
    FELLER = auto()
    HIGHER_SEVEN = auto()
    LATER_EQUAL = auto()
    UPSET = auto()
    TOO_LOW = auto()
    EARLIER_EQUAL = auto()
    # From here on, the card that loses says more than the reason does.
    OWN_TRICK = auto()
    UNBEATABLE_SEVEN = auto()
    SEVEN_HOLDS = auto()
    HIGHER_SEVEN_ONLY = auto()
    FELLER_HOLDS = auto()
    LAST_FELLER_HOLDS = auto()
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
    HIGH_ENOUGH = auto()
    PLAIN_ACE = auto()
    PLAIN_ORDER = auto()
    OFF_THE_LADDER = auto()
    NO_PLAIN_ORDER = auto()


@dataclass(frozen=True)
class Contest:
    """Applies a ranking to a trick that `lead` has opened."""

    ranking: Ranking
    lead: Card
    chosen: Chosen

    @cached_property
    def rungs(self) -> tuple[Rung, ...]:
        return self.ranking.rungs(self.chosen, self.lead.suit)

    @cached_property
    def places(self) -> dict[Card, tuple[int, int]]:
        """Gives each card's rung and its place on that rung. A lower number is stronger."""
        return {
            card: (level, 0 if rung.are_equal else place)
            for level, rung in enumerate(self.rungs)
            for place, card in enumerate(rung.cards)
        }

    @cached_property
    def seven_led(self) -> bool:
        return self.ranking.is_special_seven(self.lead, self.chosen)

    def duel(self, card: Card, head: Card, *, is_next: bool = True) -> tuple[bool, Why]:
        """Tells whether `card` beats `head`, and why.

        `is_next` says that nobody has played since `head`.
        """
        if card in self.ranking.joker or head in self.ranking.joker:
            return card in self.ranking.joker, Why.JOKER
        if self.seven_led and self.ranking.led_seven is not LedSeven.RANKED:
            return self._after_seven(card, head, is_next)
        if self.ranking.is_special_seven(card, self.chosen):
            return False, Why.SEVEN_NOT_LED
        if len(self.chosen) == 1:
            return self._with_chosen_suit(card, head)
        if card in self.places and head in self.places:
            return self._both_ranked(card, head)
        if self.chosen:
            return self._with_two_chosen_suits(card, head)
        if card in self.places or head in self.places:
            return card in self.places, Why.UNRANKED
        is_upset = card.rank in self.ranking.upsets.get(head.rank, ())
        return is_upset, Why.UPSET if is_upset else Why.BOTH_UNRANKED

    def least_to_take(self, head: Card) -> Rank | None:
        """Gives the lowest chosen rank that takes an unranked `head`, or None if any does."""
        is_free = head.suit in self.chosen and head.rank in self.ranking.free_cards
        return self.ranking.falls_to.get("free" if is_free else head.rank)

    def _both_ranked(self, card: Card, head: Card) -> tuple[bool, Why]:
        mine, theirs = self.places[card], self.places[head]
        if mine == theirs:
            is_later = self.ranking.of_equals == "later"
            return is_later, Why.LATER_EQUAL if is_later else Why.EARLIER_EQUAL
        if mine[0] == theirs[0]:
            return mine < theirs, Why.SUIT_ORDER
        are_ranks = self.rungs[mine[0]].rank and self.rungs[theirs[0]].rank
        return mine < theirs, Why.RANK_ORDER if are_ranks else Why.HIGHER

    def _after_seven(self, card: Card, head: Card, is_next: bool) -> tuple[bool, Why]:
        match self.ranking.led_seven:
            case LedSeven.UNBEATABLE:
                return False, Why.UNBEATABLE_SEVEN
            case LedSeven.OWN_TRICK:
                return False, Why.OWN_TRICK
        fellers = self.ranking.fellers
        if head in SEVENS:
            if card in SEVENS:
                return SEVENS.index(card) < SEVENS.index(head), Why.HIGHER_SEVEN
            if not fellers:
                return False, Why.HIGHER_SEVEN_ONLY
            return (True, Why.FELLER) if card == fellers[0] else (False, Why.SEVEN_HOLDS)
        if head == fellers[-1]:
            return False, Why.LAST_FELLER_HOLDS
        if card != fellers[-1]:
            return False, Why.FELLER_HOLDS
        is_in_time = is_next or not self.ranking.second_feller_at_once
        return is_in_time, Why.SECOND_FELLER if is_in_time else Why.FELLER_TOO_LATE

    def _with_chosen_suit(self, card: Card, head: Card) -> tuple[bool, Why]:
        if card not in self.places:
            return False, Why.CHOSEN_IDLE if card.suit in self.chosen else Why.OTHER_SUIT
        wins = self.places[card] < self.places[head]
        is_chosen = (card if wins else head).suit in self.chosen
        if card.suit is head.suit:
            return wins, Why.CHOSEN_ORDER if is_chosen else Why.LED_ORDER
        return wins, Why.CHOSEN_OVER_LED if is_chosen else Why.LED_OVER_CHOSEN

    def _with_two_chosen_suits(self, card: Card, head: Card) -> tuple[bool, Why]:
        if card in self.places:
            if (least := self.least_to_take(head)) is None:
                return True, Why.UNRANKED
            level = next(n for n, rung in enumerate(self.rungs) if rung.rank is least)
            wins = self.places[card][0] <= level
            return wins, Why.HIGH_ENOUGH if wins else Why.TOO_LOW
        if head in self.places:
            return False, Why.UNRANKED
        is_plain_suit = card.suit is head.suit and card.suit not in self.chosen
        if self.ranking.plain_suits == "ace":
            wins = is_plain_suit and card.rank is Rank.ACE
            return wins, Why.PLAIN_ACE if wins else Why.NO_PLAIN_ORDER
        if not is_plain_suit:
            return False, Why.OFF_THE_LADDER
        return _HIGH_TO_LOW.index(card.rank) < _HIGH_TO_LOW.index(head.rank), Why.PLAIN_ORDER


@cache
def contest_of(game: str, lead: Card, chosen: Chosen) -> Contest:
    return Contest(rankings()[game], lead, chosen)
