"""Pore's pack and the order of its cards."""

from enum import StrEnum

from .cards import ALL_CARDS, Card, Rank, Suit

PYSTYKORVA = Card(Rank.JACK, Suit.CLUBS)
PORE = Card(Rank.KING, Suit.HEARTS)
RAKKI = Card(Rank.EIGHT, Suit.SPADES)
FELLER = Card(Rank.KING, Suit.CLUBS)
SPADE_KING = Card(Rank.KING, Suit.SPADES)

# Every order here runs from high to low.
SUIT_ORDER = (Suit.CLUBS, Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS)
TRICK_RANKS = (Rank.NINE, Rank.ACE, Rank.JACK, Rank.SIX)
TRUMPS = (PYSTYKORVA, PORE, RAKKI)
TRICK_CARDS = tuple(
    card for rank in TRICK_RANKS for suit in SUIT_ORDER if (card := Card(rank, suit)) not in TRUMPS
)
THE_18 = TRUMPS + TRICK_CARDS
SEVENS = tuple(Card(Rank.SEVEN, suit) for suit in SUIT_ORDER)
BARKERS = frozenset({PORE, RAKKI})

# Seeded shuffles start from this order, so it must never change.
PACK = tuple(
    card for card in ALL_CARDS if card.rank not in (Rank.TEN, Rank.FOUR, Rank.THREE, Rank.TWO)
)
WORTHLESS = tuple(
    card
    for rank in Rank
    for suit in SUIT_ORDER
    if (card := Card(rank, suit)) in PACK and card not in (*THE_18, *SEVENS, FELLER)
)


class CardClass(StrEnum):
    TRUMP = "trump"
    TRICK_CARD = "trick-card"
    SEVEN = "seven"
    FELLER = "feller"
    WORTHLESS = "worthless"


CLASSES = {
    CardClass.TRUMP: TRUMPS,
    CardClass.TRICK_CARD: TRICK_CARDS,
    CardClass.SEVEN: SEVENS,
    CardClass.FELLER: (FELLER,),
    CardClass.WORTHLESS: WORTHLESS,
}
CLASS_OF = {card: card_class for card_class, cards in CLASSES.items() for card in cards}
DISPLAY_ORDER = {card: place for place, card in enumerate(CLASS_OF)}

# With no seven led, a card's power is 18 for Pystykorva, 1 for 6♦, and 0 outside the 18.
POWER = {card: len(THE_18) - THE_18.index(card) if card in THE_18 else 0 for card in PACK}
