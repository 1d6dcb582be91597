"""How each relative ranks its cards, as data/rankings.yaml states it."""

from enum import StrEnum
from functools import cache, cached_property
from typing import Literal, NamedTuple

from pydantic import Field

from pore.engine.cards import ALL_CARDS, Card, Rank, Suit
from pore.engine.notation import parse_card
from pore.engine.ranking import SUIT_ORDER
from pore.yaml_loading import read_yaml

from .files import DATA, Cards, Data, Ranks, Wording


class LedSeven(StrEnum):
    UNKNOWN = "unknown"
    UNBEATABLE = "unbeatable"
    OWN_TRICK = "own-trick"  # nobody plays to it
    CONTESTED = "contested"  # by higher sevens and the `fellers`
    RANKED = "ranked"  # it has a place in the ranking of the chosen suit


class Circumstance(StrEnum):
    """Something about a trick that a caveat can depend on."""

    ALWAYS = "always"
    SEVEN_LED = "seven-led"
    PLAIN_WINNER = "plain-winner"  # no card had a place in the ranking
    RANK_DECIDES = "rank-decides"  # the winner met another whole rank, as an ace meets a jack
    OTHER_SUIT_LED = "other-suit-led"
    EARLY_FELLER = "early-feller"  # a feller came before the card that it could have beaten


class Caveat(Wording):
    """A part of a verdict that does not stand in the sources as it is."""

    kind: Literal["inferred", "assumed", "disputed", "reconstructed"]
    when: Circumstance


class Rung(NamedTuple):
    """A place in a ranking. Its cards are equal, or else they run from high to low."""

    cards: tuple[Card, ...]
    are_equal: bool = False
    rank: Rank | None = None  # set if the rung is all that remains of a rank


class Pack(Data):
    ranks: Ranks = ()
    plus: Cards = ()
    without: Cards = ()

    @cached_property
    def cards(self) -> frozenset[Card]:
        of_ranks = {card for card in ALL_CARDS if card.rank in self.ranks}
        return frozenset((of_ranks | set(self.plus)) - set(self.without))


class Ranking(Data):
    pack: Pack
    order: tuple[str, ...]
    order_in_other_suit: tuple[str, ...] = ()  # where one suit is chosen, and another is led
    suits: Literal["ranked", "equal"] = "ranked"
    of_equals: Literal["earlier", "later"] = "earlier"
    led_seven: LedSeven
    fellers: Cards = ()  # the first beats any seven, and each of the others the one before it
    joker: Cards = ()  # wins unless it is led
    # Among cards outside the order: a rank, and the ranks that beat it.
    upsets: dict[Rank, Ranks] = Field(default_factory=dict)
    must_beat: bool = False
    most_cards: int = 4
    caveats: tuple[Caveat, ...] = ()

    @property
    def needs_chosen_suit(self) -> bool:
        return bool(self.order_in_other_suit)

    def rungs(self, chosen: Suit | None = None, led: Suit | None = None) -> tuple[Rung, ...]:
        """From high to low. The suits matter only where one suit is chosen."""
        terms = self.order_in_other_suit if self.needs_chosen_suit and led != chosen else self.order
        suits = {"chosen": chosen, "led": led}
        rungs: list[Rung] = []
        for term in terms:
            role, _, rank = term.rpartition(" ")
            if suit := suits.get(role):
                rungs.append(Rung((Card(Rank(rank), suit),)))
            elif term in tuple(Rank):
                placed = {card for rung in rungs for card in rung.cards}
                of_rank = (Card(Rank(term), suit) for suit in SUIT_ORDER)
                cards = tuple(c for c in of_rank if c in self.pack.cards and c not in placed)
                rungs.append(Rung(cards, self.suits == "equal", Rank(term)))
            else:
                cards = tuple(map(parse_card, term.split("=")))
                rungs.append(Rung(cards, are_equal=len(cards) > 1))
        return tuple(rungs)


@cache
def rankings() -> dict[str, Ranking]:
    """The relatives that can be judged, by id."""
    found = read_yaml(DATA / "rankings.yaml")
    return {game: Ranking.model_validate(data) for game, data in found.items()}
