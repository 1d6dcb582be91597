"""Every possible trick, against counts from a separate implementation of the rules."""

from collections import Counter
from itertools import combinations

import pytest

from pore import Play, Rules, Trick
from pore.engine.ranking import PACK

SINGLES = [Play((card,)) for card in PACK]


def count_winners(trick, plays, winners):
    for play in plays:
        longer = trick.add(play)
        if longer.is_complete:
            winners[longer.winner] += 1
        else:
            count_winners(longer, [other for other in plays if other is not play], winners)


@pytest.mark.parametrize(
    ("rules", "total", "by_position", "void"),
    [
        (Rules("two"), 1_260, [607, 415], 238),
        (Rules("three"), 42_840, [16_748, 11_142, 11_142], 3_808),
        (Rules("four"), 1_413_720, [460_440, 298_720, 298_720, 298_720], 57_120),
        (Rules("four", chain=True), 1_413_720, [460_440, 298_456, 298_708, 298_996], 57_120),
    ],
    ids=["two", "three", "four", "four with the chain"],
)
def test_every_trick_of_single_cards(rules, total, by_position, void):
    winners = Counter()
    count_winners(Trick(rules), SINGLES, winners)
    assert winners.total() == total
    assert winners == {None: void, **dict(enumerate(by_position))}


@pytest.mark.parametrize(("size", "holds", "falls"), [(2, 26_314, 3_980), (3, 185_111, 11_305)])
def test_every_set_against_every_answer(size, holds, falls):
    winners = Counter()
    for lead in combinations(PACK, size):
        if len({card.rank for card in lead}) == 1:
            trick = Trick(Rules("two")).add(Play(lead))
            rest = [card for card in PACK if card not in lead]
            winners.update(trick.add(Play(answer)).winner for answer in combinations(rest, size))
    assert winners == {0: holds, 1: falls}
