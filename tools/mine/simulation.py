"""What each play is worth over many layouts of the unseen cards, with `steady` playing on.

The deals are played on bit masks, for speed. A test holds them to the engine and the real bot.
"""

from functools import cache
from math import sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from pore.bots.knowledge import still_out
from pore.bots.steady import price
from pore.engine.masks import BIT, SEVEN_BITS, can_score, cards_in, mask_of, plays_in, takes_over
from pore.engine.plays import Play
from pore.engine.ranking import BARKERS
from pore.engine.rules import TRICKS_TO_WIN
from pore.engine.view import View

_BARKERS = mask_of(BARKERS)


class Gap(NamedTuple):
    """How many counters a play falls behind the best one."""

    mean: float
    error: float  # the standard error, over the same layouts for both


def gaps(view: View, layouts: int, chance: Random) -> dict[Play, Gap]:
    unseen = sorted(BIT[card] for card in still_out(view))
    results: dict[Play, list[float]] = {play: [] for play in view.legal_moves()}
    deal = Playout(view)
    for _ in range(layouts):
        chance.shuffle(unseen)
        hands, stock = [], unseen
        for seat, size in enumerate(view.hand_sizes):
            if seat == view.seat:
                hands.append(mask_of(view.hand))
            else:
                hands.append(sum(stock[:size]))
                stock = stock[size:]
        for play, gains in results.items():
            gains.append(deal.gain(play, hands.copy(), stock.copy(), chance))
    best = max(results.values(), key=sum)
    return {play: _gap(best, gains) for play, gains in results.items()}


def _gap(best: list[float], gains: list[float]) -> Gap:
    differences = [a - b for a, b in zip(best, gains, strict=True)]
    mean = fmean(differences)
    return Gap(mean, sqrt(fmean([(d - mean) ** 2 for d in differences]) / len(differences)))


class Playout:
    """The rest of a deal under the usual rules, in which nobody runs out of counters."""

    def __init__(self, view: View) -> None:
        self._view, self._seats, self._sides = view, view.seats, view.sides
        self._discards = mask_of(view.discards)
        self._after = {}
        for play in view.legal_moves():
            trick = view.trick.add(play)
            plays = [mask_of(each.cards) for each in trick.plays]
            state = (plays[trick.head], trick.head, trick.seven_led, trick.counters, sum(plays))
            self._after[str(play)] = (plays[-1], *state)

    def gain(self, first: Play, hands: list[int], stock: list[int], chance: Random) -> float:
        """The side's counters less the others' mean. The top of `stock` is its end."""
        view, seats, sides, discards = self._view, self._seats, self._sides, self._discards
        own, head, place, seven_led, stake, on_table = self._after[str(first)]
        hands[view.seat] ^= own
        leader, played = view.leader, len(view.trick.steps) + 1
        tricks, counters = list(view.tricks), [0] * sides
        while True:
            size = head.bit_count()
            for turn in range(played, seats):
                seat = (leader + turn) % seats
                plays = _cheapest_first(hands[seat], size)
                play = plays[0]
                if (turn - place) % sides or not can_score(head, seven_led, True):
                    for each in plays:
                        if takes_over(each, head, seven_led, False):
                            play = each
                            break
                if takes_over(play, head, seven_led, False):
                    head, place, stake = play, turn, stake + bool(play & _BARKERS)
                hands[seat] ^= play
                on_table |= play
            if can_score(head, seven_led, True):
                leader, on_table = (leader + place) % seats, on_table ^ head
                side = leader % sides
                tricks[side] += size
                counters[side] += stake
                if tricks[side] >= TRICKS_TO_WIN:
                    counters[side] += 1 + (0 in tricks)
                    ours = counters[view.seat % sides]
                    return ours - (sum(counters) - ours) / (sides - 1)
            discards |= on_table
            for seat in range(leader - seats, leader):
                for _ in range(size):
                    if not stock:
                        stock, discards = [BIT[card] for card in cards_in(discards)], 0
                        chance.shuffle(stock)
                    hands[seat] |= stock.pop()
            head = on_table = _lead(hands[leader])
            hands[leader] ^= head
            place, played, stake = 0, 1, int(bool(head & _BARKERS))
            seven_led = bool(head & SEVEN_BITS)


def _in_notation_order(hand: int, size: int) -> list[Play]:
    return sorted((Play(tuple(sorted(cards_in(p)))) for p in plays_in(hand, size)), key=str)


@cache
def _cheapest_first(hand: int, size: int) -> tuple[int, ...]:
    return tuple(mask_of(p.cards) for p in sorted(_in_notation_order(hand, size), key=price))


@cache
def _lead(hand: int) -> int:
    def merit(play: Play) -> tuple[int, bool, int]:
        return len(play.cards), bool(mask_of(play.cards) & SEVEN_BITS), price(play)

    return mask_of(max(_in_notation_order(hand, 0), key=merit).cards)
