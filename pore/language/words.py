"""The catalogues, and filling in their sentences.

A template asks for the form it needs, because Finnish endings cannot be glued on:
`{card:gen}` is a stored case form, and `{count:trick}` is a number with its noun.
`{card!s}` is notation.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property, lru_cache
from pathlib import Path
from string import Formatter
from typing import Any, Literal, get_args

from pore.engine.cards import Card, Rank, Suit
from pore.engine.errors import PoreError
from pore.engine.plays import Play
from pore.engine.ranking import SUIT_ORDER, TRICK_RANKS, TRUMPS
from pore.yaml_loading import read_yaml

Language = Literal["en", "fi"]
LANGUAGES: tuple[Language, ...] = get_args(Language)


@lru_cache(maxsize=64)
def language_of(code: str | None) -> Language | None:
    """Gives the language that a code such as fi-FI names, if we have it."""
    wanted = (code or "").strip().lower().replace("_", "-").partition("-")[0]
    return next((language for language in LANGUAGES if language == wanted), None)


class Words(Formatter):
    def __init__(self, language: Language) -> None:
        self.language = language
        self.catalogue = dict(_read_catalogue(language))
        # Texts take the ranking from the engine instead of spelling it out again.
        self._ranking = {
            "trumps": ", ".join(self.name(card) for card in TRUMPS),
            "ranks": ", ".join(self.name(rank) for rank in TRICK_RANKS),
            "suits": " ".join(suit.symbol for suit in SUIT_ORDER),
        }

    def __call__(self, key: str, **values: object) -> str:
        """Gives a sentence or a label, with a capital first letter."""
        return capitalised(self.phrase(key, **values))

    def phrase(self, key: str, **values: object) -> str:
        template = self.catalogue[key]
        return self.vformat(template, (), self._ranking | values) if "{" in template else template

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Card | Play | Rank | Suit):
            return self.name(value, format_spec or "nom")
        if isinstance(value, int) and format_spec:
            return self.count(value, format_spec)
        if isinstance(value, PoreError):
            return value.tell(self)
        return value(self) if callable(value) else format(value, format_spec)

    def name(self, thing: Card | Play | Rank | Suit, form: str = "nom") -> str:
        if isinstance(thing, Play):
            return self.listing(self.name(card, form) for card in thing.cards)
        if isinstance(thing, Card):
            pattern = self.catalogue.get(f"card.{thing}.{form}") or self.catalogue["card.plain"]
            return self._fill_card(pattern, thing, form)
        return self.catalogue[f"{'rank' if isinstance(thing, Rank) else 'suit'}.{thing}.{form}"]

    def spoken(self, card: Card) -> str:
        """Gives the card's name for a screen reader."""
        name = self._fill_card(self.catalogue["card.spoken"], card, "nom")
        return f"{self.catalogue[f'card.{card}.name']}, {name}" if card in TRUMPS else name

    @cached_property
    def card_names(self) -> dict[str, str]:
        """Gives the parts from which the browser names a card's symbol for a screen reader."""
        parts: list[Rank | Suit] = [*Rank, *Suit]
        return {"pattern": self.catalogue["card.spoken"]} | {p.value: self.name(p) for p in parts}

    def count(self, number: int, noun: str) -> str:
        form = "one" if abs(number) == 1 else "many"
        return f"{number} {self.catalogue[f'noun.{noun}.{form}']}"

    def listing(self, items: Iterable[str]) -> str:
        *first, last = items
        return f"{', '.join(first)} {self.catalogue['and']} {last}" if first else last

    def _fill_card(self, pattern: str, card: Card, form: str) -> str:
        rank, suit = self.name(card.rank, form), self.name(card.suit)
        return pattern.format(symbol=card.symbol, rank=rank, suit=suit)


@cache
def words_in(language: Language) -> Words:
    return Words(language)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _read_catalogue(language: Language) -> Iterator[tuple[str, str]]:
    for path in sorted((Path(__file__).parent / language).glob("*.yaml")):
        yield from _flatten(read_yaml(path), "")


def _flatten(tree: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in tree.items():
        if isinstance(value, str):
            yield prefix + key, value
        else:
            yield from _flatten(value, f"{prefix}{key}.")
