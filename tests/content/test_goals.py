from itertools import combinations
from random import Random

import pytest

from pore import Rules, Trick
from pore.content.goals import threats
from pore.content.steps import PlayStep
from pore.engine.plays import Play
from pore.engine.ranking import CLASSES, FELLER, PACK, SEVENS, SPADE_KING, TRUMPS, CardClass


def right_plays(goal, trick, hand, **keys):
    step = PlayStep(id="x", kind="play", goal=goal, trick=trick, hand=hand, **keys)
    return " ".join(step.solutions(()))


@pytest.mark.parametrize(
    ("goal", "trick", "hand", "right"),
    [
        ("throw-away", "JC", "6D QH 5S", "5S QH"),
        ("throw-away", "JC", "7C 6D 9S", "6D 7C"),
        ("throw-away", "9C+9S", "8S QD 6H", "6H+QD"),
        ("win-cheaply", "7D", "7H 7C KC", "7H KC"),
        ("win-cheaply", "6C+6S", "9H AD JD", "AD+JD"),
        ("keep-pair", "AH", "QS QH 5D", "5D"),
    ],
)
def test_a_play_is_too_dear_only_if_another_is_weaker_card_for_card(goal, trick, hand, right):
    assert right_plays(goal, trick, hand) == right


def test_the_spade_king_is_worth_keeping_in_the_chain():
    assert right_plays("throw-away", "JC", "KS QH 6D", table="four") == "KS QH"
    assert right_plays("throw-away", "JC", "KS QH 6D", table="four", chain=True) == "QH"


def test_a_sure_play_allows_for_the_cards_seen_the_chain_and_the_seat():
    assert right_plays("win-surely", "7H 5C", "7C KC QD", table="four") == "7C KC"
    assert right_plays("win-surely", "7H 5C", "7C KC QD", table="four", chain=True) == "7C"
    assert right_plays("win-surely", "7H KS", "7S KC QD", table="four", chain=True) == "KC"
    assert right_plays("win-surely", "6D", "6H 9C QD") == "6H 9C"
    assert right_plays("lead-safe-set", [], "7C 7S 7D") == "7C+7D+7S 7C+7S"


def test_a_play_has_a_threat_just_when_the_engine_finds_an_answer_that_beats_it():
    chance, outcomes = Random(1), set()
    lively = [*SEVENS, *TRUMPS, FELLER, SPADE_KING, *CLASSES[CardClass.TRICK_CARD][:3]]
    for _ in range(150):
        cards, trick = chance.sample(lively, 9), Trick(Rules(chain=chance.random() < 0.5))
        for seat in range(chance.randrange(3)):
            trick = trick.add(chance.choice(trick.legal_plays(cards[seat::3])))
        hand = cards[2::3]
        play = chance.choice(trick.legal_plays(hand))
        if len(play.cards) < 3 and trick.add(play).last_play_wins:
            after = trick.add(play)
            unseen = set(PACK) - {*hand, *(card for each in after.plays for card in each.cards)}
            can_fall = any(
                after.add(Play(c)).last_play_wins for c in combinations(unseen, len(play.cards))
            )
            threat = threats(trick, play, hand)
            assert bool(threat) == can_fall, after
            assert not threat or after.add(Play(threat)).last_play_wins
            outcomes.add(can_fall)
    assert outcomes == {True, False}
