"""With only your own hand in sight, find the play that is clearly best."""

from functools import cached_property
from itertools import chain, islice
from typing import Annotated, Literal, Self

from pydantic import Field, ValidationInfo, model_validator

from pore.bots.knowledge import seats_to_come, still_out, sure_side
from pore.engine import scoring
from pore.engine.cards import Card
from pore.engine.duels import beaters
from pore.engine.errors import PoreError
from pore.engine.notation import parse_play, write_trick
from pore.engine.plays import Play
from pore.engine.position import Position, check_by_side, check_distinct
from pore.engine.ranking import PACK, WORTHLESS
from pore.engine.rules import HAND_SIZE, TRICKS_TO_WIN, Rules
from pore.engine.shuffling import shuffled
from pore.engine.trick import Trick
from pore.engine.view import View
from pore.language.coaching import play_label
from pore.language.words import Words

from ..fields import Budget, Cards, Plays, blaming
from ..question import Choice, Place, symbols
from .base import Done
from .deal import LEARNER
from .play import hand_choice
from .strategy import SEED, StrategyStep

_SECOND_HAND = 2


def sure_gain(view: View, play: Play) -> int:
    """Gives the counters that `play` is sure to put away by winning the deal now."""
    side, trick, tricks = view.side_of(view.seat), view.trick.add(play), list(view.tricks)
    tricks[side] += trick.tricks
    if tricks[side] < TRICKS_TO_WIN or sure_side(view, trick) != side:
        return 0
    return min(view.counters[side], trick.counters + scoring.deal_counters(tricks))


def surest_plays(view: View) -> tuple[Play, ...]:
    gains = {play: sure_gain(view, play) for play in view.legal_moves()}
    return tuple(play for play, gain in gains.items() if 0 < gain == max(gains.values()))


