"""The trick that is being compared: reading it from a link or from typing, and tapping it in."""

from collections.abc import Sequence
from typing import NamedTuple

from pore.content.links import LinkError, cards_from_link
from pore.engine.cards import Card, Rank, Suit
from pore.engine.errors import AmbiguousNotationError, NotationError, PoreError, excerpt
from pore.engine.notation import parse_trick
from pore.engine.ranking import SUIT_ORDER
from pore.family.examples import examples
from pore.family.judge import parse_suits
from pore.family.rankings import Chosen
from pore.language.relatives import plain
from pore.language.words import Words, capitalised
from pore.play.games.description import USUAL_CHOSEN
from pore.screens.kit.actions import Action, AnyCard
from pore.screens.kit.blocks import Group, Text, group
from pore.screens.visit import Visit

FEWEST_CARDS, MOST_CARDS = 2, 4
_LONGEST_QUOTE = 40


class TapCard(Action):
    card: AnyCard


class Picked(NamedTuple):
    cards: tuple[Card, ...]
    chosen: Chosen  # always two; Karnöffel takes the first
    is_picking: bool
    trouble: str = ""  # with the link


class UnusableError(PoreError):
    SECTION = "family.refused"


def read_cards(text: str) -> tuple[Card, ...]:
    try:
        plays = parse_trick(cards_from_link(text))
    except (NotationError, LinkError) as error:
        code = "ambiguous" if isinstance(error, AmbiguousNotationError) else "unreadable"
        raise UnusableError(code, text=_quoted(text)) from error
    if any(play.barks or len(play.cards) > 1 for play in plays):
        raise UnusableError("not-single")
    if len(plays) > MOST_CARDS:
        raise UnusableError("too-many", count=len(plays))
    cards = tuple(play.cards[0] for play in plays)
    if twice := [card for card in cards if cards.count(card) > 1]:
        raise UnusableError("twice", card=lambda words: capitalised(plain(words).name(twice[0])))
    return cards


def picked_in(visit: Visit) -> Picked:
    words, text, is_picking = visit.words, visit.param("trick"), bool(visit.param("pick"))
    cards, chosen, troubles = examples()[0].trick, USUAL_CHOSEN, []
    try:
        cards = read_cards(text) if text or is_picking else cards
    except UnusableError as error:
        troubles.append(words("family.refused.link", cause=error))
    try:
        chosen = _two_suits(parse_suits(visit.param("chosen") or "".join(chosen)))
    except NotationError:
        troubles.append(words("family.refused.suit", suit=chosen[0].symbol, other=chosen[1].symbol))
    return Picked(cards, chosen, is_picking or len(cards) < FEWEST_CARDS, " ".join(troubles))


def with_suit(chosen: Chosen, place: int, suit: Suit) -> Chosen:
    """The two must differ, so choosing the other one's suit swaps them."""
    if suit in chosen:
        return chosen if chosen[place] is suit else chosen[::-1]
    return (*chosen[:place], suit, *chosen[place + 1 :])


def _two_suits(chosen: Chosen) -> Chosen:
    spare = (suit for suit in USUAL_CHOSEN[::-1] if suit not in chosen)
    return (*chosen, *spare)[:2]


def after_tap(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    """A card in the trick is taken back. Once the trick is full, a new card replaces the last."""
    if card in cards:
        return tuple(other for other in cards if other != card)
    return (*cards[: MOST_CARDS - 1], card)


def picker(words: Words, cards: Sequence[Card]) -> Group:
    def key(card: Card) -> Group:
        name, place = plain(words).spoken(card), cards.index(card) + 1 if card in cards else 0
        return group(
            f"kin-pick {'kin-picked' * bool(place)}",
            Text(card.symbol),
            Text(str(place), "kin-pick-place") if place else None,
            label=words("family.compare.picked", card=name, count=place) if place else name,
            action=TapCard(card),
        )

    suits = (group("kin-suit", (key(Card(rank, suit)) for rank in Rank)) for suit in SUIT_ORDER)
    return group("kin-picker", suits, label=words("family.compare.pack"))


def _quoted(text: str) -> str:
    """The word that cannot be read, if one can be singled out. Stars would turn text bold."""
    words = text.replace("-", " ").replace(",", " ").split()[: MOST_CARDS * 4]
    culprit = next((word for word in words if _is_unreadable(word)), text)
    return excerpt(culprit, _LONGEST_QUOTE).replace("*", "?")


def _is_unreadable(word: str) -> bool:
    try:
        parse_trick(word[:_LONGEST_QUOTE])
    except NotationError as error:
        return not isinstance(error, AmbiguousNotationError)  # as half of a card's name is
    return False
