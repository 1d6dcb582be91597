"""A deal of beat-or-pass with open hands, in integers, since the engine is too slow to search."""

from collections.abc import Callable
from typing import NamedTuple


class Layout(NamedTuple):
    """Holds one guess at where the hidden cards lie.

    Seats count from the one to move. A playable card is a bit, and the higher bit wins.
    """

    hands: list[int]
    sevens: list[int]  # how many each seat holds
    outcome_side: int  # the side with the outcome card
    tricks: tuple[int, int]
    tricks_to_win: int
    later: int  # turns left in this trick, after this one


def play_out(layout: Layout, card: int, chance: Callable[[], float]) -> int:
    """Plays the deal out after `card`, and gives side 0's strokes less side 1's.

    Side 1 plays any legal card, as `chance` decides.
    """
    hands, sevens, tricks = layout.hands.copy(), layout.sevens.copy(), list(layout.tricks)
    seats, later, goal = len(hands), layout.later, layout.tricks_to_win
    hands[0] ^= card
    unplayed, seat, winner, least = sum(hands), 0, 0, card << 1
    while True:
        while later:
            later -= 1
            seat = (seat + 1) % seats
            if not (legal := hands[seat] & -least):
                continue
            if legal & (legal - 1):
                if seat % 2:
                    for _ in range(int(chance() * legal.bit_count())):
                        legal &= legal - 1
                elif later:
                    legal = unbeatable(legal, unplayed ^ hands[seat]) or legal
            card = legal & -legal
            hands[seat] ^= card
            unplayed ^= card
            winner, least = seat, card << 1
        tricks[winner % 2] += 1
        while True:  # The lead passes on until someone has a card for it.
            side = winner % 2
            tricks[side] += sevens[winner]
            sevens[winner] = 0
            if tricks[side] >= goal:
                return (-1 if side else 1) * (1 if tricks[1 - side] else 2)
            if not unplayed:
                side = layout.outcome_side
                if tricks[side] != goal - 1:
                    return 0
                return -1 if side else 1
            if hands[winner]:
                break
            winner = (winner + 1) % seats
        seat, later, least = winner - 1, seats, 1


def unbeatable(cards: int, others: int) -> int:
    return cards & -(1 << others.bit_length())
