"""Picking the winner of a trick in one of Pore's relatives."""

from functools import cached_property, partial
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, PlainValidator, model_validator

from pore.engine.cards import Suit
from pore.engine.errors import PoreError, excerpt
from pore.engine.notation import parse_card
from pore.engine.spellings import NOBODY_WORDS
from pore.family.facts import find_game
from pore.family.judge import Outcome, Verdict, judge_relative, parse_suit
from pore.family.rankings import Ranking, rankings
from pore.language import relatives
from pore.language.words import Words

from ..fields import Plays, blaming
from ..question import Choice, Place, symbols, trick_places
from .base import BaseStep, Done
from .winner import NOBODY

UNKNOWN = "unknown"
_WORD_ANSWERS = {
    **dict.fromkeys(NOBODY_WORDS, NOBODY),
    **dict.fromkeys((UNKNOWN, "not known", "ei tiedetä", "ei tiedossa"), UNKNOWN),
}


def _judged_game(name: str) -> str:
    try:
        game = name if name in rankings() else find_game(name).id
    except PoreError:
        game = ""
    if game not in rankings():
        raise PoreError("relative-game", games=", ".join(rankings()), game=excerpt(name, 40))
    return game


class RelativeStep(BaseStep):
    """An answer is the index of a card, as text, or NOBODY (there is no trick), or UNKNOWN."""

    kind: Literal["relative"]
    game: Annotated[str, AfterValidator(_judged_game)]
    chosen: Annotated[Suit, PlainValidator(parse_suit, json_schema_input_type=str)] | None = None
    trick: Plays
    answer: str | None = None

    @property
    def ranking(self) -> Ranking:
        return rankings()[self.game]

    @cached_property
    def verdict(self) -> Verdict:
        with blaming("trick"):
            return judge_relative(self.game, self.trick, self.chosen)

    @model_validator(mode="after")
    def _judge_agrees(self) -> Self:
        if self.ranking.needs_chosen_suit and self.chosen is None:
            raise PoreError("needs-suit", game=self.game).at("game")
        if self.chosen and not self.ranking.needs_chosen_suit:
            raise PoreError("needless-suit", game=self.game).at("chosen")
        solutions = self.solutions(())
        if self.answer is not None and self._stated(self.answer) not in solutions:
            reason = partial(relatives.tell_verdict, verdict=self.verdict)
            raise PoreError("relative-wrong", answer=self.answer, reason=reason).at("answer")
        return self

    def choices(self, done: Done) -> Done:
        return () if done else (*map(str, range(len(self.trick))), NOBODY, UNKNOWN)

    def solutions(self, done: Done) -> Done:
        if done:
            return ()
        if self.verdict.winner is not None:
            return (str(self.verdict.winner),)
        return (UNKNOWN if self.verdict.outcome is Outcome.UNKNOWN else NOBODY,)

    def own_prompt(self, words: Words) -> str:
        """Names the game, which a worksheet could not show on a felt."""
        key = "family.ask-chosen" if self.chosen else "family.ask"
        return words(key, inside=relatives.inside(words, self.game), suit=self.chosen)

    def places(self, words: Words, done: Done) -> tuple[Place, ...]:
        return trick_places(words, self.trick, are_choices=True, is_pore=False)

    def choice(self, words: Words, done: Done, answer: str, is_right: bool) -> Choice:
        if answer in (NOBODY, UNKNOWN):
            label = words("family.nobody" if answer == NOBODY else "family.not-known")
        else:
            label = symbols(self.trick[int(answer)].cards)
        if is_right:
            return Choice(answer, label, is_right, relatives.tell_verdict(words, self.verdict))
        return Choice(answer, label, is_right, self._tell_wrong(words, answer))

    def crib(self, words: Words) -> list[str]:
        """Enough of the game to judge this trick: its order, then the rules that come into it."""
        cards = self.verdict.cards
        order = relatives.write_order(words, self.ranking, self.chosen, cards[0].suit)
        return [order, *relatives.tell_specialities(words, self.ranking, cards)]

    def tell_caveats(self, words: Words) -> list[str]:
        return [words(f"family.rests-on.{caveat.kind}") for caveat in self.verdict.caveats]

    def _tell_wrong(self, words: Words, choice: str) -> str:
        if choice not in (NOBODY, UNKNOWN):
            return relatives.tell_why_not(words, self.verdict, int(choice))
        if self.verdict.outcome is Outcome.UNKNOWN:
            return relatives.tell_reason(words, self.verdict)
        if choice == NOBODY:
            return words("family.not-so.someone", inside=relatives.inside(words, self.game))
        is_won = self.verdict.outcome is Outcome.WON
        return words("family.not-so.known" if is_won else "family.not-so.no-trick")

    def _stated(self, answer: str) -> str:
        if answer.lower() in _WORD_ANSWERS:
            return _WORD_ANSWERS[answer.lower()]
        with blaming("answer"):
            card = parse_card(answer)
        if card not in self.verdict.cards:
            raise PoreError("relative-answer", answer=answer).at("answer")
        return str(self.verdict.cards.index(card))
