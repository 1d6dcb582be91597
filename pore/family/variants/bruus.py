"""Bruus of Schwesing: dares need no word, and three of a rank seize the lead."""

from collections.abc import Iterable, Sequence

from pore.engine.calls import PASS, Call
from pore.engine.cards import Card
from pore.engine.notation import parse_cards
from pore.engine.plays import Play

from ..events import Noted
from ..state import Ask, State
from ..tricks import Trick
from ..variant import S, Stake, Variant

_MATADORS = _SPITZ, _BRUUS, _DOG = parse_cards("JC KH 8S")
_SUPERIOR = {_DOG: _BRUUS, _BRUUS: _SPITZ}


class Bruus(Variant):
    id = "bruus"
    hand_size = 3
    refills = True
    target, unit = 12, "match"

    def misdeal(self, game: S, pack: tuple[Card, ...]) -> S | None:
        return game if pack[-1] in _MATADORS else None

    def before_lead(self, game: S) -> S:
        return self._offer_lead(game, game.order)

    def answer(self, game: S, seat: int, call: Call, ask: Ask | None) -> S:
        if call == PASS:
            return self._offer_lead(game.declined(seat), game.order[game.order.index(seat) + 1 :])
        if seat != game.leader:
            game = game.noting(Noted("seized", seat, call.cards, other=game.leader)).led_by(seat)
        return self.lay(game, Play(call.cards))

    def are_risks_open(self, game: State) -> bool:
        return bool(game.stock)

    def risks(self, trick: Trick, play: Play, accounted: frozenset[Card]) -> Iterable[Card]:
        if trick.is_last_turn:
            return ()
        return [c for c in play.cards if c in _SUPERIOR and _SUPERIOR[c] not in accounted]

    def stake(self, trick: Trick, sides: Sequence[int], risked: frozenset[Card]) -> Stake | None:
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

    def _offer_lead(self, game: S, seats: Sequence[int]) -> S:
        for seat in seats:
            hand = tuple(sorted(game.hands[seat]))
            if len(hand) == self.hand_size and hand[0].rank is hand[-1].rank:
                question = "claim-lead" if seat == game.leader else "seize-lead"
                return game.asking(seat, question, (Call("seize", hand), PASS), is_secret=True)
        return game
