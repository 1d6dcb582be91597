"""Bruus of Schwesing: dares need no word, and three of a rank seize the lead."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import cast

from pore.engine.calls import PASS, Call
from pore.engine.cards import Card
from pore.engine.notation import parse_cards
from pore.engine.plays import Play

from ..events import Noted
from ..state import Ask, Offer, State
from ..tricks import RelativeTrick
from ..variant import S, Stake, Variant

_MATADORS = _SPITZ, _BRUUS, _DOG = parse_cards("JC KH 8S")
_SUPERIOR = {_DOG: _BRUUS, _BRUUS: _SPITZ}
_CLAIM = Call("claim")


def _claimants(game: State) -> frozenset[int]:
    """Gives the seats that have said that they will seize the lead in this deal, if they can."""
    return cast(frozenset[int], game.memo)


class Bruus(Variant):
    id = "bruus"
    hand_size = 3
    refills = True
    target, unit = 12, "match"
    memo = frozenset[int]()

    def misdeal(self, game: S, pack: tuple[Card, ...]) -> S | None:
        return game if pack[-1] in _MATADORS else None

    def open_deal(self, game: S) -> S:
        """Asks once a deal who will seize the lead, since asking at every lead doubles the
        moves.
        """
        if not game.asks_everyone:
            return self.before_lead(game)
        return replace(game, memo=self.memo).asking(game.leader, "will-seize", (_CLAIM, PASS))

    def before_lead(self, game: S) -> S:
        if game.asks_everyone:
            for seat in game.order:
                if seat in _claimants(game) and (calls := self._seizures(game, seat)):
                    return game.asking(seat, "seize-lead", calls)
            return game
        return self.offer(game, "claim-lead", game.order[:1], partial(self._seizures, game))

    def untaken(self, game: S, offer: Offer) -> S:
        if offer.question == "claim-lead":
            return self.offer(game, "seize-lead", game.order[1:], partial(self._seizures, game))
        return game

    def is_automatic(self, game: State) -> bool:
        return game.ask is not None and len(game.ask.calls) == 1

    def answer(self, game: S, seat: int, call: Call, ask: Ask | None) -> S:
        if ask and ask.question == "will-seize":
            if call == _CLAIM:
                game = replace(game, memo=_claimants(game) | {seat})
            if later := game.order[game.order.index(seat) + 1 :]:
                return game.asking(later[0], ask.question, ask.calls)
            return self.before_lead(game)
        if seat != game.leader:
            game = game.noting(Noted("seized", seat, call.cards, other=game.leader)).led_by(seat)
        return self.lay(game, Play(call.cards))

    def are_risks_open(self, game: State) -> bool:
        return bool(game.stock)

    def risks(self, trick: RelativeTrick, play: Play, accounted: frozenset[Card]) -> Iterable[Card]:
        if trick.is_last_turn:
            return ()
        return [c for c in play.cards if c in _SUPERIOR and _SUPERIOR[c] not in accounted]

    def stake(
        self, trick: RelativeTrick, sides: Sequence[int], risked: frozenset[Card]
    ) -> Stake | None:
        if not risked:
            return None
        # With both dared, K♥ came after 8♠, and only its own fate is still open.
        card = _BRUUS if _BRUUS in risked else _DOG
        darer, striker = trick.index_of(card), trick.index_of(_SUPERIOR[card])
        assert darer is not None
        if len(risked) == 1:
            stood, struck = (1, "dare-stood"), (2, "struck")
        elif sides[trick.index_of(_DOG) or 0] == sides[darer]:
            stood, struck = (2, "two-dares-stood"), (3, "two-dares-struck")
        else:
            stood, struck = (3, "daring-strike"), (4, "counterstrike")
        if striker is not None and sides[striker] != sides[darer]:
            return Stake(striker, *struck)
        return Stake(darer, *stood)

    def _seizures(self, game: State, seat: int) -> list[Call]:
        hand = tuple(sorted(game.hands[seat]))
        is_three_of_a_rank = len(hand) == self.hand_size and hand[0].rank is hand[-1].rank
        return [Call("seize", hand)] if is_three_of_a_rank else []
