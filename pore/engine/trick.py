"""The one judge: a trick grows play by play, and each play's fate cites a rule."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from .cards import Card, Rank
from .duels import Duel, beaters, best_pairing, why_powerless
from .errors import IllegalMoveError
from .notation import parse_trick, write_trick
from .plays import Play
from .ranking import BARKERS, PACK, POWER, PYSTYKORVA
from .rulebook import Rule
from .rules import HAND_SIZE, USUAL, Rules, table_for

_SEVEN = Rank.SEVEN  # looking up an enum's member is slow, and this one is asked for at every play


class Step(NamedTuple):
    """Holds one play and what became of it. A lead always `takes_over`, even if worthless."""

    play: Play
    takes_over: bool
    rule: Rule
    duels: tuple[Duel, ...] = ()


@dataclass(frozen=True, slots=True)
class Trick:
    """Holds the plays of a trick so far. Once the trick is complete, this is also its verdict."""

    rules: Rules
    steps: tuple[Step, ...] = ()
    head: int = 0  # index of the play to beat

    def __str__(self) -> str:
        return write_trick(self.plays)

    @property
    def plays(self) -> tuple[Play, ...]:
        return tuple(step.play for step in self.steps)

    @property
    def is_complete(self) -> bool:
        return len(self.steps) == self.rules.seats

    @property
    def seven_led(self) -> bool:
        return bool(self.steps) and self.steps[0].play.cards[0].rank is _SEVEN

    @property
    def winner(self) -> int | None:
        """Gives the index of the play that wins so far, or None if the trick is empty or void."""
        if not self.steps:
            return None
        # Whatever takes over can score, so only a lead that still stands may be void.
        if self.head or self.seven_led:
            return self.head
        cards = self.steps[0].play.cards
        if len(cards) > 1 and self.rules.worthless_sets_score:
            return 0
        return 0 if any(map(POWER.get, cards)) else None

    @property
    def last_play_wins(self) -> bool:
        return self.winner == len(self.steps) - 1

    @property
    def tricks(self) -> int:
        """Tells how many tricks the winner scores."""
        return 0 if self.winner is None else len(self.steps[0].play.cards)

    @property
    def counters(self) -> int:
        """Gives the barks' stake, which the winner's side puts away."""
        return sum([step.play.barks for step in self.steps])

    @property
    def cited_rules(self) -> tuple[Rule, ...]:
        """Gives every rule that affected the trick, without repeats."""
        cited = [rule for step in self.steps for rule in (step.rule, *(d.rule for d in step.duels))]
        if self.winner is None:
            cited.append(Rule.VOID_TRICK)
        if self.tricks > 1:
            cited.append(Rule.SET_TRICKS)
        if self.counters:
            cited += [Rule.BARK, Rule.BARK_STAKE]
        if self.counters > 1:
            cited.append(Rule.BARK_TOO)
        return tuple(dict.fromkeys(cited))

    def add(self, play: Play) -> "Trick":
        """Gives the trick after `play`. Raises IllegalMoveError if the play may not be made."""
        self._check_cards(play)
        step = self._step(play)
        if play.barks and (refusal := self._bark_refusal(step)):
            raise refusal
        head = len(self.steps) if step.takes_over else self.head
        return Trick(self.rules, (*self.steps, step), head)

    def upto(self, count: int) -> "Trick":
        """Gives the trick as it stood after its first `count` plays."""
        return play_out(self.rules, self.plays[:count])

    def legal_plays(self, hand: Iterable[Card]) -> tuple[Play, ...]:
        """Gives every play from `hand`, with cards and plays in the alphabetical order of
        notation.
        """
        size = len(self.steps[0].play.cards) if self.steps else None
        plays = _plays_from(tuple(sorted(hand)), size)
        return tuple([p for p in plays if not (p.barks and self._bark_refusal(self._step(p)))])

    def beaten_by(self, cards: frozenset[Card]) -> tuple[Card, ...]:
        """Gives some of `cards` that together beat the heading play, or none if they cannot."""
        head = self.steps[self.head].play.cards
        stronger = (beaters(card, self.seven_led, self.rules.chain) & cards for card in head)
        answers = product(*(sorted(each, key=PACK.index) for each in sorted(stronger, key=len)))
        return next((answer for answer in answers if len(set(answer)) == len(head)), ())

    def _check_cards(self, play: Play) -> None:
        if self.is_complete:
            raise IllegalMoveError("play-too-many", play=play)
        seen = [card for step in self.steps for card in step.play.cards]
        for card in play.cards:
            check_in_pack(card)
            if card in seen:
                raise IllegalMoveError("played-twice", card=card)
            seen.append(card)
        if not 1 <= len(play.cards) <= HAND_SIZE:
            raise IllegalMoveError(
                "play-too-large", Rule.SET_LEAD, play=play, count=len(play.cards)
            )

    def _step(self, play: Play) -> Step:
        if not self.steps:
            return _lead(play.cards, play.barks)
        targets = self.steps[self.head].play.cards
        if len(play.cards) != len(targets):
            lead = self.steps[0].play
            raise IllegalMoveError(
                "set-length", Rule.SET_FOLLOW, play=play, lead=lead, count=len(targets)
            )
        return _follow(play.cards, play.barks, targets, self.seven_led, self.rules.chain)

    def _bark_refusal(self, step: Step) -> IllegalMoveError | None:
        play, is_last_seat = step.play, len(self.steps) == self.rules.seats - 1
        if BARKERS.isdisjoint(play.cards):
            if PYSTYKORVA in play.cards:
                return IllegalMoveError("bark-pystykorva", Rule.SILENT_PYSTYKORVA, play=play)
            return IllegalMoveError("bark-card", Rule.BARK_WITH_CARD, play=play)
        if not step.takes_over:
            head = self.steps[self.head].play
            return IllegalMoveError("bark-behind", Rule.BARK_MUST_HEAD, play=play, head=head)
        if is_last_seat and not self.rules.last_seat_barks and not self.counters:
            return IllegalMoveError("bark-last", Rule.LAST_SEAT_BARKS, play=play)
        return None


def judge(
    trick: str | Iterable[Play],
    *,
    chain: bool = USUAL.chain,
    worthless_sets_score: bool = USUAL.worthless_sets_score,
    last_seat_barks: bool = USUAL.last_seat_barks,
) -> Trick:
    """Judges two to four plays as a whole trick."""
    plays = parse_trick(trick) if isinstance(trick, str) else tuple(trick)
    rules = Rules(table_for(len(plays)), chain, worthless_sets_score, last_seat_barks)
    return play_out(rules, plays)


def play_out(rules: Rules, plays: Iterable[Play]) -> Trick:
    trick = Trick(rules)
    for play in plays:
        trick = trick.add(play)
    return trick


def check_in_pack(card: Card) -> None:
    if card not in POWER:
        raise IllegalMoveError("not-in-pack", Rule.PACK, card=card)


def _of_one_rank(cards: tuple[Card, ...]) -> bool:
    return all(card.rank is cards[0].rank for card in cards)


@lru_cache(maxsize=4096)
def _plays_from(hand: tuple[Card, ...], size: int | None) -> tuple[Play, ...]:
    """Gives the plays of `size` cards, or else the leads, with and without a possible bark."""
    sizes = [size] if size else range(1, HAND_SIZE + 1)
    plays = (
        Play(cards, barks)
        for count in sizes
        for cards in combinations(hand, count)
        if size or _of_one_rank(cards)
        for barks in ((False,) if BARKERS.isdisjoint(cards) else (False, True))
    )
    return tuple(sorted(plays, key=str))


@lru_cache(maxsize=4096)
def _follow(
    cards: tuple[Card, ...], barks: bool, targets: tuple[Card, ...], seven_led: bool, chain: bool
) -> Step:
    play, duels = Play(cards, barks), best_pairing(cards, targets, seven_led, chain)
    if len(duels) == 1:
        return Step(play, duels[0].wins, duels[0].rule, duels)
    takes_over = all(each.wins for each in duels)
    return Step(play, takes_over, Rule.SET_PAIRING if takes_over else Rule.SET_BEAT_ALL, duels)


@lru_cache(maxsize=1024)
def _lead(cards: tuple[Card, ...], barks: bool) -> Step:
    play, first, is_set = Play(cards, barks), cards[0], len(cards) > 1
    if not _of_one_rank(play.cards):
        raise IllegalMoveError("mixed-set", Rule.SET_PRINTED_RANK, play=play)
    if first.rank is Rank.SEVEN:
        rule = Rule.SET_OF_SEVENS if is_set else Rule.SEVEN_LED
    elif any(POWER[card] for card in play.cards):
        rule = Rule.SET_LEAD if is_set else Rule.HIGHEST_WINS
    else:
        rule = Rule.WORTHLESS_SET if is_set else why_powerless(first)
    return Step(play, True, rule)
