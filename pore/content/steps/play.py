"""Exercises in which it is the learner's turn."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from pore.engine.errors import IllegalMoveError, PoreError
from pore.engine.notation import parse_play
from pore.engine.plays import Play
from pore.engine.position import check_distinct
from pore.engine.ranking import PYSTYKORVA
from pore.engine.rulebook import Rule
from pore.engine.rules import HAND_SIZE, table_for
from pore.engine.trick import Trick, play_out
from pore.language.words import Words

from .. import feedback
from ..fields import Cards, HouseRules, Plays, blaming
from ..goals import Goal, plays_meeting, rule_against_play, rule_for_play
from ..question import Choice, Place, symbols, trick_places
from .base import BaseStep, Done

YES, NO = "yes", "no"


def hand_choice(words: Words, trick: Trick, play: Play, is_right: bool, reason: str) -> Choice:
    bark = " " + words("table.bark-too" if trick.counters else "table.bark")
    return Choice(str(play), symbols(play.cards) + bark * play.barks, is_right, reason, play)


class TurnStep(BaseStep, HouseRules):
    hand: Annotated[Cards, Field(min_length=HAND_SIZE, max_length=HAND_SIZE)]
    trick: Plays = ()  # the plays before the learner's
    table: str | None = None  # by default the learner leads at two, or plays last

    @cached_property
    def so_far(self) -> Trick:
        with blaming("trick"):
            table = self.table or table_for(max(2, len(self.trick) + 1))
            return play_out(self.rules_at(table), self.trick)

    @property
    def is_last_seat(self) -> bool:
        return len(self.trick) == self.so_far.rules.seats - 1

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        if self.so_far.is_complete:
            raise PoreError("no-turn").at("trick")
        return self

    @model_validator(mode="after")
    def _hand_is_possible(self) -> Self:
        with blaming("hand"):
            check_distinct(self.hand)  # This much can be told even if the trick is wrong.
            check_distinct([*self.hand, *(card for play in self.trick for card in play.cards)])
        return self

    def places(self, words: Words, done: Done) -> tuple[Place, ...]:
        has_partner = self.table in ("four", "two-double")
        names = {len(self.trick) - 2: words("who.partner")} if has_partner else {}
        hand = Place(words("table.your-hand"), self.hand, is_hand=True)
        return (*trick_places(words, self.trick, names), hand)

    def trick_after(self, done: Done) -> Trick | None:
        return self.so_far


class PlayStep(TurnStep):
    kind: Literal["play"]
    goal: Goal

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        if not self.solutions(()):
            raise PoreError("goal-unmet", goal=self.goal).at("goal")
        return self

    @cached_property
    def plays(self) -> tuple[Play, ...]:
        """Barks are on offer only where they are the subject: a beginner has not met them yet."""
        with_barks = self.goal is Goal.BARK or self.so_far.counters
        return tuple(p for p in self.so_far.legal_plays(self.hand) if with_barks or not p.barks)

    @cached_property
    def right_plays(self) -> tuple[Play, ...]:
        return tuple(p for p in plays_meeting(self.goal, self.so_far, self.hand) if p in self.plays)

    def choices(self, done: Done) -> Done:
        return () if done else tuple(map(str, self.plays))

    def solutions(self, done: Done) -> Done:
        return () if done else tuple(map(str, self.right_plays))

    def rule_against(self, done: Done, wrong: str) -> Rule | None:
        return rule_against_play(self.goal, self.so_far, parse_play(wrong))

    def rule_for(self, done: Done, right: str) -> Rule | None:
        return rule_for_play(self.goal, self.so_far, parse_play(right))

    def own_prompt(self, words: Words) -> str:
        is_early = self.goal is Goal.WIN and not self.is_last_seat
        return words("ask.take-over" if is_early else f"ask.{self.goal}")

    def choice(self, words: Words, done: Done, answer: str, is_right: bool) -> Choice:
        play = parse_play(answer)
        tell = feedback.tell_met_goal if is_right else feedback.tell_missed_goal
        reason = tell(words, self.goal, self.so_far, self.hand, play)
        return hand_choice(words, self.so_far, play, is_right, reason)

    def trick_after(self, done: Done) -> Trick | None:
        return self.so_far.add(parse_play(done[0])) if done else self.so_far


class AllowedStep(TurnStep):
    """May the learner make `play`? With a bark in it, this is "may you bark?"."""

    kind: Literal["allowed"]
    play: Annotated[Plays, Field(min_length=1, max_length=1)]
    answer: bool | None = None

    @cached_property
    def broken_rule(self) -> Rule | None:
        try:
            self.so_far.add(self.play[0])
        except IllegalMoveError as refusal:
            if refusal.rule is None:
                raise refusal.at("play") from None
            return refusal.rule
        return None

    @property
    def deciding_rule(self) -> Rule:
        play = self.play[0]
        if self.broken_rule:
            return self.broken_rule
        if play.barks and self.so_far.counters:
            return Rule.BARK_TOO
        if play.barks and (len(play.cards) > 1 or PYSTYKORVA in self.hand):
            return Rule.BARK_WITH_CARD
        if play.barks:
            return Rule.LAST_SEAT_BARKS if self.is_last_seat else Rule.BARK
        if len(play.cards) > 1:
            return Rule.SET_FOLLOW if self.trick else Rule.SET_LEAD
        return Rule.FREE_PLAY

    @model_validator(mode="after")
    def _engine_agrees(self) -> Self:
        if not set(self.play[0].cards) <= set(self.hand):
            raise PoreError("not-in-hand", play=self.play[0]).at("play")
        is_allowed = self.broken_rule is None
        if self.answer not in (None, is_allowed):
            code = "is-allowed" if is_allowed else "is-not-allowed"
            raise PoreError(code, play=self.play[0], rule=self.broken_rule).at("answer")
        return self

    def choices(self, done: Done) -> Done:
        return () if done else (YES, NO)

    def solutions(self, done: Done) -> Done:
        return () if done else (NO if self.broken_rule else YES,)

    def rule_against(self, done: Done, wrong: str) -> Rule:
        return self.deciding_rule

    def own_prompt(self, words: Words) -> str:
        return words("ask.may-bark" if self.play[0].barks else "ask.may-play", play=self.play[0])

    def choice(self, words: Words, done: Done, answer: str, is_right: bool) -> Choice:
        # If the step's note explains why a set fails, the reason can be brief.
        is_brief = is_right and self.note and self.broken_rule and len(self.play[0].cards) > 1
        reason = words(f"refused.{self.broken_rule}") if is_brief else self.tell_allowed(words)
        return Choice(answer, words(f"answer.{answer}"), is_right, reason)

    def tell_allowed(self, words: Words) -> str:
        rule = self.deciding_rule
        if rule is Rule.BARK_MUST_HEAD:
            reason = feedback.tell_play(words, self.so_far, Play(self.play[0].cards))
            return f"{words('refused.bark-must-head')} {reason}"
        if rule is Rule.FREE_PLAY and not self.trick:
            return words("allowed.free-lead")
        return words(f"{'refused' if self.broken_rule else 'allowed'}.{rule}")
