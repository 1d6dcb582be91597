"""The judge of single cards, as seen by someone who holds some false beliefs about the ranking.

Each belief changes one thing in the engine's ranking, and they can be combined. Many outlooks
judge many tricks at once, since choosing a trick means asking every outlook about every candidate.
"""

from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import NDArray

from pore.engine import ranking
from pore.engine.cards import Card, Rank, Suit
from pore.engine.ranking import FELLER, PACK, PORE, PYSTYKORVA, RAKKI, SEVENS, SPADE_KING

from .beliefs import RANKING_BELIEFS

VOID = 4  # the answer "nobody"; the others are the index of a card
_TRUMP = 60  # the strength of the weakest trump
_INDEX = {card: index for index, card in enumerate(PACK)}
_IS_SEVEN = np.array([card in SEVENS for card in PACK])
_SUIT = np.array([ranking.SUIT_ORDER.index(card.suit) for card in PACK])
_DEMOTES = {"plain-pystykorva": PYSTYKORVA, "plain-pore": PORE, "plain-rakki": RAKKI}


class Outlooks:
    def __init__(self, outlooks: Sequence[Collection[str]]) -> None:
        self._holds = {b: np.array([[b in each] for each in outlooks]) for b in RANKING_BELIEFS}
        self._plain = np.array([_plain_strengths(each) for each in outlooks], np.int8)
        self._seven = np.array([_seven_strengths(each) for each in outlooks], np.int8)

    def winners(self, tricks: Sequence[Sequence[Card]]) -> NDArray[np.int8]:
        """Gives each outlook's answer (rows) to each trick (columns).

        The tricks must all be of one length.
        """
        cards = np.array([[_INDEX[card] for card in trick] for trick in tricks])
        seven_led, plain = _IS_SEVEN[cards[:, 0]], self._plain[:, cards]
        off_suit = (_SUIT[cards] != _SUIT[cards[:, :1]]) & (plain < _TRUMP)
        plain[self._holds["follow-suit"][:, :, None] & off_suit] = 0
        sevens_rule = np.where(
            seven_led,
            ~self._holds["seven-never"],
            self._holds["seven-always"] & _IS_SEVEN[cards].any(axis=1),
        )
        strength = np.where(sevens_rule[:, :, None], self._seven[:, cards], plain)
        winner: NDArray[np.int8] = strength.argmax(axis=2).astype(np.int8)
        winner[~strength.any(axis=2) & ~self._holds["lead-takes-void"]] = VOID
        winner[self._holds["seven-unbeatable"] & seven_led] = 0
        return winner


def _trumps(beliefs: Collection[str]) -> list[Card]:
    order = (PORE, PYSTYKORVA, RAKKI) if "pore-highest" in beliefs else ranking.TRUMPS
    demoted = [card for belief, card in _DEMOTES.items() if belief in beliefs]
    return [card for card in order if card not in demoted]


def _trick_cards(beliefs: Collection[str]) -> list[Card]:
    ranks, suits = list(ranking.TRICK_RANKS), list(ranking.SUIT_ORDER)
    if "ace-high" in beliefs:
        ranks.remove(Rank.NINE)
        ranks.insert(ranks.index(Rank.ACE) + 1, Rank.NINE)
    if "jack-over-ace" in beliefs:
        ranks.remove(Rank.JACK)
        ranks.insert(ranks.index(Rank.ACE), Rank.JACK)
    if "courts-count" in beliefs:
        after_aces = ranks.index(Rank.ACE) + 1
        ranks[after_aces:after_aces] = [Rank.KING, Rank.QUEEN]
    if "six-worthless" in beliefs:
        ranks.remove(Rank.SIX)
    if "bridge-suits" in beliefs:
        suits = [Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS]
    cards = [Card(rank, suit) for rank in ranks for suit in suits]
    if "suit-first" in beliefs:
        cards.sort(key=lambda card: suits.index(card.suit))
    return [card for card in cards if card not in _trumps(beliefs)]


def _plain_strengths(beliefs: Collection[str]) -> list[int]:
    return _strengths(beliefs, _trumps(beliefs), _trick_cards(beliefs))


def _seven_strengths(beliefs: Collection[str]) -> list[int]:
    fellers = [] if "no-feller" in beliefs else [FELLER]
    if "spade-king-fells" in beliefs:
        fellers.append(SPADE_KING)
    trumps = _trumps(beliefs) if "trump-beats-seven" in beliefs else []
    return _strengths(beliefs, trumps, [*fellers, *SEVENS])


def _strengths(beliefs: Collection[str], trumps: list[Card], others: list[Card]) -> list[int]:
    """Gives each card's strength in pack order, from two lists that run from high to low.

    A strength of 0 beats nothing.
    """
    top = [FELLER, *trumps] if "feller-always" in beliefs else trumps
    strength = {card: place for place, card in enumerate(reversed(others), start=1)}
    strength |= {card: place for place, card in enumerate(reversed(top), start=_TRUMP)}
    return [strength.get(card, 0) for card in PACK]
