"""The 52 cards. Which of them a game uses, and how they rank, is that game's business."""

from enum import StrEnum
from typing import NamedTuple


class Suit(StrEnum):
    CLUBS = "C"
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"

    @property
    def symbol(self) -> str:
        return _SYMBOLS[self]


class Rank(StrEnum):
    ACE = "A"
    KING = "K"
    QUEEN = "Q"
    JACK = "J"
    TEN = "10"
    NINE = "9"
    EIGHT = "8"
    SEVEN = "7"
    SIX = "6"
    FIVE = "5"
    FOUR = "4"
    THREE = "3"
    TWO = "2"

    @property
    def number(self) -> int:
        """Gives the index on a Finnish pack, which prints 1, 11, 12 and 13 for A, J, Q and K."""
        return _NUMBERS.get(self) or int(self)


_SYMBOLS = {Suit.CLUBS: "♣", Suit.SPADES: "♠", Suit.HEARTS: "♥", Suit.DIAMONDS: "♦"}
_NUMBERS = {Rank.ACE: 1, Rank.JACK: 11, Rank.QUEEN: 12, Rank.KING: 13}


class Card(NamedTuple):
    rank: Rank
    suit: Suit

    def __str__(self) -> str:
        return self.rank + self.suit

    def __repr__(self) -> str:
        return f"<{self}>"

    @property
    def symbol(self) -> str:
        """Gives the card as people write it: J♣."""
        return self.rank + self.suit.symbol


ALL_CARDS = tuple(Card(rank, suit) for suit in Suit for rank in Rank)