class BestStep(StrategyStep):
    kind: Literal["best"]
    table: str = "two"
    hand: Cards
    other_hand: Cards = ()  # what the learner's second hand still holds, at two-double
    gone: Cards = ()  # the cards that won tricks, side by side, and then the discards
    counters: tuple[int, ...] | None = None
    basis: Literal["exact", "simulated", "coach"] = "exact"
    best: Plays = ()  # An exact puzzle needs none.
    layouts: int = Field(0, ge=0, le=10**7)  # that were simulated
    # This holds each legal play's simulated loss, in hundredths of a counter.
    # This says how far each legal play fell behind in the simulation, in hundredths of a counter.
    # The plays are in the alphabetical order of their notation.
    behind: tuple[Annotated[int, Field(ge=0, le=2400)], ...] = ()

    @cached_property
    def rules(self) -> Rules:
        return self.rules_at(self.table)

    @property
    def position(self) -> Position:
        """Deals the other hands from the unseen cards. Nothing may depend on what they get."""
        rules, played = self.rules, [card for play in self.trick for card in play.cards]
        with blaming("tricks"):
            check_by_side(rules, "tricks", self.tricks, 0, TRICKS_TO_WIN - 1)
        check_distinct(seen := [*self.hand, *self.other_hand, *self.gone, *played])
        if len(self.gone) < sum(self.tricks):
            raise PoreError("strategy.few-gone", count=sum(self.tricks)).at("gone")
        if self.other_hand and _SECOND_HAND not in rules.seats_held_with(LEARNER):
            raise PoreError("strategy.other-hand").at("other_hand")
        unseen = iter(shuffled((card for card in PACK if card not in seen), SEED, 0, 0))
        hands = []
        for seat in range(rules.seats):
            if seat in rules.seats_held_with(LEARNER):
                key = "hand" if seat == LEARNER else "other_hand"
                hands.append(self.full_hand(seat, getattr(self, key), key))
            else:
                hands.append(tuple(islice(chain(self.played_by(seat), unseen), HAND_SIZE)))
        if any(len(hand) < HAND_SIZE for hand in hands):
            raise PoreError("strategy.many-gone").at("gone")
        gone = iter(self.gone)
        won = tuple(tuple(islice(gone, count)) for count in self.tricks)
        return Position(
            tuple(hands), (), self.leader, self.tricks, self.counters, won, discards=tuple(gone)
        )

    @cached_property
    def view(self) -> View:
        return self.start.view(LEARNER)

    @cached_property
    def right_plays(self) -> tuple[Play, ...]:
        if self.basis == "exact":
            return surest_plays(self.view)
        return tuple(play for play in self.view.legal_moves() if play in self.best)

    @model_validator(mode="after")
    def _has_a_best_play(self, info: ValidationInfo) -> Self:
        if isinstance(info.context, Budget) and not info.context.proves:
            return self
        with blaming("hand"):
            legal = self.view.legal_moves()
        if stray := next((play for play in self.best if play not in legal), None):
            raise PoreError("strategy.not-legal", play=str(stray)).at("best")
        if not self.right_plays:
            raise PoreError(f"strategy.no-{'sure' if self.basis == 'exact' else 'best'}").at("best")
        if self.best and set(self.best) != set(self.right_plays):
            best, plays = write_trick(self.best), write_trick(self.right_plays)
            raise PoreError("strategy.answer", answer=best, plays=plays).at("best")
        if self.basis == "simulated" and not (self.layouts and len(self.behind) == len(legal)):
            raise PoreError("strategy.figures", plays=write_trick(legal)).at("behind")
        return self

    def choices(self, done: Done) -> Done:
        return () if done else tuple(map(str, self.view.legal_moves()))

    def solutions(self, done: Done) -> Done:
        return () if done else tuple(map(str, self.right_plays))

    def places(self, words: Words, done: Done) -> tuple[Place, ...]:
        return self.places_at(words, self.start)

    def tell_gone(self, words: Words) -> str:
        cards: list[Card] = [card for card in PACK if card in self.gone and card not in WORTHLESS]
        return (
            words("strategy.gone", cards=symbols(cards)) if cards else words("strategy.none-gone")
        )

    def choice(self, words: Words, done: Done, answer: str, is_right: bool) -> Choice:
        play = parse_play(answer)
        reason = f"{self._tell_count(words, play)} {self._tell_basis(words, play, is_right)}"
        return hand_choice(words, self.view.trick, play, is_right, reason)

    def trick_after(self, done: Done) -> Trick | None:
        return self.view.trick.add(parse_play(done[0])) if done else self.view.trick

    def _tell_count(self, words: Words, play: Play) -> str:
        view, label = self.view, play_label(words, Play(play.cards))
        trick, unseen, side = view.trick.add(play), still_out(view), view.side_of(LEARNER)
        if not trick.steps[-1].takes_over:
            ours = "other-hand" if view.other_hand else "partners"
            key = ours if view.winning_side == side else "behind"
            return words(f"strategy.count.{key}", play=label)
        if all(view.side_of(seat) == side for seat in seats_to_come(view)):
            return words("strategy.count.last", play=label)
        if not trick.beaten_by(unseen):
            return words("strategy.count.none", play=label, total=len(unseen))
        # A set falls only if its strongest card does.
        threats = {c: len(beaters(c, trick.seven_led, self.chain) & unseen) for c in play.cards}
        card = min(threats, key=threats.__getitem__)
        key = "one" if threats[card] == 1 else "many"
        told = words(
            f"strategy.count.{key}", card=card.symbol, count=threats[card], total=len(unseen)
        )
        return told if len(play.cards) == 1 else f"{told} {words('strategy.count.set')}"

    def _tell_basis(self, words: Words, play: Play, is_right: bool) -> str:
        if self.basis == "coach":
            return words(f"strategy.coach.{'right' if is_right else 'wrong'}")
        if self.basis == "exact":
            is_sure = sure_gain(self.view, play) > 0
            return words(
                f"strategy.exact.{'right' if is_right else 'less' if is_sure else 'wrong'}"
            )
        behind = dict(zip(self.view.legal_moves(), self.behind, strict=True))
        others = [gap for each, gap in behind.items() if each not in self.right_plays]
        gap = min(others, default=0) - behind[play] if is_right else behind[play]
        amount = f"{gap / 100:.2f}".replace(".", words("strategy.decimal-point"))
        key = "right" if is_right else "wrong"
        return words(f"strategy.simulated.{key}", layouts=self.layouts, amount=amount)
