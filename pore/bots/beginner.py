"""A bot with a novice's habits."""

from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, cast

from pore.engine.calls import Move
from pore.engine.cards import Rank
from pore.engine.plays import Play
from pore.engine.protocol import AnyView
from pore.engine.ranking import POWER, TRUMPS
from pore.engine.view import View

from .choices import silent_moves, taking_over
from .novice_habits import REMEMBERS_TO_BARK, SPOTS_A_SET, TRUSTS_ITS_EYES, USUAL_ORDER

if TYPE_CHECKING:
    from pore.family.view import RelativeView


@dataclass(frozen=True)
class Beginner:
    """This bot spends its best card first, overtakes its partner, and throws sevens away."""

    seed: int

    def choose(self, view: AnyView) -> Move:
        if not isinstance(view, View):
            from .relatives import beginner  # The family needs more than the standard library.

            return beginner.choose(cast("RelativeView", view), self.seed)
        moves = silent_moves(view)
        # The position seeds the choice, so that an undone move gets the same reply.
        chance = Random(f"{self.seed} {view.hand} {view.trick} {view.stock_size}").random
        if not view.trick.steps and chance() >= SPOTS_A_SET:
            moves = [move for move in moves if len(move.cards) == 1]
        if chance() < TRUSTS_ITS_EYES:
            play = _by_looks(view, moves)
        elif strong := taking_over(view, moves):
            play = max(strong, key=lambda move: (len(move.cards), _power(move)))
        else:
            play = min(moves, key=lambda move: (_power(move), _looks(move)))
        bark = Play(play.cards, barks=True)
        return bark if bark in view.legal_moves() and chance() < REMEMBERS_TO_BARK else play


def _by_looks(view: View, moves: list[Play]) -> Play:
    """Picks the finest-looking play if that seems to be enough, and otherwise the poorest."""
    finest, trick = max(moves, key=_looks), view.trick
    if trick.steps and _looks(finest) <= _looks(trick.plays[trick.head]):
        return min(moves, key=_looks)
    return finest


def _power(play: Play) -> int:
    return sum(POWER[card] for card in play.cards)


def _looks(play: Play) -> int:
    return sum(len(Rank) if card in TRUMPS else USUAL_ORDER[card.rank] for card in play.cards)
