"""Icelandic Brús: no sevens and no sets, one card to risk, and a comb of five rungs."""

from collections.abc import Sequence
from dataclasses import replace

from pore.engine.cards import Card
from pore.engine.notation import parse_cards
from pore.engine.plays import Play

from ..events import Noted
from ..state import State
from ..tricks import RelativeTrick
from ..variant import S, Stake, Variant

_JACK, _KING = parse_cards("JC KH")
_LAST_TRICK = 9


class IcelandicBrus(Variant):
    """The memo of this game is the side that has led by four to nothing, if one has."""

    id = "icelandic-brus"
    hand_size = 3
    refills = counts_down = True
    target, unit = 5, "rung"

    def misdeal(self, game: S, pack: tuple[Card, ...]) -> S | None:
        if pack[-1] not in (_JACK, _KING):
            return None
        cutter = (game.dealer - 1) % game.seats
        game = game.noting(Noted("cut", cutter, pack[-1:]))
        return self.earn(game, game.side_of(game.dealer), 1, "cut")

    def are_risks_open(self, game: State) -> bool:
        is_one_short = game.points[game.side_of(game.on_turn)] == self.target - 1
        return 0 < sum(game.taken) < _LAST_TRICK - 1 and not is_one_short

    def may_announce(self, trick: RelativeTrick, play: Play, accounted: frozenset[Card]) -> bool:
        return _KING in play.cards and _JACK not in accounted and not trick.is_last_turn

    def stake(
        self, trick: RelativeTrick, sides: Sequence[int], risked: frozenset[Card]
    ) -> Stake | None:
        risker = trick.index_of(_KING)
        if risker is None or not trick.plays[risker].barks:
            return None
        is_round = risker == 0
        if trick.head == risker:
            return Stake(risker, 2, "round-stood") if is_round else Stake(risker, 1, "risk-stood")
        if sides[trick.head] == sides[risker]:
            return None
        return Stake(trick.head, *((3, "round-beaten") if is_round else (2, "risk-beaten")))

    def earn(self, game: S, side: int, points: int, why: str) -> S:
        game = super().earn(game, side, points, why)
        return replace(game, memo=side) if sorted(game.points) == [0, self.target - 1] else game

    def end_game(self, game: S, winners: tuple[int, ...]) -> S:
        if game.points[loser := 1 - winners[0]] == 0:
            game = game.noting(Noted("scratched", side=loser))
        elif game.memo == loser:
            game = game.noting(Noted("hanged", side=loser))
        return super().end_game(game, winners)

    def final_score(self, game: State, winner: int) -> tuple[int, ...]:
        """The winners score the rungs that the losers have left, plus one for 5–0 or a hanging."""
        left = self.target - game.points[loser := 1 - winner]
        worth = left + (left == self.target or game.memo == loser)
        return tuple(worth if side == winner else 0 for side in range(game.sides))
