"""The words and signs that people use for ranks, suits and single cards, in lower case."""

from .cards import Card, Rank, Suit
from .ranking import FELLER, PORE, PYSTYKORVA, RAKKI

_RANK_WORDS = {
    Rank.ACE: "ace ä ässä assa ykkönen",
    Rank.KING: "king kuningas kunkku kurko",
    Rank.QUEEN: "queen rouva akka kuningatar",
    Rank.JACK: "jack knave sotilas jätkä jatka",
    Rank.TEN: "ten t kymppi kymmenen",
    Rank.NINE: "nine ysi yhdeksän yhdeksikkö",
    Rank.EIGHT: "eight kasi kahdeksan kahdeksikko",
    Rank.SEVEN: "seven seiska seitsemän",
    Rank.SIX: "six kutonen kuutonen kuusi",
    Rank.FIVE: "five vitonen viitonen viisi",
    Rank.FOUR: "four nelonen neljä",
    Rank.THREE: "three kolmonen kolme",
    Rank.TWO: "two deuce kakkonen kaksi",
}
_SUIT_WORDS = {
    Suit.CLUBS: "♧ club clubs risti",
    Suit.SPADES: "♤ spade spades pata",
    Suit.HEARTS: "♡ heart hearts hertta",
    Suit.DIAMONDS: "♢ diamond diamonds ruutu",
}
# In any game, these words answer "who wins?" when no play does.
NOBODY_WORDS = {"nobody", "no one", "no-one", "noone", "none", "no", "no trick", "void"}
NOBODY_WORDS |= {"ei kukaan", "kukaan", "ei", "tyhjä"}

RANKS = {
    word: rank
    for rank, words in _RANK_WORDS.items()
    for word in (rank.lower(), str(rank.number), *words.split())
}
SUITS = {
    word: suit
    for suit, words in _SUIT_WORDS.items()
    for word in (suit.lower(), suit.symbol, *words.split())
}


def _halves() -> dict[tuple[str, str], Card]:
    pairs = {}
    for suit_word, suit in SUITS.items():
        # S is the Finnish jack (sotilas), but beside a suit letter it could be spades.
        ranks = RANKS if suit_word == suit.lower() else {**RANKS, "s": Rank.JACK}
        for rank_word, rank in ranks.items():
            pairs[rank_word, suit_word] = pairs[suit_word, rank_word] = Card(rank, suit)
    return pairs


# A card may be written as a rank and a suit, in either order.
TWO_WORDS = _halves()
ONE_WORD = {first + second: card for (first, second), card in TWO_WORDS.items()} | {
    "pystykorva": PYSTYKORVA,
    "pore": PORE,
    "rakki": RAKKI,
    "seikankaataja": FELLER,
    "seiskankaataja": FELLER,
    "sevenfeller": FELLER,
}
