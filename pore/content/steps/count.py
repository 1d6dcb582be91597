"""A lesson step that asks for a number."""

from functools import cached_property
from typing import Literal, Self

from pydantic import model_validator

from pore.engine import scoring
from pore.engine.position import check_by_side
from pore.engine.rulebook import Rule
from pore.engine.rules import FULL_COUNTERS, HAND_SIZE, TRICKS_TO_WIN, Rules
from pore.engine.trick import Trick

from ..fields import HouseRules, Plays, blaming
from ..problems import FieldError
from .base import BaseStep, Done, judged

# What each question is asked about.
_SUBJECTS = {"tricks": "trick", "stake": "trick", "counters": "tricks", "score": "counters"}


class CountStep(BaseStep, HouseRules):
    kind: Literal["count"]
    ask: Literal["tricks", "stake", "counters", "score"]
    trick: Plays = ()
    tricks: tuple[int, ...] = ()  # at the end of a deal, by side, the learner's first
    counters: tuple[int, ...] = ()  # at the end of a game, likewise
    table: str | None = None
    answer: int | None = None

    @cached_property
    def verdict(self) -> Trick:
        return judged(self.trick, self)

    @cached_property
    def rules(self) -> Rules:
        sides = len(self.tricks or self.counters)
        return self.rules_at(self.table or ("three" if sides == 3 else "two"))

    @cached_property
    def value(self) -> int:
        if self.ask == "counters":
            check_by_side(self.rules, "tricks", self.tricks, 0, TRICKS_TO_WIN + HAND_SIZE - 1)
            return scoring.deal_counters(self.tricks)
        if self.ask == "score":
            check_by_side(self.rules, "counters", self.counters, 0, FULL_COUNTERS)
            return scoring.final_score(self.rules, self.counters)[0]
        return self.verdict.tricks if self.ask == "tricks" else self.verdict.counters

    @model_validator(mode="after")
    def _engine_agrees(self) -> Self:
        subject = _SUBJECTS[self.ask]
        if [key for key in ("trick", "tricks", "counters") if getattr(self, key)] != [subject]:
            raise FieldError(f'"ask: {self.ask}" goes with the key "{subject}" alone.', "ask")
        with blaming(subject):
            value = self.value
        if self.answer not in (None, value):
            raise FieldError(f"the answer is {self.answer}, but the rules give {value}.", "answer")
        return self

    def choices(self, done: Done) -> Done:
        numbers = {0, 1, 2, 3}
        if self.ask == "score":
            left, own = sum(self.counters), self.counters[0]
            numbers = {0, -own, max(self.counters), left, -left, FULL_COUNTERS}
        return () if done else tuple(map(str, sorted(numbers)))

    def solutions(self, done: Done) -> Done:
        return () if done else (str(self.value),)

    def rule_against(self, done: Done, wrong: str) -> Rule:
        if self.ask == "tricks":
            if self.verdict.steps[self.verdict.head].rule is Rule.WORTHLESS_SET:
                return Rule.WORTHLESS_SET
            return Rule.SET_TRICKS if self.value else Rule.VOID_TRICK
        if self.ask == "counters" and scoring.in_the_forest(self.tricks):
            return Rule.FOREST_OF_THREE if len(self.tricks) == 3 else Rule.FOREST
        if self.ask == "counters":
            return Rule.PAST_FIVE if max(self.tricks) > TRICKS_TO_WIN else Rule.DEAL_COUNTER
        return Rule.BARK_STAKE if self.ask == "stake" else Rule.FINAL_SCORE
