"""Voormsi: every trick is played, points wait for a lost trick, and the game is exactly nine."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import cast

from pore.engine.cards import Card
from pore.engine.events import Drew
from pore.engine.notation import parse_cards
from pore.engine.plays import Play
from pore.engine.protocol import Figure

from ..events import DealEnded, Noted, Scored, TrickTaken
from ..state import State, put
from ..tricks import RelativeTrick
from ..variant import S, Stake, Variant

_JACK, _KING, _THREE = parse_cards("JC KH 3D")
_TARGETS = {2: 9, 3: 12}  # by the number of sides


@dataclass(frozen=True)
class _VoormsiMemo:
    waiting: tuple[int, ...] = (0, 0, 0)  # by side: points earned, and not yet entered
    blunderer: int | None = None  # the seat that has beaten its own side's K♥ with J♣


def _memo(game: State) -> _VoormsiMemo:
    return cast(_VoormsiMemo, game.memo)


def _king_heads(game: State) -> int | None:
    """Gives the side whose K♥ heads the trick."""
    trick = game.trick
    is_heading = trick.index_of(_KING) == trick.head
    return game.side_of(game.order[trick.head]) if is_heading else None


class Voormsi(Variant):
    id = "voormsi"
    tables = (4, 3, 2)
    hand_size, packet = 4, 1
    refills = True
    memo = _VoormsiMemo()

    def trick_size(self, seats: int) -> int:
        return 4 if seats == 2 else seats

    def before_lead(self, game: S) -> S:
        return replace(game, order=game.order * 2) if game.seats == 2 else game

    def refusal(self, game: State, play: Play) -> str | None:
        hand = game.hands[game.on_turn]
        if not game.trick.steps:
            in_reach = len(hand) + len(game.stock) // game.seats
            return "play-twice" if game.seats == 2 and 2 * len(play.cards) > in_reach else None
        is_bound = _king_heads(game) not in (None, game.side_of(game.on_turn)) and _JACK in hand
        return "jack-must-fall" if is_bound and _JACK not in play.cards else None

    def risks(self, trick: RelativeTrick, play: Play, accounted: frozenset[Card]) -> Iterable[Card]:
        is_risked = _KING in play.cards and _JACK not in accounted and not trick.is_last_turn
        return [_KING] if is_risked else []

    def forfeits(self, trick: RelativeTrick, play: Play, held: int, *, is_ours: bool) -> bool:
        # With both in one play, it is 3♦ that meets the king.
        is_by_jack = _JACK in play.cards and _THREE not in play.cards
        is_on_own_king = is_ours and trick.index_of(_KING) == trick.head
        is_chosen = held > len(play.cards)
        return is_by_jack and is_on_own_king and is_chosen and trick.step(play).takes_over

    def lay(self, game: S, play: Play) -> S:
        seat = game.on_turn
        is_ours = _king_heads(game) == game.side_of(seat)
        if self.forfeits(game.trick, play, len(game.hands[seat]), is_ours=is_ours):
            game = replace(game, memo=replace(_memo(game), blunderer=seat))
        return super().lay(game, play)

    def after_play(self, game: S) -> S:
        """Two players refill in mid-trick, and whoever heads it goes on."""
        if game.seats > 2 or len(game.trick.steps) != 2:
            return game
        again = game.clockwise_from(game.order[game.trick.head])
        return self._draw(replace(game, order=game.order[:2] + again), again)

    def stake(
        self, trick: RelativeTrick, sides: Sequence[int], risked: frozenset[Card]
    ) -> Stake | None:
        heads = [index for index, step in enumerate(trick.steps) if step.takes_over]
        if (king := trick.index_of(_KING)) not in heads:
            return None
        after = [trick.plays[index].cards for index in heads[heads.index(king) + 1 :]]
        if not after:
            return Stake(trick.head, 1, "king-stood") if risked else None
        if len(after) > 1:
            return Stake(trick.head, 2, "three-over-jack")
        if _JACK in after[0] and sides[trick.head] != sides[king]:
            return Stake(trick.head, 2, "jack-over-king")
        return Stake(trick.head, 1, "three-over-king") if _THREE in after[0] else None

    def earn(self, game: S, side: int, points: int, why: str) -> S:
        waiting = put(_memo(game).waiting, side, _memo(game).waiting[side] + points)
        return replace(game, memo=replace(_memo(game), waiting=waiting)).noting(
            Scored(side, points, why)
        )

    def after_trick(self, game: S, taken: TrickTaken) -> S:
        if (blunderer := _memo(game).blunderer) is not None:
            side = 1 - game.side_of(blunderer)
            game = replace(game, points=put(game.points, side, _TARGETS[game.sides]))
            return self.end_game(game.noting(Noted("own-king", blunderer), DealEnded()), (side,))
        side = game.side_of(taken.winner)
        game = self._earn_for_tricks(game, side, taken.trick.tricks)
        for loser in range(side + 1, side + game.sides):
            if (game := self._enter(game, loser % game.sides)).score:
                return game
        if any(game.hands) or game.stock:
            return self.before_lead(self._draw(game, game.order))
        if game.has_every_trick(side):
            return self.end_deal(
                replace(game, memo=_VoormsiMemo()).noting(Noted("annulled", side=side))
            )
        return self.end_deal(self._enter(game, side))

    def standing(self, game: State, side: int) -> tuple[Figure, ...]:
        waiting = _memo(game).waiting[side]
        return (*super().standing(game, side), *([Figure("waiting", waiting)] if waiting else []))

    def reminders(self, game: State) -> Iterable[Noted]:
        return [Noted("exactly", count=_TARGETS[game.sides])]

    def _earn_for_tricks(self, game: S, side: int, won: int) -> S:
        beyond = game.tricks[side] - self.tricks_to_win + 1
        if beyond <= 0:
            return game
        if beyond > won:
            return self.earn(game, side, won, "further")
        game = self.earn(game, side, 1, "fifth-trick")
        game = self.earn(game, side, beyond - 1, "further") if beyond > 1 else game
        is_first_five = game.has_every_trick(side) and game.sides == 2
        return self.earn(game, side, 1, "first-five") if is_first_five else game

    def _enter(self, game: S, side: int) -> S:
        if not (waiting := _memo(game).waiting[side]):
            return game
        target = _TARGETS[game.sides]
        surplus = game.points[side] + waiting - target
        total = max(0, target - abs(surplus))
        memo = replace(_memo(game), waiting=put(_memo(game).waiting, side, 0))
        game = replace(game, points=put(game.points, side, total), memo=memo)
        game = game.noting(Noted("entered", side=side, count=waiting))
        if surplus > 0:
            return game.noting(Noted("bounced", side=side, count=total))
        return game if surplus else self.end_game(game, (side,))

    def _draw(self, game: S, seats: Sequence[int]) -> S:
        """Deals from the stock to `seats`, one card at a time."""
        share = min(self.hand_size - len(game.hands[seats[0]]), len(game.stock) // game.seats)
        drawn, stock = game.stock[: share * game.seats], game.stock[share * game.seats :]
        for turn, seat in enumerate(seats if share else ()):
            cards = drawn[turn :: game.seats]
            game = game.adding(seat, cards).noting(Drew(seat, cards))
        return replace(game, stock=stock)
