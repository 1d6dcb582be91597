"""Puzzle files: sets of "who wins this trick?"."""

from functools import cached_property
from typing import Self

from pydantic import Field, model_validator

from pore.engine.notation import parse_play
from pore.engine.plays import Play
from pore.engine.rules import table_for
from pore.engine.trick import Trick, play_out
from pore.language.verdicts import tell_outcome, tell_why_not
from pore.language.words import words_in

from .fields import HouseRules, Id, Model, Plays, Text, blaming
from .problems import FieldError

NOBODY = "nobody"
_WORDS_FOR_NOBODY = {NOBODY, "no one", "none", "no", "void", "ei kukaan", "kukaan"}


def judged(plays: tuple[Play, ...], house: HouseRules) -> Trick:
    with blaming("trick"):
        return play_out(house.rules_at(table_for(len(plays))), plays)


class WhoWins(HouseRules):
    """An answer is the index of a play, as text, or NOBODY."""

    trick: Plays
    answer: str | None = None

    @cached_property
    def verdict(self) -> Trick:
        return judged(self.trick, self)

    @model_validator(mode="after")
    def _engine_agrees(self) -> Self:
        verdict, english = self.verdict, words_in("en")
        if self.answer is not None and (stated := self._stated_winner()) != verdict.winner:
            winner = NOBODY if verdict.winner is None else verdict.plays[verdict.winner]
            reason = tell_why_not(english, verdict, stated)
            if verdict.winner is None:
                reason = tell_outcome(english, verdict)
            raise FieldError(f"the answer is {self.answer}, but {winner} wins. {reason}", "answer")
        return self

    def choices(self, done: tuple[str, ...]) -> tuple[str, ...]:
        return () if done else (*map(str, range(len(self.trick))), NOBODY)

    def solutions(self, done: tuple[str, ...]) -> tuple[str, ...]:
        winner = self.verdict.winner
        return () if done else (NOBODY if winner is None else str(winner),)

    def _stated_winner(self) -> int | None:
        answer = self.answer or ""
        if answer.lower() in _WORDS_FOR_NOBODY:
            return None
        with blaming("answer"):
            cards = set(parse_play(answer).cards)
        for index, play in enumerate(self.trick):
            if set(play.cards) == cards:
                return index
        raise FieldError(
            f'the answer {answer} is not a play of this trick. Name one, or "nobody".', "answer"
        )


class Puzzle(WhoWins):
    id: Id
    note: Text | None = None  # the point, shown once it is solved


class PuzzleSet(Model):
    id: Id
    title: Text
    summary: Text | None = None
    puzzles: tuple[Puzzle, ...] = Field(min_length=1)
