"""German-suited faces for 48 cards, in a file that a browser fetches only to show one.

The corner keeps the French sign, so that a card can be matched with the J♣ of a sentence.
"""

from functools import cache
from pathlib import Path

from pore.engine.cards import ALL_CARDS, Card, Rank, Suit

from .faces import PIPS

_CLOTHES = {
    Suit.CLUBS: "#a95c1c",
    Suit.SPADES: "#2f8040",
    Suit.HEARTS: "#c62835",
    Suit.DIAMONDS: "#2f62ad",
}
# Each court card has a title, and a place and size for its signs.
_COURTS = {
    Rank.KING: ("König", ((41, 17, 1.15), (84, 17, 1.15))),
    Rank.QUEEN: ("Ober", ((77, 24, 1.75),)),
    Rank.JACK: ("Unter", ((77, 99, 1.5),)),
    Rank.TEN: ("Banner", ((67, 58, 1.9),)),
}


@cache
def german_sprite() -> str:
    """Gives one SVG that defines `german-JC` and so on, without their corners."""
    art = (Path(__file__).parent / "german-art.svg").read_text(encoding="utf-8")
    faces = "\n".join(_face(card) for card in ALL_CARDS if card.rank is not Rank.ACE)
    return art.replace("</defs>", faces + "</defs>")


def _sign(suit: Suit, x: int, y: float, scale: float) -> str:
    return f'<use href="#sign-{suit}" transform="translate({x} {y:g}) scale({scale})"/>'


def _face(card: Card) -> str:
    return (
        f'<g id="german-{card}" color="{_CLOTHES[card.suit]}">{_picture(card)}'
        '<rect x="1" y="1" width="98" height="138" rx="8" fill="none" stroke="#b9b2a2"/></g>'
    )


def _picture(card: Card) -> str:
    if card.rank not in _COURTS:
        # The signs grow from a stem, and stay clear of a name at the foot of the card.
        stem = '<path d="M62 22V118M54 130Q62 128 62 116Q62 128 70 130" fill="none" '
        stem += 'stroke="#9db06a" stroke-width="1.6" stroke-linecap="round"/>'
        scale = 1.15 if len(PIPS[card.rank]) > 6 else 1.35
        return stem + "".join(_sign(card.suit, x, y * 0.96 - 4, scale) for x, y in PIPS[card.rank])
    title, signs = _COURTS[card.rank]
    return (
        f'<use href="#court-{card.rank}"/>{"".join(_sign(card.suit, *sign) for sign in signs)}'
        '<text transform="translate(21 87) rotate(-90)" text-anchor="middle" font-size="17" '
        f'font-weight="700" fill="#4a3519">{title}</text>'
    )
