"""The yardstick that strength is measured against. Its choices in Pore must never change.

It gives each card a price. It leads as many cards as it can, and among those plays prefers sevens
and then the highest price. Following, it makes the cheapest play that gets in front. If its side
is winning, or no play gets in front, it makes the cheapest play of all. It barks whenever it may.
"""

from typing import TYPE_CHECKING, cast

from pore.engine.calls import Move
from pore.engine.plays import Play
from pore.engine.protocol import AnyView
from pore.engine.ranking import FELLER, PACK, SEVENS, THE_18
from pore.engine.view import View

from .choices import silent_moves, taking_over

if TYPE_CHECKING:
    from pore.family.view import RelativeView

PRICE = (
    dict.fromkeys(PACK, 0)
    | {card: price for price, card in enumerate(reversed(THE_18), start=3)}
    | {card: price for price, card in enumerate(reversed(SEVENS), start=11)}
    | {FELLER: 4}
)


def price(play: Play) -> int:
    return sum(PRICE[card] for card in play.cards)


class Steady:
    def choose(self, view: AnyView) -> Move:
        if not isinstance(view, View):
            from .relatives import steady  # The family needs more than the standard library.

            return steady.choose(cast("RelativeView", view))
        return steady_play(view)


def steady_play(view: View) -> Play:
    # Moves come in alphabetical order, and min and max keep the first of equals.
    moves = silent_moves(view)
    if not view.trick.steps:
        play = max(moves, key=lambda m: (len(m.cards), m.cards[0] in SEVENS, price(m)))
    elif view.winning_side == view.rules.side_of(view.seat):
        play = min(moves, key=price)
    else:
        play = min(taking_over(view, moves) or moves, key=price)
    bark = Play(play.cards, barks=True)
    return bark if bark in view.legal_moves() else play
