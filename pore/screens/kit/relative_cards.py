"""The cards of Pore's relatives, wherever they are drawn."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from pore.engine.cards import ALL_CARDS, Card, Rank, Suit
from pore.engine.ranking import TRUMPS
from pore.family.facts import games
from pore.family.rankings import Chosen, hand_order, rankings
from pore.language import relatives
from pore.language.words import Language, capitalised

from ..visit import Visit
from .actions import ChangeSetting
from .blocks import Button, Face, Group
from .cards import Painter
from .controls import explained, switch

_GERMAN_COURTS = (Rank.QUEEN, Rank.JACK, Rank.TEN)


@dataclass(frozen=True)
class RelativePainter(Painter):
    """Draws cards without Pore's names and pictures. With no game, they have no names at all."""

    game: str = ""
    chosen: Chosen = ()
    is_german: bool = False

    BETS = "relative.bet"

    def face(self, card: Card) -> Face:
        name = card_names(self.game, self.chosen, self.words.language).get(card, "")
        spoken = relatives.plain(self.words).spoken(card)
        style = "ordinary" if card in TRUMPS else ""
        if self.is_german and card.rank is not Rank.ACE:
            spoken, style = self._in_german(card, spoken), "german"
        return Face(str(card), f"{name}, {spoken}" if name else spoken, style=style, caption=name)

    def in_order(self, cards: Iterable[Card]) -> list[Card]:
        if self.game not in rankings():
            return super().in_order(cards)
        return sorted(cards, key=hand_order(self.game, self.chosen).__getitem__)

    def _in_german(self, card: Card, french: str) -> str:
        """Gives both names, since sentences use the French one."""
        words, is_court = self.words, card.rank in _GERMAN_COURTS
        if card.suit is Suit.HEARTS and not is_court:
            return french
        return words.phrase(
            "german.court" if is_court else "german.card",
            rank=words.phrase(f"german.rank.{card.rank}") if is_court else card.rank,
            suit=words.phrase(f"german.suit.{card.suit}"),
            french=french,
        )


def relative_painter(visit: Visit, game: str, chosen: Iterable[Suit] = ()) -> RelativePainter:
    is_german = games()[game].has_german_suits and not visit.settings.french_suits
    return RelativePainter(visit.words, game=game, chosen=tuple(chosen), is_german=is_german)


def painter_for(visit: Visit, game: str | None, chosen: Iterable[Suit] = ()) -> Painter:
    """Content that names no relative is about Pore."""
    return relative_painter(visit, game, chosen) if game else Painter(visit.words)


@cache
def card_names(game: str, chosen: Chosen, language: Language) -> Mapping[Card, str]:
    """A card is printed with the first of its own names, and never with that of a whole rank."""
    names = {
        name.of: capitalised(re.split(r",| \(", name.in_language(language))[0])
        for name in (games()[game].names if game else ())
    }
    printed = {
        card: names.get(str(card))
        or (names.get(f"chosen {card.rank}") if card.suit in chosen else None)
        for card in ALL_CARDS
    }
    return {card: name for card, name in printed.items() if name}


def suits_button(visit: Visit, game: str) -> Button | None:
    """Switches a game with German suits to French ones and back."""
    if not games()[game].has_german_suits:
        return None
    is_french = visit.settings.french_suits
    return switch(
        visit.words("german.switch"), ChangeSetting("french_suits", not is_french), is_french
    )


def suits_switch(visit: Visit, game: str) -> Group | None:
    """Gives the button, and says how to read the German suits."""
    button = suits_button(visit, game)
    return explained(button, visit.words("german.key")) if button else None
