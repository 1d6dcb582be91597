"""What the rules settle once the seat has added its play to a trick, whatever is hidden."""

from enum import IntEnum
from functools import lru_cache
from itertools import combinations

from pore.engine.cards import Card
from pore.engine.plays import Play
from pore.engine.ranking import BARKERS
from pore.engine.rules import TRICKS_TO_WIN
from pore.engine.trick import Trick
from pore.engine.view import View

from .endings import final_counters, stake_to_win_game, takes_deal, tricks_after
from .knowledge import seats_to_come, still_out, sure_side


class Fate(IntEnum):
    """Says how this trick leaves the game or the deal for the seat's side."""

    LOST = -1
    OPEN = 0
    WON = 1


def game_fate(view: View, trick: Trick) -> Fate:
    """Tells whether `trick` settles the game. A single deal counts as a game."""
    own = view.side_of(view.seat)
    stakes = [stake_to_win_game(view, trick, side) for side in range(view.sides)]
    if _can_force(view, trick, stakes[own]):
        return Fate.WON
    winners = {side for side, stake in enumerate(stakes) if stake <= trick.counters}
    return Fate.LOST if _must_go_to(view, trick, winners - {own}) else Fate.OPEN


def deal_fate(view: View, trick: Trick) -> Fate:
    own = view.side_of(view.seat)
    winners = {side for side in range(view.sides) if takes_deal(view, trick, side)}
    if own in winners and _can_force(view, trick, 0):
        return Fate.WON
    return Fate.LOST if _must_go_to(view, trick, winners - {own}) else Fate.OPEN


def ends_deal_anyway(view: View, trick: Trick) -> bool:
    """Tells whether the deal is over whoever takes `trick`."""
    enders = {side for side in range(view.sides) if final_counters(view, trick, side)}
    return _must_go_to(view, trick, enders)


def is_won(view: View, trick: Trick) -> bool:
    """Tells whether the seat can make sure of the deal or the game in this trick."""
    return Fate.WON in (deal_fate(view, trick), game_fate(view, trick))


def is_last_trick(view: View, trick: Trick) -> bool:
    """Tells whether no trick will follow, so that the cards kept do not matter."""
    return ends_deal_anyway(view, trick) or is_won(view, trick)


def may_lead_later(view: View, trick: Trick) -> bool:
    """Tells whether the seat may still get to lead in this deal.

    It gets the lead by taking a trick, which must not be the one that ends the deal.
    """
    own = view.side_of(view.seat)

    def leads_after(taker: int | None) -> bool:
        side = None if taker is None else view.side_of(taker)
        if side is not None and final_counters(view, trick, side):
            return False
        leader = view.leader if taker is None else taker
        return leader == view.seat or tricks_after(view, trick, side)[own] + 1 < TRICKS_TO_WIN

    return not is_won(view, trick) and any(map(leads_after, possible_takers(view, trick)))


def possible_takers(view: View, trick: Trick) -> set[int | None]:
    """Gives the seats that may yet take `trick`, with None among them if it may be void.

    No side is expected to open the king chain against its own winning seven.
    """
    out, size = still_out(view), len(trick.steps[0].play.cards)
    takers: set[int | None] = set()
    may_stand = True
    for seat in seats_to_come(view):
        cards = frozenset(view.other_hand) if seat in view.seats_held_with(view.seat) else out
        if trick.beaten_by(cards):
            takers.add(seat)
            answers = map(frozenset, combinations(cards, size))
            may_stand = may_stand and not all(map(trick.beaten_by, answers))
    if may_stand:
        takers.add(None if trick.winner is None else (view.leader + trick.winner) % view.seats)
    return takers


def _must_go_to(view: View, trick: Trick, sides: set[int]) -> bool:
    return bool(sides) and all(
        seat is not None and view.side_of(seat) in sides for seat in possible_takers(view, trick)
    )


def _can_force(view: View, trick: Trick, stake: int) -> bool:
    """Tells whether the person can take `trick` against any cards, with at least `stake` on it."""
    if trick.counters >= stake and sure_side(view, trick) == view.side_of(view.seat):
        return True
    if not view.other_hand or len(seats_to_come(view)) < 2 or stake > len(BARKERS):
        return False
    return _other_hand_forces(trick, view.other_hand, still_out(view), stake)


@lru_cache(maxsize=256)
def _other_hand_forces(
    trick: Trick, hand: tuple[Card, ...], out: frozenset[Card], stake: int
) -> bool:
    """Tells whether the person's other `hand` can take the trick whatever is played first.

    One opponent plays before that hand. A bark by that opponent would only help.
    """
    own_places = (len(trick.steps) - 1, len(trick.steps) + 1)

    def has_reply(answer: tuple[Card, ...]) -> bool:
        so_far = trick.add(Play(answer))
        return any(
            reply.winner in own_places
            and reply.counters >= stake
            and (reply.is_complete or not reply.beaten_by(out.difference(answer)))
            for reply in map(so_far.add, so_far.legal_plays(hand))
        )

    return all(map(has_reply, combinations(out, len(trick.steps[0].play.cards))))
