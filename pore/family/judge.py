"""One trick of single cards, judged in one of Pore's relatives."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import NamedTuple

from pore.engine.cards import Card, Suit
from pore.engine.errors import IllegalMoveError, NotationError, RulesError, excerpt
from pore.engine.plays import Play
from pore.engine.ranking import PACK
from pore.engine.rules import table_for
from pore.engine.spellings import SUITS

from .duels import Contest, Why
from .rankings import Caveat, Circumstance, Ranking, rankings

PORE = "pore"  # the one game whose verdict comes from the engine


class Outcome(StrEnum):
    WON = auto()
    VOID = auto()
    UNKNOWN = auto()
    UNPLAYABLE = auto()


class Obstacle(StrEnum):
    """Why a trick has no winner. Each has its sentence under `family.obstacle`."""

    NO_RANKING = auto()
    SEVEN_LED = auto()
    PAST_LAST_FELLER = auto()
    OUTSIDE_PACK = auto()
    TOO_MANY_CARDS = auto()
    UNPLAYABLE_LEAD = auto()


class Turn(NamedTuple):
    """A card and what became of it. A lead has no `target`."""

    card: Card
    takes_over: bool
    target: Card | None = None
    why: Why | None = None
    passes: bool = False  # it could not have been played


@dataclass(frozen=True)
class Verdict:
    game: str
    cards: tuple[Card, ...]
    outcome: Outcome
    winner: int | None = None
    turns: tuple[Turn, ...] = ()  # empty if the trick could not be followed at all
    obstacle: Obstacle | None = None
    culprits: tuple[Card, ...] = ()  # the cards that the obstacle is about
    caveats: tuple[Caveat, ...] = ()


def parse_suit(text: object) -> Suit:
    """A suit as people type it: H, ♥, hearts or hertta."""
    word = str(text).strip().rstrip("\ufe0e\ufe0f").lower()
    if word not in SUITS:
        raise NotationError("unreadable-suit", text=excerpt(word))
    return SUITS[word]


def single_cards(plays: Sequence[Play]) -> tuple[Card, ...]:
    """Refuses what no relative's judge could take."""
    for play in plays:
        if play.barks or len(play.cards) > 1:
            raise IllegalMoveError("relative-single", play=play)
    check_trick(plays)
    return tuple(play.cards[0] for play in plays)


def check_trick(plays: Sequence[Play]) -> None:
    """Refuses what is not a trick in any game."""
    table_for(len(plays))
    cards = [card for play in plays for card in play.cards]
    for index, card in enumerate(cards):
        if card in cards[:index]:
            raise IllegalMoveError("played-twice", card=card)


def outside_pores_pack(plays: Sequence[Play]) -> Verdict | None:
    """The engine refuses such a trick. Beside the relatives it is merely unplayable."""
    check_trick(plays)
    cards = tuple(card for play in plays for card in play.cards)
    if strangers := tuple(card for card in cards if card not in PACK):
        return Verdict(PORE, cards, Outcome.UNPLAYABLE, None, (), Obstacle.OUTSIDE_PACK, strangers)
    return None


def judge_relative(game: str, plays: Sequence[Play], chosen: Suit | None = None) -> Verdict:
    """A game without a ranking gives UNKNOWN. `chosen` is ignored where no suit is chosen."""
    cards, ranking = single_cards(plays), rankings().get(game)
    if ranking is None:
        return Verdict(game, cards, Outcome.UNKNOWN, obstacle=Obstacle.NO_RANKING)
    if ranking.needs_chosen_suit and chosen is None:
        raise RulesError("choose-a-suit", game=game)
    chosen = chosen if ranking.needs_chosen_suit else None
    unplayable = Verdict(game, cards, Outcome.UNPLAYABLE)
    if len(cards) > ranking.most_cards:
        return replace(unplayable, obstacle=Obstacle.TOO_MANY_CARDS)
    if strangers := tuple(card for card in cards if card not in ranking.pack.cards):
        return replace(unplayable, obstacle=Obstacle.OUTSIDE_PACK, culprits=strangers)
    # A joker that is led hands the lead on to the next card.
    contest = Contest(ranking, cards[cards[0] in ranking.joker], chosen)
    if ranking.must_beat and not contest.seven_led and contest.lead not in contest.places:
        return replace(unplayable, obstacle=Obstacle.UNPLAYABLE_LEAD, culprits=(contest.lead,))
    turns = tuple(_turns(contest, cards))
    winner = max(index for index, turn in enumerate(turns) if turn.takes_over)
    if any(turn.why is Why.NOT_KNOWN for turn in turns[winner:]):
        is_seven = cards[winner] == contest.lead
        obstacle = Obstacle.SEVEN_LED if is_seven else Obstacle.PAST_LAST_FELLER
        return Verdict(game, cards, Outcome.UNKNOWN, None, turns, obstacle, (cards[winner],))
    found = set(_circumstances(contest, cards, cards[winner]))
    caveats = tuple(caveat for caveat in ranking.caveats if caveat.when in found)
    return Verdict(game, cards, Outcome.WON, winner, turns, caveats=caveats)


def _turns(contest: Contest, cards: tuple[Card, ...]) -> Iterator[Turn]:
    head = cards[0]
    yield Turn(head, takes_over=True)
    for card in cards[1:]:
        wins, why = (True, Why.JOKER_LED) if card == contest.lead else contest.duel(card, head)
        yield Turn(card, wins, head, why, passes=contest.ranking.must_beat and not wins)
        head = card if wins else head


def _circumstances(contest: Contest, cards: Sequence[Card], winner: Card) -> Iterator[Circumstance]:
    yield Circumstance.ALWAYS
    if contest.chosen not in (None, contest.lead.suit):
        yield Circumstance.OTHER_SUIT_LED
    if contest.seven_led:
        yield Circumstance.SEVEN_LED
        if _has_early_feller(contest.ranking, cards, winner):
            yield Circumstance.EARLY_FELLER
    elif winner not in contest.places:
        yield Circumstance.PLAIN_WINNER
    elif any(contest.duel(card, winner)[1] is Why.RANK_ORDER for card in cards):
        yield Circumstance.RANK_DECIDES


def _has_early_feller(ranking: Ranking, cards: Sequence[Card], winner: Card) -> bool:
    return any(
        winner == felled and feller in cards
        for felled, feller in zip(ranking.fellers, ranking.fellers[1:], strict=False)
    )
