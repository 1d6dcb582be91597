"""One trick by itself, judged in one of Pore's relatives."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from pore.engine.cards import Card
from pore.engine.errors import IllegalMoveError, NotationError, RulesError, excerpt
from pore.engine.notation import parse_trick
from pore.engine.plays import Play
from pore.engine.ranking import PACK
from pore.engine.rules import table_for
from pore.engine.spellings import SUITS

from .duels import Why
from .game import sides_at
from .rankings import Caveat, Chosen, Circumstance, rankings
from .tricks import NO_CARDS, JudgedPlay, RelativeTrick
from .variant import Stake, Variant
from .variants import VARIANTS

PORE = "pore"  # the one game whose verdict comes from the engine
_MOST_PLAYS = max(max(variant.tables) for variant in VARIANTS.values())


class Outcome(StrEnum):
    WON = auto()
    VOID = auto()
    UNKNOWN = auto()
    UNPLAYABLE = auto()


class Obstacle(StrEnum):
    """Says why a trick has no winner. Each reason has its sentence under `family.obstacle`."""

    NO_RANKING = auto()
    TWO_SUITS = auto()
    OUTSIDE_PACK = auto()
    TOO_MANY_CARDS = auto()
    UNPLAYABLE_LEAD = auto()


@dataclass(frozen=True)
class Verdict:
    game: str
    plays: tuple[Play, ...]
    outcome: Outcome
    trick: RelativeTrick | None = None  # if it has a winner
    obstacle: Obstacle | None = None
    culprits: tuple[Card, ...] = ()  # the cards that the obstacle is about
    caveats: tuple[Caveat, ...] = ()
    stake: Stake | None = None

    @property
    def cards(self) -> tuple[Card, ...]:
        return _cards_of(self.plays)

    @property
    def winner(self) -> int | None:
        return self.trick.winner if self.trick else None

    @property
    def steps(self) -> tuple[JudgedPlay, ...]:
        return self.trick.steps if self.trick else ()


def parse_suits(text: object) -> Chosen:
    """Reads one suit or two as people type them: H, ♥, hertta, HS, or hearts and spades."""
    plain = re.sub("[\ufe0e\ufe0f]", "", str(text)).strip().lower()
    words = [word for word in re.findall(r"[^\s,;+&/.-]+", plain) if word not in ("and", "ja")]
    if len(words) == 1 and words[0] not in SUITS and len(words[0]) == 2:
        words = list(words[0])
    suits = tuple(SUITS[word] for word in words if word in SUITS)
    if not 1 <= len(set(suits)) == len(words) <= 2:
        raise NotationError("unreadable-suit", text=excerpt(plain))
    return suits


def parse_plays(text: str) -> tuple[Play, ...]:
    """Reads a trick in which `pass` may stand for a play."""
    first, *later = map(parse_trick, re.split(r"(?i)\bpassi?\b", text))
    return (*first, *(play for plays in later for play in (NO_CARDS, *plays)))


def outside_pores_pack(plays: Sequence[Play]) -> Verdict | None:
    """Gives an "unplayable" verdict if a card is not in Pore's pack, and otherwise None.

    The engine would raise an error, which would stop the comparison with the relatives.
    """
    table_for(len(plays))
    if strangers := tuple(card for card in _distinct_cards(plays) if card not in PACK):
        return Verdict(PORE, (*plays,), Outcome.UNPLAYABLE, None, Obstacle.OUTSIDE_PACK, strangers)
    return None


def judge_relative(game: str, plays: Sequence[Play], chosen: Chosen = ()) -> Verdict:
    """Judges the trick as it stands. Suits of `chosen` that the game does not need are ignored."""
    cards, ranking = _distinct_cards(plays), rankings().get(game)
    if not 1 <= len(plays) <= _MOST_PLAYS:
        raise RulesError("relative-length", count=len(plays), most=_MOST_PLAYS)
    if ranking is None:
        return Verdict(game, (*plays,), Outcome.UNKNOWN, obstacle=Obstacle.NO_RANKING)
    if len(chosen) < ranking.chosen_suits == 1:
        raise RulesError("choose-a-suit", game=game)
    if len(chosen) < ranking.chosen_suits:
        return Verdict(game, (*plays,), Outcome.UNKNOWN, obstacle=Obstacle.TWO_SUITS)
    variant = VARIANTS[game]
    _check_plays(variant, plays)
    unplayable = Verdict(game, (*plays,), Outcome.UNPLAYABLE)
    if len(plays) > max(variant.tables):
        return replace(unplayable, obstacle=Obstacle.TOO_MANY_CARDS)
    if strangers := tuple(card for card in cards if card not in ranking.pack.cards):
        return replace(unplayable, obstacle=Obstacle.OUTSIDE_PACK, culprits=strangers)
    seats = next(seats for seats in variant.tables if seats >= len(plays))
    trick, risked = _play_out(
        variant, RelativeTrick(game, seats, chosen[: ranking.chosen_suits]), plays
    )
    if ranking.must_beat and not trick.contest.seven_led and cards[0] not in trick.contest.places:
        return replace(unplayable, obstacle=Obstacle.UNPLAYABLE_LEAD, culprits=cards[:1])
    sides = [seat % sides_at(seats) for seat in range(seats)]
    stake, without_risk = (variant.stake(trick, sides, each) for each in (risked, frozenset()))
    found = set(_circumstances(trick, stake_rests_on_risk=stake != without_risk))
    caveats = tuple(caveat for caveat in ranking.caveats if caveat.when in found)
    return Verdict(game, (*plays,), Outcome.WON, trick, caveats=caveats, stake=stake)


def _cards_of(plays: Sequence[Play]) -> tuple[Card, ...]:
    return tuple(card for play in plays for card in play.cards)


def _distinct_cards(plays: Sequence[Play]) -> tuple[Card, ...]:
    cards = _cards_of(plays)
    for index, card in enumerate(cards):
        if card in cards[:index]:
            raise IllegalMoveError("played-twice", card=card)
    return cards


def _check_plays(variant: Variant, plays: Sequence[Play]) -> None:
    ranking, lead = variant.ranking, plays[0]
    if lead == NO_CARDS or (NO_CARDS in plays and not ranking.must_beat):
        raise IllegalMoveError("no-pass", game=variant.id)
    for play in plays:
        if (most := ranking.largest_set) < len(play.cards):
            code = "relative-set" if most > 1 else "relative-single"
            raise IllegalMoveError(code, play=play, game=variant.id, most=most)
        if play.cards and len(play.cards) != len(lead.cards):
            raise IllegalMoveError("set-length", play=play, lead=lead, count=len(lead.cards))
    if len({card.rank for card in lead.cards}) > 1:
        raise IllegalMoveError("mixed-set", play=lead)


def _play_out(
    variant: Variant, trick: RelativeTrick, plays: Sequence[Play]
) -> tuple[RelativeTrick, frozenset[Card]]:
    """Gives the trick after `plays`, and the cards that ran a risk in it.

    It supposes that no card outside the trick had been seen.
    """
    risked: set[Card] = set()
    for play in plays:
        accounted = frozenset(trick.cards + play.cards)
        if play.barks and not variant.may_announce(trick, play, accounted):
            raise IllegalMoveError("no-risk", play=play, game=variant.id)
        risked.update(variant.risks(trick, play, accounted))
        trick = trick.add(play)
    return trick, frozenset(risked)


def _circumstances(trick: RelativeTrick, *, stake_rests_on_risk: bool) -> Iterator[Circumstance]:
    contest = trick.contest
    duels = [duel for step in trick.steps for duel in step.duels]
    reasons = {duel.why for duel in duels}
    winner = trick.plays[trick.head].cards[0]
    others = (card for card in trick.cards if card != winner and card in contest.places)
    holds = {
        Circumstance.ALWAYS: True,
        Circumstance.OTHER_SUIT_LED: contest.lead.suit not in trick.chosen,
        Circumstance.SEVEN_LED: contest.seven_led,
        Circumstance.SEVENS_LED: contest.seven_led and trick.tricks > 1,
        Circumstance.UPSET: Why.UPSET in reasons,
        Circumstance.EQUALS: Why.EARLIER_EQUAL in reasons,
        Circumstance.PAST_LAST_FELLER: Why.LAST_FELLER_HOLDS in reasons,
        Circumstance.RISK: stake_rests_on_risk,
        Circumstance.RANK_DECIDES: not contest.seven_led
        and any(contest.duel(card, winner)[1] is Why.RANK_ORDER for card in others),
    }
    return (circumstance for circumstance, is_so in holds.items() if is_so)
