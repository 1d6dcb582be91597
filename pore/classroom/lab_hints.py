"""The trick lab marks the cards that would win if they were played next."""

from collections.abc import Sequence
from functools import reduce
from itertools import permutations

from pore.engine.cards import Card
from pore.engine.duels import beaters
from pore.engine.errors import IllegalMoveError
from pore.engine.plays import Play
from pore.engine.ranking import PACK
from pore.engine.rules import table_for
from pore.engine.trick import Trick, play_out

from .lab import MOST_HANDS, LabTrick


def winning_cards(lab_trick: LabTrick) -> frozenset[Card] | None:
    """Gives the free cards that win at the target, or None if the question has no answer.

    If the play would still lack cards, these are the cards that can be part of a winning play.
    """
    spot, trick = lab_trick.target, lab_trick.judged[0]
    if len(trick.steps) < spot.play:
        return None
    silent = [Play(play.cards) for play in trick.plays]
    before = play_out(lab_trick.house.rules_at(table_for(MOST_HANDS)), silent[: spot.play])
    kept = [card for at, card in lab_trick.cards.items() if at.play == spot.play and at != spot]
    free = [card for card in PACK if card not in lab_trick.cards.values()]
    later = silent[spot.play + 1 :]
    if not before.steps and not later:
        return None
    if len(kept) + 1 < lab_trick.size:
        return _part_of_an_answer(before, kept, free)
    return frozenset(card for card in free if _wins(before, [Play((*kept, card)), *later]))


def _wins(before: Trick, plays: Sequence[Play]) -> bool:
    try:
        return reduce(Trick.add, plays, before).winner == len(before.steps)
    except IllegalMoveError:
        return False


def _part_of_an_answer(before: Trick, kept: list[Card], free: list[Card]) -> frozenset[Card]:
    """Finds the free cards that can be part of a winning set.

    It pairs the cards off, since judging every possible set would take thousands of verdicts.
    """
    seven_led, chain = before.seven_led, before.rules.chain
    stronger = [beaters(card, seven_led, chain) for card in before.plays[before.head].cards]

    def can_be_completed(cards: list[Card]) -> bool:
        spare = set(free) - set(cards)
        for order in permutations(stronger):
            if all(card in able for card, able in zip(cards, order, strict=False)):
                # At most two targets are left, so each needs a beater, and not the same one.
                rest = [able & spare for able in order[len(cards) :]]
                if all(rest) and len(set().union(*rest)) >= len(rest):
                    return True
        return False

    return frozenset(card for card in free if can_be_completed([*kept, card]))
