"""Alkort: a hopeless hand takes the stock, partners show their best, and a run scores."""

from collections.abc import Iterable
from dataclasses import replace

from pore.engine.calls import Call
from pore.engine.cards import Card

from ..events import Noted, TrickTaken
from ..state import Ask, Offer, State, without
from ..variant import S, Variant


class Alkort(Variant):
    id = "alkort"
    bars_first_seven = True
    deals = 8

    def open_deal(self, game: S) -> S:
        return self.offer(game, "exchange", game.order, lambda s: self._exchanges(game.hands[s]))

    def untaken(self, game: S, offer: Offer) -> S:
        return self._ask_to_show(game, game.leader)

    def answer(self, game: S, seat: int, call: Call, ask: Ask | None) -> S:
        later = game.order[game.order.index(seat) + 1 :]
        [card] = call.cards
        if call.name == "show":
            pair = (seat, (seat + 2) % game.seats)
            game = game.seeing(seat, card, pair)
            game = game.noting(Noted("showed", seat, call.cards, pair[1], witnesses=pair))
            return self._ask_to_show(game, later[0]) if later else game
        hand = game.hands[seat]
        game = game.holding(seat, (card, *game.stock)).noting(Noted("exchanged", seat, hand))
        game = replace(game.seeing(seat, card), stock=(), gone=without(hand, call.cards))
        return self._ask_to_show(game, game.leader)

    def after_trick(self, game: S, taken: TrickTaken) -> S:
        most = max(game.tricks)
        side = game.tricks.index(most)
        if most < self.tricks_to_win:
            return game
        is_running = game.has_every_trick(side)
        if is_running and any(game.hands):
            return game.noting(Noted("muk", side=side)) if most == self.tricks_to_win else game
        if is_running or game.side_of(taken.winner) != side:
            return self.end_deal(self.earn(game, side, most, "run"))
        return self.end_deal(self.earn(game, side, 1, "deal"))

    def reminders(self, game: State) -> Iterable[Noted]:
        running = (side for side, n in enumerate(game.tricks) if n >= self.tricks_to_win)
        return [Noted("muk", side=side) for side in running if not game.score]

    def _exchanges(self, hand: tuple[Card, ...]) -> list[Call]:
        *above_eights, _ = self.ranking.rungs()
        if any(card in hand for rung in above_eights for card in rung.cards):
            return []
        return [Call("exchange", (card,)) for card in sorted(hand)]

    def _ask_to_show(self, game: S, seat: int) -> S:
        cards = self.ranking.highest(game.hands[seat]) or sorted(game.hands[seat])
        return game.asking(seat, "show", (Call("show", (card,)) for card in cards))
