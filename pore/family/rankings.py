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

Chosen = tuple[Suit, ...]


class LedSeven(StrEnum):
    POWERLESS = "powerless"
    UNBEATABLE = "unbeatable"
    OWN_TRICK = "own-trick"  # nobody plays to it
    CONTESTED = "contested"  # by higher sevens and the `fellers`
    RANKED = "ranked"  # it has a place in the ranking of the chosen suit


class Circumstance(StrEnum):
    """Names something about a trick that a caveat can depend on."""

    ALWAYS = "always"
    SEVEN_LED = "seven-led"
    SEVENS_LED = "sevens-led"  # two or more together
    UPSET = "upset"  # a card outside the ranking took another
    EQUALS = "equals"  # a card met its equal
    RANK_DECIDES = "rank-decides"  # the winner met another whole rank, as an ace meets a jack
    OTHER_SUIT_LED = "other-suit-led"
    PAST_LAST_FELLER = "past-last-feller"  # something was played after the second feller had won
    RISK = "risk"  # a card is taken to have run a risk, though none was announced


class Caveat(Wording):
    """Warns of a part of a verdict that the sources do not state outright."""

    kind: Literal["ruling", "assumed", "disputed", "reconstructed"]
    when: Circumstance


class Rung(NamedTuple):
    """A rung is one place in a ranking. Its cards are equal, or else they run from high to low."""

    cards: tuple[Card, ...]
    are_equal: bool = False
    rank: Rank | None = None  # set if the rung is all that remains of a rank in its suits


class Pack(Data):
    ranks: Ranks = ()
    plus: Cards = ()
    without: Cards = ()

    @cached_property
    def cards(self) -> frozenset[Card]:
        of_ranks = {card for card in ALL_CARDS if card.rank in self.ranks}
        return frozenset((of_ranks | set(self.plus)) - set(self.without))

    @cached_property
    def in_order(self) -> tuple[Card, ...]:
        """Seeded shuffles start from this order, so it must never change."""
        return tuple(card for card in ALL_CARDS if card in self.cards)


class Ranking(Data):
    """Its fields are the keys of one game in rankings.yaml."""

    pack: Pack
    # The order runs from high to low. "JC" is a card, "JC=KH" are equal cards, and "9" is all the
    # other nines. "chosen J" and "led K" are cards of the chosen suit and of the suit led.
    order: tuple[str, ...]
    chosen_suits: int = 0  # There may be none, one or two.
    order_in_other_suit: tuple[str, ...] = ()  # where one suit is chosen, and another is led
    suits: Literal["ranked", "equal"] = "ranked"  # Within a rank they run ♣ ♠ ♥ ♦, or are equal.
    of_equals: Literal["earlier", "later"] = "earlier"  # This one of two equal cards wins.
    led_seven: LedSeven
    fellers: Cards = ()  # the first beats any seven, and the second beats the first
    second_feller_at_once: bool = False  # It then works only as the very next play.
    joker: Cards = ()  # wins unless it is led
    # Among cards outside the order, this maps a rank to the ranks that beat it.
    upsets: dict[Rank, Ranks] = Field(default_factory=dict)
    # Where two suits are chosen, this maps a rank or "free" to the lowest chosen rank that takes
    # it.
    falls_to: dict[str, Rank] = Field(default_factory=dict)
    free_cards: Ranks = ()  # Of two chosen suits, these ranks are hard to beat when led.
    # In the suits that are not chosen, either only the ace takes, or all the cards are ranked.
    plain_suits: Literal["ace", "ranked"] = "ace"
    must_beat: bool = False  # A player who cannot take over passes.
    largest_set: int = 1  # So many cards of one rank may be led together.
    caveats: tuple[Caveat, ...] = ()

    def is_special_seven(self, card: Card, chosen: Chosen) -> bool:
        """Where suits are chosen, only their sevens are special."""
        has_power = card.rank is Rank.SEVEN and self.led_seven is not LedSeven.POWERLESS
        return has_power and (not chosen or card.suit in chosen)

    def rungs(self, chosen: Chosen = (), led: Suit | None = None) -> tuple[Rung, ...]:
        """Gives the rungs from high to low. The suit led matters only if one suit is chosen."""
        terms = self.order if led in chosen else self.order_in_other_suit or self.order
        suits = {"": SUIT_ORDER, "chosen": chosen, "led": (led,) if led else ()}
        rungs: list[Rung] = []
        for term in terms:
            role, _, rank = term.rpartition(" ")
            if rank in tuple(Rank):
                placed = {card for rung in rungs for card in rung.cards}
                of_rank = (Card(Rank(rank), suit) for suit in suits[role])
                cards = tuple(c for c in of_rank if c in self.pack.cards and c not in placed)
                is_whole = len(suits[role]) > 1
                are_equal = is_whole and self.suits == "equal"
                rungs.append(Rung(cards, are_equal, Rank(rank) if is_whole else None))
            else:
                cards = tuple(map(parse_card, term.split("=")))
                rungs.append(Rung(cards, are_equal=len(cards) > 1))
        return tuple(rung for rung in rungs if rung.cards)

    def highest(self, hand: tuple[Card, ...]) -> list[Card]:
        """Gives the cards of `hand` on the highest rung that it reaches, if it reaches any."""
        on_rungs = ([card for card in rung.cards if card in hand] for rung in self.rungs())
        return next(filter(None, on_rungs), [])


@cache
def rankings() -> dict[str, Ranking]:
    """Gives the relatives that can be judged, by id."""
    found = read_yaml(DATA / "rankings.yaml")
    return {game: Ranking.model_validate(data) for game, data in found.items()}


@cache
def hand_order(game: str, chosen: Chosen = ()) -> dict[Card, int]:
    """Gives each card's place in a sorted hand, in which the strongest cards come first."""
    ranking = rankings()[game]
    ranked = [card for rung in ranking.rungs(chosen, *chosen[:1]) for card in rung.cards]
    # Suits matter only where some are chosen.
    ranks = tuple(Rank)
    by_rank = sorted(ranking.pack.in_order, key=lambda card: ranks.index(card.rank))
    rest = ranking.pack.in_order if chosen else by_rank
    sevens = [card for card in rest if ranking.is_special_seven(card, chosen)]
    free = [card for card in rest if card.suit in chosen and card.rank in ranking.free_cards]
    cards = dict.fromkeys((*ranking.joker, *ranked, *sevens, *ranking.fellers, *free, *rest))
    return {card: place for place, card in enumerate(cards)}
