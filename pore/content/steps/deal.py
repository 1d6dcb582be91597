"""A lesson step that plays a short scripted deal on the real engine."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Literal, Self

from pydantic import Field, ValidationInfo, model_validator

from pore.engine.errors import PoreError
from pore.engine.game import Game
from pore.engine.notation import parse_play
from pore.engine.position import Position
from pore.engine.rulebook import Rule
from pore.engine.rules import table_for
from pore.language.words import Words

from .. import feedback
from ..fields import BilingualText, Cards, HouseRules, Model, blaming, spend_a_position
from ..goals import Goal, plays_meeting, rule_against_play, rule_for_play
from ..question import Choice, Place, trick_places
from .base import BaseStep, Done, remembered
from .play import hand_choice

LEARNER = 0
GO_ON = "go-on"  # the answer that clears a finished trick away
MAX_BRANCHES = 2000


class Move(Model):
    """Another seat's `play`, written as a bare string, or a turn of the learner's."""

    play: str | None = None
    goal: Goal | None = None
    text: BilingualText | None = None
    note: BilingualText | None = None  # It is told once this move's trick is over.

    @model_validator(mode="before")
    @classmethod
    def _from_string(cls, data: Any) -> Any:
        return {"play": data} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _one_or_the_other(self) -> Self:
        if (self.play is None) == (self.goal is None):
            raise PoreError("move")
        return self


@dataclass(frozen=True)
class DealSoFar:
    games: tuple[Game, ...]  # the start, and the game after each move
    paused: bool = False  # a finished trick is still on the table

    @property
    def moves_made(self) -> int:
        return len(self.games) - 1

    @property
    def game(self) -> Game:
        return self.games[-1]

    def then(self, answer: str) -> "DealSoFar":
        if answer == GO_ON:
            return DealSoFar(self.games)
        game = self.game.play(answer)
        return DealSoFar((*self.games, game), paused=not game.trick.steps)


class DealStep(BaseStep, HouseRules):
    is_at_table: ClassVar[bool] = True

    kind: Literal["deal"]
    hands: tuple[Cards, ...]  # by seat, the learner's first
    stock: Cards = ()
    leader: int = LEARNER
    tricks: tuple[int, ...] | None = None
    counters: tuple[int, ...] | None = None
    moves: tuple[Move, ...] = Field(min_length=2, max_length=40)
    flows: bool = False  # A finished trick is then cleared away without a tap.

    @cached_property
    def start(self) -> Game:
        with blaming("hands"):
            rules = self.rules_at(table_for(len(self.hands)))
            return Position(self.hands, self.stock, self.leader, self.tricks, self.counters).start(
                rules
            )

    @model_validator(mode="after")
    def _every_right_answer_leads_to_the_end(self, info: ValidationInfo) -> Self:
        if len(self.moves) % self.start.rules.seats:
            raise PoreError("mid-trick").at("moves")
        waiting = [self._others_play(DealSoFar((self.start,)))]
        for _ in range(MAX_BRANCHES):
            if not waiting:
                return self
            spend_a_position(info)
            deal = waiting.pop()
            answers = self._solutions_at(deal)
            if not answers and deal.moves_made < len(self.moves):
                raise PoreError("no-play").at("moves", deal.moves_made)
            waiting += [self._others_play(deal.then(answer)) for answer in answers]
        raise PoreError("many-lines").at("moves")

    @remembered
    def so_far(self, done: Done) -> DealSoFar:
        """Gives the deal after some right answers."""
        deal = self.so_far(done[:-1]).then(done[-1]) if done else DealSoFar((self.start,))
        return self._others_play(deal)

    def tell_last_trick(self, words: Words, deal: DealSoFar) -> str:
        """Gives the author's notes on the trick that was finished last."""
        seats = self.start.rules.seats
        end = deal.moves_made - deal.moves_made % seats
        notes = (move.note for move in self.moves[max(0, end - seats) : end])
        return " ".join(note.in_language(words.language) for note in notes if note)

    def choices(self, done: Done) -> Done:
        deal = self.so_far(done)
        if deal.paused:
            return self._solutions_at(deal)
        return tuple(map(str, deal.game.legal_moves()))

    def solutions(self, done: Done) -> Done:
        return self._solutions_at(self.so_far(done))

    def rule_against(self, done: Done, wrong: str) -> Rule | None:
        deal = self.so_far(done)
        goal = self.moves[deal.moves_made].goal
        return rule_against_play(goal, deal.game.trick, parse_play(wrong)) if goal else None

    def rule_for(self, done: Done, right: str) -> Rule | None:
        deal = self.so_far(done)
        goal = self.moves[deal.moves_made].goal
        return rule_for_play(goal, deal.game.trick, parse_play(right)) if goal else None

    def prompt(self, words: Words, done: Done) -> str:
        deal = self.so_far(done)
        if deal.paused:
            return ""
        move = self.moves[deal.moves_made]
        text = move.text or (self.text if deal.moves_made < self.start.rules.seats else None)
        return text.in_language(words.language) if text else words(f"ask.{move.goal}")

    def places(self, words: Words, done: Done) -> tuple[Place, ...]:
        game = self.so_far(done).game
        hand = Place(words("table.your-hand"), game.hands[LEARNER], is_hand=True)
        return (*trick_places(words, game.trick.plays), hand)

    def choice(self, words: Words, done: Done, answer: str, is_right: bool) -> Choice:
        deal = self.so_far(done)
        game, goal = deal.game, self.moves[deal.moves_made].goal
        if deal.paused or goal is None:
            return Choice(answer, words("table.next-trick"), is_right, "")
        trick, play, reason = game.trick, parse_play(answer), ""
        if not is_right:
            reason = feedback.tell_missed_goal(words, goal, trick, game.hands[LEARNER], play)
        elif not trick.add(play).is_complete:  # The table tells how a trick ended.
            reason = feedback.tell_play(words, trick, play)
        return hand_choice(words, trick, play, is_right, reason)

    def _solutions_at(self, deal: DealSoFar) -> Done:
        if deal.moves_made == len(self.moves):
            return ()
        if deal.paused:
            return (GO_ON,)
        game, goal = deal.game, self.moves[deal.moves_made].goal
        if goal is None or game.to_move != LEARNER:
            code = "learners-turn" if game.to_move == LEARNER else "seats-turn"
            raise PoreError(code, seat=game.to_move).at("moves", deal.moves_made)
        return tuple(map(str, plays_meeting(goal, game.trick, game.hands[LEARNER])))

    def _others_play(self, deal: DealSoFar) -> DealSoFar:
        while deal.moves_made < len(self.moves):
            if deal.paused and self.flows:
                deal = deal.then(GO_ON)
            play = self.moves[deal.moves_made].play
            if deal.paused or deal.game.to_move == LEARNER or play is None:
                break
            with blaming("moves", deal.moves_made):
                deal = deal.then(play)
        return deal
