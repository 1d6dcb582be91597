"""Danish Brus: announced risks, and twelve sticks to be rid of."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import cast

from pore.engine.cards import Card
from pore.engine.notation import parse_cards
from pore.engine.plays import Play

from ..events import Noted, TrickTaken
from ..state import State
from ..tricks import RelativeTrick
from ..variant import S, Stake, Variant

_HONOURS = parse_cards("JC KH 8S")


def _carried(game: State) -> int:
    """Gives the extra sticks that the next deal's winner gets from drawn three-player deals."""
    return cast(int, game.memo)


class Brus(Variant):
    id = "brus"
    tables = (4, 3)
    hand_size = 3
    refills = dealer_leads = counts_down = True
    target, unit = 12, "stick"
    memo = 0

    def may_announce(self, trick: RelativeTrick, play: Play, accounted: frozenset[Card]) -> bool:
        is_threatened = any(
            card in play.cards and not accounted.issuperset(_HONOURS[:place])
            for place, card in enumerate(_HONOURS)
        )
        return is_threatened and not trick.is_last_turn and trick.step(play).takes_over

    def stake(
        self, trick: RelativeTrick, sides: Sequence[int], risked: frozenset[Card]
    ) -> Stake | None:
        riskers = [sides[index] for index, play in enumerate(trick.plays) if play.barks]
        if not riskers:
            return None
        why = "risk-stood" if sides[trick.head] in riskers else "smacked"
        return Stake(trick.head, len(riskers), why if len(riskers) == 1 else "two-risks")

    def after_trick(self, game: S, taken: TrickTaken) -> S:
        if any(game.hands) or game.stock or max(game.tricks) >= self.tricks_to_win:
            return super().after_trick(game, taken)
        game = replace(game, memo=_carried(game) + 1)
        return self.end_deal(game.noting(Noted("drawn", count=_carried(game))))

    def win_deal(self, game: S, side: int) -> S:
        game = super().win_deal(game, side)
        if _carried(game) and not game.score:
            game = self.earn(game, side, _carried(game), "carried")
        return replace(game, memo=0)

    def final_score(self, game: State, winner: int) -> tuple[int, ...]:
        """The losers pay for each stick that they have left."""
        left = [self.target - points for points in game.points]
        return tuple(sum(left) if side == winner else -left[side] for side in range(game.sides))

    def reminders(self, game: State) -> Iterable[Noted]:
        return [Noted("carried", count=_carried(game))] if _carried(game) else []
