"""What every step has."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache, partial
from typing import Annotated, ClassVar, Self, TypeVar

from pydantic import Field, model_validator

from pore.engine.cards import Card, Suit
from pore.engine.errors import PoreError
from pore.engine.notation import write_trick
from pore.engine.plays import Play
from pore.engine.position import check_distinct
from pore.engine.ranking import SEVENS, THE_18
from pore.engine.rulebook import Rule
from pore.engine.rules import table_for
from pore.engine.trick import Trick, play_out
from pore.family.rankings import Chosen, rankings
from pore.language.words import Words

from ..fields import BilingualText, Cards, HouseRules, Id, Model, blaming
from ..question import Choice, Place, Question
from ..relative_fields import JudgedGame, Suits

Done = tuple[str, ...]
T = TypeVar("T")


def remembered(method: Callable[..., T]) -> "cached_property[Callable[..., T]]":
    """Caches a method for each step, since a tap asks for the same point of a line many times."""
    return cached_property(lambda step: lru_cache(maxsize=128)(partial(method, step)))


def judged(plays: tuple[Play, ...], house: HouseRules) -> Trick:
    with blaming("trick"):
        return play_out(house.rules_at(table_for(len(plays))), plays)


def in_order(cards: Sequence[Card]) -> tuple[Card, ...]:
    """Sorts cards from high to low. Only the 18, or the sevens, have an order among themselves."""
    check_distinct(cards)
    for ranking in (THE_18, SEVENS):
        if all(card in ranking for card in cards):
            return tuple(sorted(cards, key=ranking.index))
    raise PoreError("no-order")


class Row(Model):
    """Cards on show. A `ranked` row is drawn as a ranking, so the engine must agree with it."""

    cards: Annotated[Cards, Field(min_length=1, max_length=9)]
    label: BilingualText | None = None
    ranked: bool = False
    game: JudgedGame | None = None  # the relative whose cards they are
    chosen: Suits | None = None

    @property
    def suits(self) -> Chosen:
        return tuple(map(Suit, self.chosen or ""))

    def _in_order(self) -> tuple[Card, ...]:
        if self.game is None:
            return in_order(self.cards)
        rungs = rankings()[self.game].rungs(self.suits, *self.suits[:1])
        places = {
            card: (number, 0 if rung.are_equal else place)
            for number, rung in enumerate(rungs)
            for place, card in enumerate(rung.cards)
            if card in self.cards
        }
        if len(set(places.values())) < len(self.cards):
            raise PoreError("no-relative-order", game=self.game)
        return tuple(sorted(self.cards, key=places.__getitem__))

    @model_validator(mode="after")
    def _engine_agrees(self) -> Self:
        with blaming("cards"):
            if self.ranked and (order := self._in_order()) != self.cards:
                raise PoreError("wrong-order", order=write_trick(order))
        return self


class BaseStep(Model):
    """An exercise is answered one tap at a time. `done` holds the right answers so far."""

    is_at_table: ClassVar[bool] = False  # The table then tells what happens, move by move.

    id: Id
    text: BilingualText | None = None  # without it, the kind's own question is asked
    show: tuple[Row, ...] = Field((), max_length=4)
    note: BilingualText | None = None  # shown once the step is solved
    badges: bool = True
    teaches: tuple[Rule, ...] = ()

    def choices(self, done: Done) -> Done:
        """Gives the answers on offer."""
        return ()

    def solutions(self, done: Done) -> Done:
        """Gives the choices that are right. If there are none, the step is finished."""
        return ()

    def rule_against(self, done: Done, wrong: str) -> Rule | None:
        """Gives the rule that a wrong choice overlooks, or None if it is only poor tactics."""
        return None

    def rule_for(self, done: Done, right: str) -> Rule | None:
        """Gives the rule that makes a right choice work.

        It need not be among the rules that it takes to turn down the wrong choices.
        """
        return None

    def rules_tested(self, done: Done = ()) -> tuple[Rule, ...]:
        """Gives the rules that it takes to turn down every wrong choice."""
        solutions = self.solutions(done)
        rules = (self.rule_against(done, c) for c in self.choices(done) if c not in solutions)
        return tuple(dict.fromkeys(rule for rule in rules if rule))

    def question(self, words: Words, done: Done = ()) -> Question:
        solutions = self.solutions(done)
        choices = tuple(self.choice(words, done, c, c in solutions) for c in self.choices(done))
        note = self.note.in_language(words.language) if self.note else ""
        return Question(self.prompt(words, done), self.places(words, done), choices, note)

    def prompt(self, words: Words, done: Done) -> str:
        return self.text.in_language(words.language) if self.text else self.own_prompt(words)

    def own_prompt(self, words: Words) -> str:
        return words(f"ask.{dict(self)['kind']}")

    def places(self, words: Words, done: Done) -> tuple[Place, ...]:
        """Gives the cards that the question is about."""
        return ()

    def choice(self, words: Words, done: Done, answer: str, is_right: bool) -> Choice:
        """Puts one of `choices` into words: its label, and why it is right or wrong."""
        raise NotImplementedError

    def trick_after(self, done: Done) -> Trick | None:
        """Gives the trick that Pore's judge has ruled on, if there is one."""
        return None
