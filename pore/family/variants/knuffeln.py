"""Knüffeln of Bohmstedt: trading for turned cards, leading face down, and the march."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import cast

from pore.engine.calls import Call
from pore.engine.cards import Card, Rank, Suit
from pore.engine.notation import parse_cards
from pore.engine.plays import Play

from ..events import Noted, TrickTaken
from ..state import Ask, Offer, State, put, without
from ..variant import S, Variant

_OLD_ONES = parse_cards("2H 4C 8S 9H 9D")
_MOST_TURNED, _MOST_BOTTOM_CARDS = 4, 3
_JANN, _MARCH = 10, 30


@dataclass(frozen=True)
class _KnuffelnMemo:
    bought: int = 0  # Old Ones, from the bottom of the stock
    raises: int = 0  # face-down leads that were looked at
    marching: int | None = None  # a side


def _memo(game: State) -> _KnuffelnMemo:
    return cast(_KnuffelnMemo, game.memo)


def _turned(stock: tuple[Card, ...]) -> tuple[Card, ...]:
    """Gives the top of the stock, up to and including the first card of a second suit."""
    second = next((n for n, card in enumerate(stock) if card.suit is not stock[0].suit), len(stock))
    return stock[: second + 1]


class Knuffeln(Variant):
    id = "knuffeln"
    deals, unit = 8, "stake"
    memo = _KnuffelnMemo()

    def misdeal(self, game: S, pack: tuple[Card, ...]) -> S | None:
        turned = _turned(pack[game.seats * self.hand_size :])
        if len(turned) <= _MOST_TURNED:
            return None
        return game.noting(Noted("one-suit", cards=turned[:_MOST_TURNED]))

    def open_deal(self, game: S) -> S:
        turned = _turned(game.stock)
        chosen = (turned[0].suit, turned[-1].suit)
        game = replace(game, exposed=turned, stock=game.stock[len(turned) :], memo=_KnuffelnMemo())
        game = game.choosing(chosen).noting(Noted("turned-up", cards=turned, suits=chosen))
        return self._offer_old_one(game)

    def calls(self, game: State) -> Iterable[Call]:
        if game.trick.steps or _memo(game).marching is not None:
            return ()
        return [Call("turn", (card,)) for card in sorted(game.hands[game.leader])]

    def answer(self, game: S, seat: int, call: Call, ask: Ask | None) -> S:
        side = game.side_of(seat)
        if ask and ask.offer:
            return self._after_trade(game.trading(seat, *call.cards), ask.offer)
        if call.name == "turn":
            # Nobody sees which card has left the hand, so what was known of the hand stays.
            hands = game.removing(seat, call.cards).hands
            game = replace(game, hands=hands, face_down=call.cards[0])
            game = game.noting(Noted("turned", seat, call.cards, witnesses=(seat,)))
            return game.asking(game.order[1], "look-or-run", (Call("look"), Call("run")))
        if call.name == "stop":
            return self._pay(game, side, _JANN, "jann")
        if call.name == "play-on":
            game = replace(game, memo=replace(_memo(game), marching=side))
            return game.noting(Noted("march", side=side))
        assert game.face_down is not None
        lead = (game.face_down,)
        game = replace(game.adding(game.leader, lead), face_down=None)
        if call.name == "run":
            return self._pay(game.noting(Noted("ran", seat)), 1 - side, 1, "ran")
        game = replace(game, memo=replace(_memo(game), raises=_memo(game).raises + 1))
        return self.lay(game.noting(Noted("looked", seat, lead)), Play(lead))

    def untaken(self, game: S, offer: Offer) -> S:
        if offer.question == "trade-ten":
            return self._offer_next_ten(game, offer)
        return self._offer_turned(self._put_back(game, cast(Card, offer.about)), game.chosen)

    def after_trick(self, game: S, taken: TrickTaken) -> S:
        side, marching = game.side_of(taken.winner), _memo(game).marching
        if marching is not None:
            if side != marching:
                return self._pay(game, side, _MARCH, "march-broken")
            return game if any(game.hands) else self._pay(game, side, _MARCH, "march")
        if game.tricks[side] < self.tricks_to_win:
            return game
        if game.has_every_trick(side):
            return game.asking(taken.winner, "march", (Call("stop"), Call("play-on")))
        return self._pay(game, side, 1, "deal")

    def reminders(self, game: State) -> Iterable[Noted]:
        if _memo(game).raises:
            yield Noted("raised", count=_memo(game).raises)
        if (side := _memo(game).marching) is not None:
            yield Noted("march", side=side)

    def _pay(self, game: S, side: int, stakes: int, why: str) -> S:
        raises = _memo(game).raises
        game = self.earn(game, side, stakes, why)
        game = self.earn(game, side, raises, "raises") if raises else game
        return self.end_deal(replace(game, points=put(game.points, 1 - side, -game.points[side])))

    def _offer_old_one(self, game: S) -> S:
        if (card := game.stock[-1]) in _OLD_ONES and _memo(game).bought < _MOST_BOTTOM_CARDS:
            game = game.noting(Noted("bottom-card", cards=(card,)))
            game = replace(game, stock=game.stock[:-1], exposed=(*game.exposed, card))
            queen, king = Card(Rank.QUEEN, card.suit), Card(Rank.KING, card.suit)
            price = king if game.holder_of(queen) is None else queen
            return self._offer_trade(game, "buy-old-one", price, [card], card)
        return self._offer_turned(game, game.chosen)

    def _put_back(self, game: S, card: Card) -> S:
        """Puts the card under the stock, where no ten may buy it even if it is an Old One."""
        return replace(game, stock=(*game.stock, card), exposed=without(game.exposed, (card,)))

    def _offer_turned(self, game: S, suits: Sequence[Suit]) -> S:
        for suit in suits:
            if (ten := Card(Rank.TEN, suit)) not in game.exposed:
                wares = [card for card in game.exposed if card.suit is suit]
                return self._offer_trade(game, "trade-ten", ten, wares, ten)
        return game

    def _offer_next_ten(self, game: S, offer: Offer) -> S:
        suit = cast(Card, offer.about).suit
        return self._offer_turned(game, game.chosen[game.chosen.index(suit) + 1 :])

    def _offer_trade(
        self, game: S, question: str, price: Card, wares: Sequence[Card], about: Card
    ) -> S:
        def trades(seat: int) -> list[Call]:
            return [Call("trade", (price, ware)) for ware in wares if price in game.hands[seat]]

        return self.offer(game, question, game.order, trades, about)

    def _after_trade(self, game: S, offer: Offer) -> S:
        if offer.question == "trade-ten":
            return self._offer_next_ten(game, offer)
        memo = replace(_memo(game), bought=_memo(game).bought + 1)
        return self._offer_old_one(replace(game, memo=memo))
