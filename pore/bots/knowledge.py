"""What a seat can work out from its view: where the cards may be, and what beats what."""

from enum import StrEnum
from functools import cache
from itertools import product
from math import comb, prod

from pore.engine.cards import Card
from pore.engine.events import Reshuffled
from pore.engine.ranking import PACK
from pore.engine.rules import HAND_SIZE
from pore.engine.trick import Trick
from pore.engine.view import View

_PACK = frozenset(PACK)


class Whereabouts(StrEnum):
    WON = "won"
    DISCARDED = "discarded"
    ON_TABLE = "on-table"
    OWN = "own"
    OUT = "out"


def place_of(view: View, card: Card) -> Whereabouts:
    if card in view.hand or card in view.other_hand:
        return Whereabouts.OWN
    if card in view.discards:
        return Whereabouts.DISCARDED
    if any(card in pile for pile in view.won):
        return Whereabouts.WON
    return (
        Whereabouts.ON_TABLE
        if any(card in play.cards for play in view.trick.plays)
        else Whereabouts.OUT
    )


def still_out(view: View) -> frozenset[Card]:
    """Gives the cards that the seat cannot place, which are in other hands or the stock."""
    on_table = [step.play.cards for step in view.trick.steps]
    return _PACK.difference(view.hand, view.other_hand, view.discards, *view.won, *on_table)


def surely_held(view: View, out: frozenset[Card]) -> frozenset[Card]:
    """Gives the cards of `out` that cannot be in the stock, and so are in somebody's hand."""
    if not view.stock_size:
        return out
    for event in reversed(view.history):
        if isinstance(event, Reshuffled):
            return out - event.cards
    return frozenset()


def seats_to_come(view: View) -> list[int]:
    """Gives the seats that play to this trick after the one whose turn it is."""
    return view.rules.clockwise_from(view.leader)[len(view.trick.steps) + 1 :]


def sure_side(view: View, trick: Trick) -> int | None:
    """Gives the side that is sure to take `trick`, which includes the seat's own play."""
    if trick.winner is None:
        return None
    rules = view.rules
    side = rules.side_of(view.leader + trick.winner)
    rivals = [seat for seat in seats_to_come(view) if rules.side_of(seat) != side]
    if rivals:
        is_own = rivals[0] in rules.seats_held_with(view.seat)
        if trick.beaten_by(frozenset(view.other_hand) if is_own else still_out(view)):
            return None
    return side


@cache
def chance_to_beat(unseen: int, threats: tuple[int, ...]) -> float:
    """Gives the chance that a hand drawn from `unseen` cards beats a play.

    `threats` counts the unseen cards that beat each card of the play, in rising order. Whatever
    beats a card is taken to beat the weaker ones too, which is exact outside the king chain.
    """
    bands = [more - fewer for fewer, more in zip((0, *threats), (*threats, unseen), strict=True)]
    hands = sum(
        prod(map(comb, bands, drawn))
        for drawn in product(range(HAND_SIZE + 1), repeat=len(bands))
        if sum(drawn) == HAND_SIZE
        and all(sum(drawn[: place + 1]) > place for place in range(len(threats)))
    )
    return hands / max(1, comb(unseen, HAND_SIZE))
