"""With open cards, win the deal against any defence. The learner plays the whole line."""

from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Literal, Self

from pydantic import Field, ValidationInfo, model_validator

from pore.bots.forcing import best_defence, deal_winner, refutation
from pore.engine.errors import PoreError
from pore.engine.game import Game
from pore.engine.notation import parse_play, write_trick
from pore.engine.position import Position
from pore.engine.protocol import finished_trick
from pore.engine.rules import Rules, table_for
from pore.engine.solver import Solver
from pore.engine.trick import Trick
from pore.language.coaching import play_label
from pore.language.words import Words

from ..fields import MAX_POSITIONS, Budget, Cards, Plays, blaming
from ..question import Choice, Place, symbols
from .base import Done, remembered
from .deal import GO_ON, LEARNER, DealSoFar
from .play import hand_choice
from .strategy import StrategyStep

MOST_WITHIN = {2: 4, 3: 3, 4: 3}  # by seats; this bounds the search behind every tap
SEARCHED_PER_POSITION = 300  # The solver is about so much quicker than a scripted deal.


class ForceStep(StrategyStep):
    kind: Literal["force"]
    hands: tuple[Cards, ...]  # the cards still held, clockwise from the learner
    stock: Cards = ()  # from the top
    within: int = Field(ge=1)
    answer: Plays = ()  # every first play that wins

    @cached_property
    def rules(self) -> Rules:
        if len(self.hands) not in MOST_WITHIN:
            raise PoreError("strategy.hands", count=len(self.hands)).at("hands")
        return self.rules_at(table_for(len(self.hands)))

    @property
    def position(self) -> Position:
        hands = (self.full_hand(seat, held, "hands") for seat, held in enumerate(self.hands))
        return Position(tuple(hands), self.stock, self.leader, self.tricks)

    @cached_property
    def solver(self) -> Solver:
        return Solver(self.start)

    @model_validator(mode="after")
    def _can_be_forced(self, info: ValidationInfo) -> Self:
        budget = info.context if isinstance(info.context, Budget) else Budget()
        if not budget.proves:
            return self
        if self.within > (most := MOST_WITHIN[self.rules.seats]):
            raise PoreError("strategy.too-deep", most=most, count=self.rules.seats).at("within")
        with blaming("hands"):
            start = self.start
        drawn, plays, visited = _proof(start, self.within)
        budget.positions -= 1 + visited // SEARCHED_PER_POSITION
        if budget.positions < 0:
            raise PoreError("strategy.too-much", most=MAX_POSITIONS * SEARCHED_PER_POSITION)
        if drawn > len(start.stock):
            raise PoreError("strategy.reshuffle").at("within")
        if drawn > len(self.stock):
            raise PoreError("strategy.short-stock", count=drawn).at("stock")
        if not plays:
            raise PoreError("strategy.not-forced", count=self.within).at("within")
        if self.answer and {p.cards for p in map(parse_play, plays)} != {
            tuple(sorted(play.cards)) for play in self.answer
        }:
            written = write_trick(self.answer)
            raise PoreError("strategy.answer", answer=written, plays=" ".join(plays)).at("answer")
        return self

    @remembered
    def so_far(self, done: Done) -> DealSoFar:
        """Gives the line after some right answers."""
        line = self.so_far(done[:-1]).then(done[-1]) if done else DealSoFar((self.start,))
        while not line.paused and line.game.side_of(line.game.to_move or 0) != LEARNER:
            line = line.then(str(best_defence(self.solver, line.game, self._left(done))))
        return line

    def _left(self, done: Done) -> int:
        """Counts the tricks that are left, including the one on the table."""
        return self.within - done.count(GO_ON)

    @remembered
    def refuted(self, done: Done, wrong: str) -> list[tuple[Game, Game]]:
        """Gives each trick after a wrong answer, as the games before and after its last play."""
        games = refutation(self.solver, self.so_far(done).game, parse_play(wrong), self._left(done))
        return [(before, game) for before, game in pairwise(games) if not game.trick.steps]

    def choices(self, done: Done) -> Done:
        line = self.so_far(done)
        return self.solutions(done) if line.paused else tuple(map(str, line.game.legal_moves()))

    def solutions(self, done: Done) -> Done:
        return self._solutions(done)

    @remembered
    def _solutions(self, done: Done) -> Done:
        line = self.so_far(done)
        if line.paused:
            return (GO_ON,) if deal_winner(line.game) is None else ()
        return tuple(map(str, self.solver.winning_plays(line.game, self._left(done))))

    def main_line(self) -> list[Game]:
        """Gives the game at the end of each trick, if the first right answer is always given."""
        done: Done = ()
        while solutions := self.solutions(done):
            done += solutions[:1]
        return [game for game in self.so_far(done).games[1:] if not game.trick.steps]

    def prompt(self, words: Words, done: Done) -> str:
        if self.so_far(done).paused:
            return ""
        return self._ask(words, self._left(done)) if done else super().prompt(words, done)

    def own_prompt(self, words: Words) -> str:
        return self._ask(words, self.within)

    def _ask(self, words: Words, left: int) -> str:
        ask = words("ask.force-now" if left == 1 else "ask.force", count=left)
        return f"{ask} {words('strategy.both-hands')}" if self.rules.seats == 4 else ask

    def seat_name(self, words: Words, seat: int) -> str:
        if self.rules.seats < 4:
            return super().seat_name(words, seat)
        return words(f"who.{('south', 'left', 'north', 'right')[seat]}")

    def places(self, words: Words, done: Done) -> tuple[Place, ...]:
        return self.places_at(words, self.so_far(done).game)

    def tell_stock(self, words: Words, game: Game) -> str:
        """Tells which of the stock's named cards have not been drawn."""
        cards = self.stock[len(self.start.stock) - len(game.stock) :]
        return words("strategy.stock", cards=symbols(cards)) if cards else ""

    def choice(self, words: Words, done: Done, answer: str, is_right: bool) -> Choice:
        if answer == GO_ON:
            return Choice(answer, words("table.next-trick"), is_right, "")
        play = parse_play(answer)
        key = "strategy.forces" if is_right else "strategy.lets-go"
        reason = words(key, play=play_label(words, play))
        return hand_choice(words, self.so_far(done).game.trick, play, is_right, reason)

    def trick_after(self, done: Done) -> Trick | None:
        return None if done else self.start.trick


def tell_line(words: Words, ends: list[Game]) -> str:
    """Tells the plays of some tricks, given the games at their ends."""
    tricks = filter(None, (finished_trick(game.events) for game in ends))
    return "; ".join(" ".join(play_label(words, p) for p in t.trick.plays) for t in tricks)


@lru_cache(maxsize=512)
def _proof(start: Game, within: int) -> tuple[int, Done, int]:
    """Gives the most cards drawn, the first plays that win, and the positions searched."""
    solver = Solver(start)
    drawn = solver.most_drawn(start, within)
    plays = solver.winning_plays(start, within) if drawn <= len(start.stock) else ()
    return drawn, tuple(map(str, plays)), solver.visited
