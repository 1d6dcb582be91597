"""Karnöffel, as von Leyden and Dummett reconstruct it: the lowest upturned card chooses a suit."""

from pore.engine.cards import Rank

from ..events import Noted
from ..variant import S, Variant

_HIGH_TO_LOW = tuple(Rank)


class Karnoffel(Variant):
    id = "karnoffel"
    hand_size, packet = 5, 1
    tricks_to_win = 3
    bars_first_seven = True
    target = 5

    def open_deal(self, game: S) -> S:
        upturned = tuple(game.hands[seat][0] for seat in game.order)
        for seat, card in zip(game.order, upturned, strict=True):
            game = game.seeing(seat, card)
        # Among equal cards, `max` keeps the one that was dealt first.
        lowest = max(upturned, key=lambda card: _HIGH_TO_LOW.index(card.rank))
        chosen = (lowest.suit,)
        return game.choosing(chosen).noting(Noted("upturned", cards=upturned, suits=chosen))

    def win_deal(self, game: S, side: int) -> S:
        return self.earn(game, side, 1, "deal")
