"""Where a card must be beaten if it can be, `steady` imagines the other hands and plays them out.

Few moves are choices there, and what one leads to is too tangled for a rule of thumb. More
playouts do not help: the limit seems to be the hidden cards, since open hands win far more often.
"""

from collections.abc import Callable, Iterator
from random import Random

from pore.engine.cards import Card
from pore.engine.plays import Play
from pore.engine.ranking import SEVENS
from pore.family.variants.braus import OUTCOME_CARD
from pore.family.view import RelativeView

from .odds import Odds
from .playouts import Layout, play_out, unbeatable

PLAYOUTS = 480  # for a move, shared among its cards
HABIT = 0.02  # strokes by which a card must seem better than the usual one, as samples are noisy


def search(odds: Odds, plays: list[Play]) -> Play:
    if len(plays) == 1:
        return plays[0]
    view = odds.view
    ranked = [card for rung in view.trick.ranking.rungs() for card in rung.cards]
    bits = {card: 1 << place for place, card in enumerate(reversed(ranked))}
    out = sum(bits.get(card, 0) for card in odds.out)
    # Cards that the same unseen cards beat are equals, so one stands for them all.
    by_bit = {bits[play.cards[0]]: play for play in plays}
    cards = sorted({out & -bit: bit for bit in sorted(by_bit, reverse=True)}.values())
    if len(cards) == 1:
        return by_bit[cards[0]]
    usual = cards[0] if view.trick.is_last_turn else unbeatable(sum(cards), out) or cards[0]
    count, chance = PLAYOUTS // len(cards), Random(0).random
    strokes = {card: HABIT * count if card == usual else 0 for card in cards}
    for layout in imagine(odds, bits, count, chance):
        # Every card is tried with the same random numbers, so that they compare fairly.
        luck = [chance() for _ in range(out.bit_count())]
        for card in cards:
            strokes[card] += play_out(layout, card, iter(luck).__next__)
    return by_bit[max(cards, key=strokes.__getitem__)]


def imagine(
    odds: Odds, bits: dict[Card, int], count: int, chance: Callable[[], float]
) -> Iterator[Layout]:
    """Yields deals of the unseen cards that agree with what each seat is known to lack."""
    view, side = odds.view, odds.side
    seats = [(view.seat + turn) % view.seats for turn in range(view.seats)]
    places = [turn for turn in range(1, view.seats) for _ in range(view.hand_sizes[seats[turn]])]
    unseen = [
        (bits.get(card, 0), card in SEVENS, _turns_without(view, card))
        for card in (*bits, *SEVENS, OUTCOME_CARD)
        if card in odds.out
    ]
    unseen.sort(key=lambda each: -len(each[2]))  # The hardest to place go first.
    own = sum(bits.get(card, 0) for card in view.hand)
    own_sevens = sum(card in SEVENS for card in view.hand)
    tricks, later = (view.tricks[side], view.tricks[1 - side]), view.seats - len(view.trick.steps)
    for _ in range(count):
        free, rest, outcome_side = places.copy(), [0] * (view.seats - 1), 0
        hands, sevens = [own, *rest], [own_sevens, *rest]
        for bit, is_seven, barred in unseen:
            if not (fitting := [turn for turn in free if turn not in barred] if barred else free):
                continue
            turn = fitting[int(chance() * len(fitting))]
            free.remove(turn)
            if bit:
                hands[turn] |= bit
            elif is_seven:
                sevens[turn] += 1
            else:
                outcome_side = turn % 2
        yield Layout(hands, sevens, outcome_side, tricks, view.tricks_to_win, later - 1)


def _turns_without(view: RelativeView, card: Card) -> set[int]:
    lacking = (seat for seat, cards in enumerate(view.lacks) if card in cards)
    return {(seat - view.seat) % view.seats for seat in lacking if seat != view.seat}
