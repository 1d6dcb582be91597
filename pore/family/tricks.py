"""A relative's trick, which grows play by play, at the table or alone before the judge."""

from dataclasses import dataclass
from itertools import permutations
from typing import NamedTuple

from pore.engine.calls import PASS
from pore.engine.cards import Card
from pore.engine.plays import Play

from .duels import Contest, Why, contest_of
from .rankings import Chosen, Ranking, rankings

NO_CARDS = Play(())  # a pass


class RelativeDuel(NamedTuple):
    card: Card
    target: Card
    wins: bool
    why: Why


class JudgedPlay(NamedTuple):
    """Holds one play and what became of it. The lead always `takes_over`."""

    play: Play
    takes_over: bool
    counts_as: tuple[Card, ...]  # its own cards, but for Stýrivolt's four of a rank
    duels: tuple[RelativeDuel, ...] = ()  # between cards as they count


@dataclass(frozen=True, slots=True)
class RelativeTrick:
    game: str
    size: int  # the plays in the whole trick
    chosen: Chosen = ()
    steps: tuple[JudgedPlay, ...] = ()
    head: int = 0  # index of the play to beat

    def __str__(self) -> str:
        return " ".join(str(play) or str(PASS) for play in self.plays)

    @property
    def ranking(self) -> Ranking:
        return rankings()[self.game]

    @property
    def plays(self) -> tuple[Play, ...]:
        return tuple([step.play for step in self.steps])

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple([card for step in self.steps for card in step.play.cards])

    @property
    def is_complete(self) -> bool:
        return len(self.steps) == self.size

    @property
    def is_last_turn(self) -> bool:
        return len(self.steps) == self.size - 1

    @property
    def winner(self) -> int | None:
        """Gives the index of the play that wins so far. No relative has void tricks."""
        return self.head if self.steps else None

    @property
    def tricks(self) -> int:
        return len(self.steps[0].play.cards) if self.steps else 0

    @property
    def contest(self) -> Contest:
        """A joker that is led hands the lead on to the next card."""
        is_handed_on = len(self.steps) > 1 and self.steps[0].counts_as[0] in self.ranking.joker
        return contest_of(self.game, self.steps[is_handed_on].counts_as[0], self.chosen)

    def index_of(self, card: Card) -> int | None:
        return next((n for n, step in enumerate(self.steps) if card in step.play.cards), None)

    def step(self, play: Play, counts_as: tuple[Card, ...] = ()) -> JudgedPlay:
        """Judges what would become of `play`. Whether it may be made is for the game to say."""
        cards = counts_as or play.cards
        if not self.steps or not cards:
            return JudgedPlay(play, not self.steps, cards)
        targets = self.steps[self.head].counts_as
        if len(self.steps) == 1 and targets[0] in self.ranking.joker:
            return JudgedPlay(
                play, True, cards, (RelativeDuel(cards[0], targets[0], True, Why.JOKER_LED),)
            )
        contest, is_next = self.contest, self.head == len(self.steps) - 1
        pairings = (
            tuple(
                RelativeDuel(card, target, *contest.duel(card, target, is_next=is_next))
                for card, target in zip(order, targets, strict=True)
            )
            for order in permutations(cards)
        )
        duels = max(pairings, key=lambda pairing: sum(duel.wins for duel in pairing))
        return JudgedPlay(play, all(duel.wins for duel in duels), cards, duels)

    def add(self, play: Play, counts_as: tuple[Card, ...] = ()) -> "RelativeTrick":
        step = self.step(play, counts_as)
        head = len(self.steps) if step.takes_over else self.head
        return RelativeTrick(self.game, self.size, self.chosen, (*self.steps, step), head)

    def upto(self, count: int) -> "RelativeTrick":
        """Gives the trick as it stood after its first `count` plays."""
        steps = self.steps[:count]
        head = max((n for n, step in enumerate(steps) if step.takes_over), default=0)
        return RelativeTrick(self.game, self.size, self.chosen, steps, head)
