"""Picking the winner of a trick."""

from functools import cached_property, partial
from typing import Literal, Self

from pydantic import model_validator

from pore.engine.duels import duel
from pore.engine.errors import PoreError
from pore.engine.notation import parse_play
from pore.engine.rulebook import Rule
from pore.engine.spellings import NOBODY_WORDS
from pore.engine.trick import Trick
from pore.language.verdicts import tell_outcome, tell_why_not
from pore.language.words import Words

from .. import feedback
from ..fields import HouseRules, Plays, blaming
from ..question import Choice, Place, symbols, trick_places
from .base import BaseStep, Done, judged

NOBODY = "nobody"


class WinnerStep(BaseStep, HouseRules):
    """An answer is the index of a play, as text, or NOBODY."""

    kind: Literal["winner"] = "winner"
    trick: Plays
    answer: str | None = None

    @cached_property
    def verdict(self) -> Trick:
        return judged(self.trick, self)

    @model_validator(mode="after")
    def _engine_agrees(self) -> Self:
        verdict = self.verdict
        if self.answer is not None and (stated := self._stated_winner()) != verdict.winner:
            if verdict.winner is None:
                reason = partial(tell_outcome, trick=verdict)
                raise PoreError("void-trick", answer=self.answer, reason=reason).at("answer")
            winner = verdict.plays[verdict.winner]
            reason = partial(tell_why_not, trick=verdict, guess=stated)
            error = PoreError("wrong-winner", answer=self.answer, winner=winner, reason=reason)
            raise error.at("answer")
        return self

    def choices(self, done: Done) -> Done:
        return () if done else (*map(str, range(len(self.trick))), NOBODY)

    def solutions(self, done: Done) -> Done:
        winner = self.verdict.winner
        return () if done else (NOBODY if winner is None else str(winner),)

    def rule_against(self, done: Done, wrong: str) -> Rule:
        trick = self.verdict
        head = trick.steps[trick.head]
        if wrong == NOBODY:
            is_special = trick.seven_led or trick.steps[0].rule is Rule.WORTHLESS_SET
            return trick.steps[0].rule if is_special else Rule.HIGHEST_WINS
        index = int(wrong)
        step, card = trick.steps[index], self.trick[index].cards[0]
        if len(step.play.cards) == 1 and not trick.seven_led:
            is_void_lead = trick.winner is None and index == 0
            return Rule.VOID_TRICK if is_void_lead else duel(card, head.play.cards[0]).rule
        if step.takes_over:
            step = next((later for later in trick.steps[index + 1 :] if later.takes_over), step)
        return Rule.SET_OF_SEVENS if trick.seven_led and len(step.duels) > 1 else step.rule

    def places(self, words: Words, done: Done) -> tuple[Place, ...]:
        return trick_places(words, self.trick, are_choices=True)

    def choice(self, words: Words, done: Done, answer: str, is_right: bool) -> Choice:
        trick, index = self.verdict, None if answer == NOBODY else int(answer)
        if not is_right:
            reason = feedback.tell_why_it_loses(words, trick, index)
        elif self.note and len(self.trick[0].cards) > 1:
            reason = tell_outcome(words, trick)  # A set takes long to tell; the replay does that.
        else:
            reason = feedback.tell_verdict(words, trick, self.teaches)
        if index is None:
            return Choice(answer, words("answer.nobody"), is_right, reason, needs=Rule.VOID_TRICK)
        return Choice(answer, symbols(self.trick[index].cards), is_right, reason)

    def trick_after(self, done: Done) -> Trick | None:
        return self.verdict

    def _stated_winner(self) -> int | None:
        answer = self.answer or ""
        if answer.lower() in NOBODY_WORDS:
            return None
        with blaming("answer"):
            cards = set(parse_play(answer).cards)
        for index, play in enumerate(self.trick):
            if set(play.cards) == cards:
                return index
        raise PoreError("stray-answer", answer=answer).at("answer")
