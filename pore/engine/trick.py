"""The one judge: a trick grows play by play, and each play's fate cites a rule."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from .cards import Card, Rank
from .duels import Duel, best_pairing, why_powerless
from .errors import IllegalMoveError
from .notation import parse_trick, write_trick
from .plays import Play
from .ranking import BARKERS, POWER, PYSTYKORVA
from .rulebook import Rule
from .rules import HAND_SIZE, Rules, table_for


class Step(NamedTuple):
    """One play and what became of it. The lead always `takes_over`, worthless or not."""

    play: Play
    takes_over: bool
    rule: Rule
    duels: tuple[Duel, ...] = ()


@dataclass(frozen=True, slots=True)
class Trick:
    """A trick so far. Once complete, it is the verdict."""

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
        return bool(self.steps) and self.steps[0].play.cards[0].rank is Rank.SEVEN

    @property
    def winner(self) -> int | None:
        """Index of the play that wins as things stand; None if the trick is empty or void."""
        if not self.steps:
            return None
        rule = self.steps[self.head].rule
        if rule is Rule.WORTHLESS_SET:
            return self.head if self.rules.worthless_sets_score else None
        cards = self.steps[self.head].play.cards
        return self.head if self.seven_led or any(POWER[card] for card in cards) else None

    @property
    def tricks(self) -> int:
        """How many tricks the winner scores."""
        return 0 if self.winner is None else len(self.steps[0].play.cards)

    @property
    def counters(self) -> int:
        """The barks' stake, which the winner's side puts away."""
        return sum(step.play.barks for step in self.steps)

    @property
    def cited_rules(self) -> tuple[Rule, ...]:
        """Every rule that had a say, each once."""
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
        """The trick after `play`. Raises IllegalMoveError if the play may not be made."""
        self._check_cards(play)
        step = self._follow(play) if self.steps else _lead(play)
        if play.barks and (refusal := self._bark_refusal(step)):
            raise refusal
        head = len(self.steps) if step.takes_over else self.head
        return Trick(self.rules, (*self.steps, step), head)

    def upto(self, count: int) -> "Trick":
        """The trick as it stood after its first `count` plays."""
        return play_out(self.rules, self.plays[:count])

    def legal_plays(self, hand: Iterable[Card]) -> tuple[Play, ...]:
        """Every play from `hand`, with cards and plays in the alphabetical order of notation."""
        return tuple(sorted(self._plays_from(sorted(hand)), key=str))

    def _plays_from(self, hand: list[Card]) -> Iterator[Play]:
        sizes = [len(self.steps[0].play.cards)] if self.steps else range(1, HAND_SIZE + 1)
        for size in sizes:
            for cards in combinations(hand, size):
                if not self.steps and not _of_one_rank(cards):
                    continue
                yield (play := Play(cards))
                if not BARKERS.isdisjoint(cards):
                    step = self._follow(play) if self.steps else _lead(play)
                    if not self._bark_refusal(step):
                        yield Play(cards, barks=True)

    def _check_cards(self, play: Play) -> None:
        if self.is_complete:
            raise IllegalMoveError(f"{play} is a play too many: each hand plays once.")
        seen = [card for step in self.steps for card in step.play.cards]
        for card in play.cards:
            check_in_pack(card)
            if card in seen:
                raise IllegalMoveError(f"{card} is played twice, but the pack has only one.")
            seen.append(card)
        if not 1 <= len(play.cards) <= HAND_SIZE:
            raise IllegalMoveError(
                f"{play} has {len(play.cards)} cards, but a play has one to three.", Rule.SET_LEAD
            )

    def _follow(self, play: Play) -> Step:
        targets = self.steps[self.head].play.cards
        if len(play.cards) != len(targets):
            raise IllegalMoveError(
                f"{play} cannot answer {self.steps[0].play}: "
                f"every hand plays as many cards as were led ({len(targets)}).",
                Rule.SET_FOLLOW,
            )
        duels = best_pairing(play.cards, targets, self.seven_led, self.rules.chain)
        if len(duels) == 1:
            return Step(play, duels[0].wins, duels[0].rule, duels)
        takes_over = all(each.wins for each in duels)
        return Step(play, takes_over, Rule.SET_PAIRING if takes_over else Rule.SET_BEAT_ALL, duels)

    def _bark_refusal(self, step: Step) -> IllegalMoveError | None:
        is_last_seat = len(self.steps) == self.rules.seats - 1
        if BARKERS.isdisjoint(step.play.cards):
            if PYSTYKORVA in step.play.cards:
                cause, rule = "nobody barks with Pystykorva", Rule.SILENT_PYSTYKORVA
            else:
                cause, rule = (
                    "a bark goes with playing Pore (KH) or Rakki (8S)",
                    Rule.BARK_WITH_CARD,
                )
        elif not step.takes_over:
            cause = f"it does not beat {self.steps[self.head].play}, which heads the trick"
            rule = Rule.BARK_MUST_HEAD
        elif is_last_seat and not self.rules.last_seat_barks and not self.counters:
            cause = "by the house rule, the last seat only answers an earlier bark"
            rule = Rule.LAST_SEAT_BARKS
        else:
            return None
        return IllegalMoveError(f"{step.play} may not bark: {cause}.", rule)


def judge(
    trick: str | Iterable[Play],
    *,
    chain: bool = False,
    worthless_sets_score: bool = True,
    last_seat_barks: bool = True,
) -> Trick:
    """Judge two to four plays as a whole trick."""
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
        raise IllegalMoveError(
            f"{card} is not in Pore's pack, which has no 10, 4, 3 or 2.", Rule.PACK
        )


def _of_one_rank(cards: tuple[Card, ...]) -> bool:
    return all(card.rank is cards[0].rank for card in cards)


def _lead(play: Play) -> Step:
    first, is_set = play.cards[0], len(play.cards) > 1
    if not _of_one_rank(play.cards):
        raise IllegalMoveError(
            f"{play} cannot be led: the cards of a set must be of one rank.", Rule.SET_PRINTED_RANK
        )
    if first.rank is Rank.SEVEN:
        rule = Rule.SET_OF_SEVENS if is_set else Rule.SEVEN_LED
    elif any(POWER[card] for card in play.cards):
        rule = Rule.SET_LEAD if is_set else Rule.HIGHEST_WINS
    else:
        rule = Rule.WORTHLESS_SET if is_set else why_powerless(first)
    return Step(play, True, rule)
