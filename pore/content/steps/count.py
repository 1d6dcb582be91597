"""A lesson step that asks for a number."""

from functools import cached_property
from typing import Literal, Self

from pydantic import model_validator

from pore.engine import scoring
from pore.engine.errors import PoreError
from pore.engine.position import check_by_side
from pore.engine.rulebook import Rule
from pore.engine.rules import FULL_COUNTERS, HAND_SIZE, TRICKS_TO_WIN, Rules
from pore.engine.trick import Trick
from pore.language.verdicts import tell_outcome
from pore.language.words import Words

from .. import feedback
from ..fields import HouseRules, Plays, blaming
from ..question import Choice, Place, trick_places
from . import miscounts
from .base import BaseStep, Done, judged

# Each kind of question is about these keys.
_SUBJECTS = {"counters": ["tricks"], "left": ["tricks", "counters"], "score": ["counters"]}
_ABOUT_A_TRICK = ["trick"]
_SIDES = {"three": ("you", "left", "right"), "four": ("your-team", "opponents")}


class CountStep(BaseStep, HouseRules):
    """`own-tricks` and `own-stake` ask what the learner's side gets from a trick that they led."""

    kind: Literal["count"]
    ask: Literal["tricks", "stake", "own-tricks", "own-stake", "counters", "left", "score"]
    trick: Plays = ()
    tricks: tuple[int, ...] = ()  # at the end of a deal, by side, the learner's first
    counters: tuple[int, ...] = ()  # likewise: before that deal is paid, or at the end of a game
    table: str | None = None
    answer: int | None = None

    @cached_property
    def verdict(self) -> Trick:
        return judged(self.trick, self)

    @cached_property
    def rules(self) -> Rules:
        sides = len(self.tricks or self.counters)
        return self.rules_at(self.table or ("three" if sides == 3 else "two"))

    @property
    def own_plays(self) -> range:
        """Gives the indices of the learner's side's plays, if the question is about that side."""
        plays = len(self.trick) if self.ask in ("own-tricks", "own-stake") else 0
        return range(0, plays, self.verdict.rules.sides if plays else 1)

    @property
    def goes_elsewhere(self) -> bool:
        """Tells whether the question is about the learner's share of what they did not win."""
        if self.ask == "left":
            return scoring.deal_winner(self.tricks) != 0
        return bool(self.own_plays) and self.verdict.winner not in self.own_plays

    @cached_property
    def value(self) -> int:
        if self.tricks:
            check_by_side(self.rules, "tricks", self.tricks, 0, TRICKS_TO_WIN + HAND_SIZE - 1)
            earned = scoring.deal_counters(self.tricks)
            if self.ask == "counters":
                return earned
            check_by_side(self.rules, "counters", self.counters, 1, FULL_COUNTERS)
            return self.counters[0] if self.goes_elsewhere else max(0, self.counters[0] - earned)
        if self.ask == "score":
            check_by_side(self.rules, "counters", self.counters, 0, FULL_COUNTERS)
            return scoring.final_score(self.rules, self.counters)[0]
        if self.goes_elsewhere:
            return 0
        return self.verdict.tricks if self.ask.endswith("tricks") else self.verdict.counters

    @model_validator(mode="after")
    def _engine_agrees(self) -> Self:
        subjects = _SUBJECTS.get(self.ask, _ABOUT_A_TRICK)
        if [key for key in ("trick", "tricks", "counters") if getattr(self, key)] != subjects:
            code = "ask-two-keys" if subjects[1:] else "ask-keys"
            raise PoreError(code, ask=self.ask, first=subjects[0], last=subjects[-1]).at("ask")
        with blaming(subjects[0]):
            value = self.value
        if self.answer not in (None, value):
            raise PoreError("wrong-number", answer=self.answer, value=value).at("answer")
        return self

    def choices(self, done: Done) -> Done:
        numbers = {0, 1, 2, 3}
        if self.ask == "left":
            numbers = set(range(self.counters[0] - 2, self.counters[0] + 3))
        if self.ask == "score":
            left, own = sum(self.counters), self.counters[0]
            numbers = {0, -own, max(self.counters), left, -left, FULL_COUNTERS}
        return () if done else tuple(map(str, sorted(numbers)))

    def solutions(self, done: Done) -> Done:
        return () if done else (str(self.value),)

    def rule_against(self, done: Done, wrong: str) -> Rule:
        if self.ask == "left" and int(wrong) < 0:
            return Rule.SUDDEN_END
        if self.ask == "left" and (self.goes_elsewhere or int(wrong) >= self.counters[0]):
            return Rule.PUT_AWAY
        if self.ask.endswith("tricks"):
            if self.own_plays and self.verdict.winner and len(self.trick[0].cards) == 1:
                return Rule.HIGHEST_WINS if self.goes_elsewhere else Rule.TABLES
            if self.own_plays and self.verdict.winner and self.goes_elsewhere:
                return Rule.SET_PAIRING
            if self.verdict.steps[self.verdict.head].rule is Rule.WORTHLESS_SET:
                return Rule.WORTHLESS_SET
            return Rule.SET_TRICKS if self.value else Rule.VOID_TRICK
        if self.tricks and scoring.in_the_forest(self.tricks):
            return Rule.FOREST_OF_THREE if len(self.tricks) == 3 else Rule.FOREST
        if self.tricks:
            return Rule.PAST_FIVE if max(self.tricks) > TRICKS_TO_WIN else Rule.DEAL_COUNTER
        return Rule.BARK_STAKE if self.trick else Rule.FINAL_SCORE

    def own_prompt(self, words: Words) -> str:
        return words(f"ask.{self.ask}-as-team" if len(self.own_plays) > 1 else f"ask.{self.ask}")

    def names(self, words: Words) -> dict[int, str]:
        return dict(zip(self.own_plays, (words("who.you"), words("who.partner")), strict=False))

    def places(self, words: Words, done: Done) -> tuple[Place, ...]:
        figures = (("trick", self.tricks), ("counter", self.counters))
        return trick_places(words, self.trick, self.names(words)) or tuple(
            Place(
                words(f"who.{name}"),
                lines=tuple(words.count(n[side], noun) for noun, n in figures if n),
            )
            for side, name in enumerate(_SIDES.get(self.rules.table, ("you", "opponent")))
        )

    def choice(self, words: Words, done: Done, answer: str, is_right: bool) -> Choice:
        reason = self._tell(words) if is_right else self._tell_wrong(words, int(answer))
        return Choice(answer, answer.replace("-", "−"), is_right, reason)

    def trick_after(self, done: Done) -> Trick | None:
        return self.verdict if self.trick else None

    def _tell_wrong(self, words: Words, answer: int) -> str:
        if self.trick:
            asks_tricks = self.ask.endswith("tricks")
            return miscounts.about_a_trick(
                words, self.verdict, self.own_plays, answer, self.value, asks_tricks=asks_tricks
            )
        if self.ask == "score":
            fault = miscounts.score_fault(self.rules, self.counters, answer)
        elif self.ask == "left":
            fault = miscounts.left_fault(self.tricks, self.counters, answer)
        else:
            fault = miscounts.deal_fault(self.tricks, answer)
        return words(f"miscount.{fault}")

    def _tell(self, words: Words) -> str:
        if self.ask == "left" and self.tricks[0] < max(self.tricks):
            return words("count.lost-deal", count=self.value)
        if self.tricks:
            return feedback.tell_deal_counters(words, self.tricks)
        if self.ask == "score":
            return feedback.tell_score(words, self.rules, self.counters)
        if self.ask == "stake":
            return words("count.stake", count=self.value)
        return tell_outcome(words, self.verdict)
