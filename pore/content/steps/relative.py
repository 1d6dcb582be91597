"""Picking the winner of a trick in one of Pore's relatives."""

from functools import cached_property, partial
from typing import Literal, Self

from pydantic import model_validator

from pore.engine.cards import Suit
from pore.engine.errors import PoreError
from pore.engine.notation import parse_play
from pore.engine.spellings import NOBODY_WORDS
from pore.family.duels import Why
from pore.family.judge import Verdict, judge_relative
from pore.family.rankings import Chosen, LedSeven, Ranking, rankings
from pore.language import relatives
from pore.language.words import Words

from ..fields import PlaysOrPasses, blaming
from ..question import Choice, Place, symbols, trick_places
from ..relative_fields import JudgedGame, Suits
from .base import BaseStep, Done
from .winner import NOBODY

_NOT_KNOWN = ("unknown", "not known", "ei tiedetä", "ei tiedossa")


class RelativeStep(BaseStep):
    """An answer is the index of a play, as text, or NOBODY if there is no trick."""

    kind: Literal["relative"]
    game: JudgedGame
    chosen: Suits | None = None
    trick: PlaysOrPasses
    answer: str | None = None

    @property
    def ranking(self) -> Ranking:
        return rankings()[self.game]

    @property
    def suits(self) -> Chosen:
        return tuple(map(Suit, self.chosen or ""))

    @cached_property
    def verdict(self) -> Verdict:
        with blaming("trick"):
            return judge_relative(self.game, self.trick, self.suits)

    @model_validator(mode="after")
    def _judge_agrees(self) -> Self:
        if self.chosen and not self.ranking.chosen_suits:
            raise PoreError("needless-suit", game=self.game).at("chosen")
        if len(self.suits) != self.ranking.chosen_suits:
            code = "needs-suit" if self.ranking.chosen_suits == 1 else "needs-two-suits"
            raise PoreError(code, game=self.game).at("chosen" if self.chosen else "game")
        solutions = self.solutions(())
        if self.answer is not None and self._stated(self.answer) not in solutions:
            reason = partial(relatives.tell_verdict, verdict=self.verdict)
            raise PoreError("relative-wrong", answer=self.answer, reason=reason).at("answer")
        return self

    def choices(self, done: Done) -> Done:
        played = (str(index) for index, play in enumerate(self.trick) if play.cards)
        return () if done else (*played, NOBODY)

    def solutions(self, done: Done) -> Done:
        winner = self.verdict.winner
        return () if done else (NOBODY if winner is None else str(winner),)

    def own_prompt(self, words: Words) -> str:
        """Names the game, which a worksheet could not show on a felt."""
        key = ("family.ask", "family.ask-chosen", "family.ask-two-chosen")[len(self.suits)]
        suits = dict(zip(("suit", "other"), self.suits, strict=False))
        return words(key, inside=relatives.inside(words, self.game), **suits)

    def places(self, words: Words, done: Done) -> tuple[Place, ...]:
        return trick_places(words, self.trick, are_choices=True, is_pore=False)

    def choice(self, words: Words, done: Done, answer: str, is_right: bool) -> Choice:
        label = (
            words("family.nobody") if answer == NOBODY else symbols(self.trick[int(answer)].cards)
        )
        if is_right:
            return Choice(answer, label, is_right, relatives.tell_verdict(words, self.verdict))
        return Choice(answer, label, is_right, self._tell_wrong(words, answer))

    def crib(self, words: Words) -> list[str]:
        """Tells enough to judge this trick: the game's order, and the rules that come into it."""
        order = relatives.write_order(words, self.ranking, self.suits, self.verdict.cards[0].suit)
        return [order, *relatives.tell_specialities(words, self.ranking, self.trick, self.suits)]

    def tell_caveats(self, words: Words) -> list[str]:
        return [words(f"family.rests-on.{caveat.kind}") for caveat in self.verdict.caveats]

    def _tell_wrong(self, words: Words, choice: str) -> str:
        if choice == NOBODY:
            return words("family.not-so.someone", inside=relatives.inside(words, self.game))
        return relatives.tell_why_not(words, self.verdict, int(choice))

    def _stated(self, answer: str) -> str:
        """Reads the file's answer.

        One that we have since corrected is taken for our own verdict.
        """
        [solution] = self.solutions(())
        if answer.lower() in NOBODY_WORDS:
            return NOBODY
        if answer.lower() in _NOT_KNOWN:
            trick, is_contested = self.verdict.trick, self.ranking.led_seven is LedSeven.CONTESTED
            return solution if trick and is_contested and trick.contest.seven_led else ""
        with blaming("answer"):
            cards = set(parse_play(answer).cards)
        index = next((n for n, play in enumerate(self.trick) if cards <= set(play.cards)), None)
        if index is None:
            raise PoreError("relative-answer", answer=answer).at("answer")
        duels = self.verdict.steps[index].duels if self.verdict.steps else ()
        return solution if [duel.why for duel in duels] == [Why.FELLER_TOO_LATE] else str(index)
