"""SVG faces for all 52 cards.

A face has one index only: upside down, a nine would read as a six, and in Pore both count.
"""

from functools import cache
from pathlib import Path

from pore.engine.cards import ALL_CARDS, Card, Rank, Suit
from pore.engine.ranking import TRUMPS
from pore.language.words import words_in

_PAPER, _GOLD = "#fffdf7", "#b9860b"

_LEFT, _MIDDLE, _RIGHT = 43, 62, 81
_THREE_ROWS = [(x, y) for x in (_LEFT, _RIGHT) for y in (28, 70, 112)]
_FOUR_ROWS = [(x, y) for x in (_LEFT, _RIGHT) for y in (24, 54, 86, 116)]
_CORNERS = [(x, y) for x in (_LEFT, _RIGHT) for y in (28, 112)]
PIPS = {
    Rank.TWO: [(_MIDDLE, 32), (_MIDDLE, 108)],
    Rank.THREE: [(_MIDDLE, 28), (_MIDDLE, 70), (_MIDDLE, 112)],
    Rank.FOUR: _CORNERS,
    Rank.FIVE: [*_CORNERS, (_MIDDLE, 70)],
    Rank.SIX: _THREE_ROWS,
    Rank.SEVEN: [*_THREE_ROWS, (_MIDDLE, 49)],
    Rank.EIGHT: [*_THREE_ROWS, (_MIDDLE, 49), (_MIDDLE, 91)],
    Rank.NINE: [*_FOUR_ROWS, (_MIDDLE, 70)],
    Rank.TEN: [*_FOUR_ROWS, (_MIDDLE, 39), (_MIDDLE, 101)],
}


@cache
def sprite() -> str:
    """Gives one SVG that defines `face-JC` and so on, and their indices in both styles."""
    art = (Path(__file__).parent / "art.svg").read_text(encoding="utf-8")
    faces = "\n".join(_face(card) + _indices(card) for card in ALL_CARDS)
    # In the relatives, J♣ is no Pystykorva.
    faces += "".join(_face(card, "ordinary") for card in TRUMPS)
    return art.replace("</defs>", faces + "</defs>")


def _colour(card: Card) -> str:
    """The page sets the colours, since there can be two or four."""
    return f"var(--suit-{card.suit})"


def _pip(suit: Suit, x: int, y: int, scale: float, fill: str = "currentColor") -> str:
    place = f"translate({x} {y}) scale({scale})"
    return f'<use href="#suit-{suit}" transform="{place}" fill="{fill}"/>'


def _face(card: Card, kind: str = "face") -> str:
    is_trump = card in TRUMPS and kind == "face"
    paper, edge = ("#fff3cf", _GOLD) if is_trump else (_PAPER, "#b9b2a2")
    outline = 'x="1" y="1" width="98" height="138" rx="8"'
    return (
        f'<g id="{kind}-{card}" style="color:{_colour(card)}"><rect {outline} fill="{paper}"/>'
        f'<g clip-path="url(#card-edge)">{_picture(card, is_trump)}</g>'
        f"{_pip(card.suit, 16, 44, 1.05)}"
        f'<rect {outline} fill="none" stroke="{edge}" stroke-width="{1 + is_trump}"/></g>'
    )


def _picture(card: Card, is_trump: bool) -> str:
    if is_trump:
        name = words_in("fi").name(card)
        return (
            f'<use href="#figure-{card}"/><path d="M0 106H100V140H0Z" fill="#3a2a10"/>'
            '<text x="50" y="124" text-anchor="middle" font-size="17" font-weight="700" '
            f'fill="#ffe08a">{name}</text>'
        )
    if card.rank is Rank.ACE:
        return _pip(card.suit, 57, 80, 2.9)
    if card.rank in PIPS:
        return "".join(_pip(card.suit, x, y, 1.02) for x, y in PIPS[card.rank])
    return f'<use href="#figure-{card.rank}"/>{_pip(card.suit, 61, 119, 1.0, _PAPER)}'


def _indices(card: Card) -> str:
    return "".join(
        f'<text id="{style}-{card}" x="16" y="30" text-anchor="middle" font-weight="700" '
        f'font-size="{33 if len(label) == 1 else 27}" letter-spacing="{1.5 - 1.5 * len(label)}" '
        f'style="fill:{_colour(card)}">{label}</text>'
        for style, label in (("letters", card.rank.value), ("numbers", str(card.rank.number)))
    )
