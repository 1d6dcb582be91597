from itertools import combinations

import pytest

from pore import IllegalMoveError, Rule, Rules, RulesError, judge, parse_trick
from pore.engine.notation import parse_cards, write_trick
from pore.engine.trick import play_out


def winner_of(trick, **house_rules):
    verdict = judge(trick, **house_rules)
    return None if verdict.winner is None else str(verdict.plays[verdict.winner])


def test_the_18_rank_in_this_order_whoever_leads():
    order = "JC KH 8S 9C 9S 9H 9D AC AS AH AD JS JH JD 6C 6S 6H 6D"
    for high, low in combinations(order.split(), 2):
        assert winner_of(f"{high} {low}") == winner_of(f"{low} {high}") == high


def test_worthless_cards_alone_make_a_void_trick():
    verdict = judge("QC KS 8H KD")
    assert (verdict.winner, verdict.tricks) == (None, 0)
    assert Rule.VOID_TRICK in verdict.cited_rules


def test_a_seven_after_a_worthless_lead_gives_the_feller_nothing_to_fell():
    assert winner_of("5H 7C KC") is None


def test_no_trump_beats_a_led_seven():
    assert winner_of("7D JC KH 8S") == "7D"


def test_a_higher_seven_beats_a_led_seven():
    assert winner_of("7H 7D 7S JC") == "7S"


def test_no_seven_beats_the_feller():
    assert winner_of("7D KC 7C JC") == "KC"


@pytest.mark.parametrize(
    ("trick", "winner"),
    [
        ("7H KC KS JC", "JC"),
        ("7H KC KS 9C", "KS"),
        ("7H KC 5D KS", "KS"),
        ("7H KS KC JC", "KC"),
        ("7H KC JC KS", "KS"),
        ("7H KS JC 5D", "7H"),
        ("7H KC KS 7C", "KS"),
        ("5H KC KS QD", None),
        ("7D+7H KC+7S KS+7C 5D+5H", "KS+7C"),
        ("7D+7H KC+7S KS+JC 5D+5H", "KC+7S"),
    ],
)
def test_the_king_chain_goes_link_by_link(trick, winner):
    assert winner_of(trick, chain=True) == winner


def test_the_king_chain_is_off_by_default():
    assert winner_of("7H KC KS JC") == "KC"


def test_the_king_chain_needs_four_hands():
    with pytest.raises(RulesError, match="four hands"):
        judge("7H KC KS", chain=True)


def test_each_card_of_an_unbeaten_set_is_a_trick():
    verdict = judge("KH+KS+KC 9C+9S+9H")
    assert (verdict.winner, verdict.tricks) == (0, 3)


def test_an_answer_may_pair_its_cards_in_any_order():
    assert winner_of("AC+AD AS+9D") == winner_of("AD+AC AS+9D") == "AS+9D"


def test_two_hands_never_add_their_cards_together():
    assert winner_of("6H+6D JC+5D 5H+QC KH+QD") == "6H+6D"


def test_each_seven_of_a_set_needs_its_own_answer():
    assert winner_of("7H+7D KC+JC") == "7H+7D"
    assert winner_of("7H+7D KC+7S") == "KC+7S"


def test_a_worthless_set_scores_unless_the_house_says_no():
    assert judge("QH+QS 9C+5D").tricks == 2
    assert winner_of("QH+QS 9C+5D", worthless_sets_score=False) is None
    assert winner_of("QH+QS 9C+6D", worthless_sets_score=False) == "9C+6D"
    assert winner_of("KH+KS 5C+5D", worthless_sets_score=False) == "KH+KS"
    assert winner_of("7H+7S 5C+5D", worthless_sets_score=False) == "7H+7S"


@pytest.mark.parametrize(
    ("trick", "winner", "counters"),
    [
        ("8S! 9C", 0, 1),
        ("8S! KH", 1, 1),
        ("8S! KH!", 1, 2),
        ("8S! KH! JC", 2, 2),
        ("9C+9S KH+8S!", 1, 1),
        ("9C+9S JC+KH!", 1, 1),
    ],
)
def test_the_winner_takes_one_counter_for_each_bark(trick, winner, counters):
    verdict = judge(trick)
    assert (verdict.winner, verdict.counters) == (winner, counters)


def test_the_last_seat_may_be_limited_to_answering_a_bark():
    assert judge("8S! KH!", last_seat_barks=False).counters == 2
    with pytest.raises(IllegalMoveError, match="KH! may not bark") as refusal:
        judge("8S KH!", last_seat_barks=False)
    assert refusal.value.rule is Rule.LAST_SEAT_BARKS


@pytest.mark.parametrize(
    ("trick", "message", "rule"),
    [
        ("10H 9C", "10H is not in Pore's pack", Rule.PACK),
        ("9C 9C", "9C is played twice", None),
        ("9C+9C 5D+5H", "9C is played twice", None),
        ("9C+AC 5D+5H", "one rank", Rule.SET_PRINTED_RANK),
        ("9C+9S 5D", "5D cannot answer", Rule.SET_FOLLOW),
        ("9C 5D+5H", "as many cards", Rule.SET_FOLLOW),
        ("9C+9S+9H+9D 5C+5S+5H+5D", "4 cards", Rule.SET_LEAD),
        ("JC! 5D", "Pystykorva", Rule.SILENT_PYSTYKORVA),
        ("9C! 5D", "9C! may not bark", Rule.BARK_WITH_CARD),
        ("8S! JC KH!", "does not beat JC", Rule.BARK_MUST_HEAD),
        ("7D KH!", "does not beat 7D", Rule.BARK_MUST_HEAD),
    ],
)
def test_an_illegal_play_is_refused_with_its_cause(trick, message, rule):
    with pytest.raises(IllegalMoveError, match=message) as refusal:
        judge(trick)
    assert refusal.value.rule is rule


@pytest.mark.parametrize("trick", ["", "9C", "9C 9S 9H 9D AC"])
def test_a_trick_has_two_to_four_plays(trick):
    with pytest.raises(RulesError, match="two to four"):
        judge(trick)


def test_each_play_cites_the_rule_that_decided_it():
    steps = judge("7H JC KC 7C").steps
    assert [(step.takes_over, step.rule) for step in steps] == [
        (True, "seven-led"),
        (False, "seven-led"),
        (True, "seven-feller"),
        (False, "feller-holds"),
    ]


@pytest.mark.parametrize(
    ("table", "hand", "plays"),
    [
        ("", "KH KS 5D", "5D KH KH! KH+KS KH+KS! KS"),
        ("JC", "KH 8S 5D", "5D 8S KH"),
        ("9C+9D", "KH 8S 5D", "5D+8S 5D+KH 8S+KH 8S+KH!"),
    ],
)
def test_the_legal_plays(table, hand, plays):
    trick = play_out(Rules(), parse_trick(table))
    assert write_trick(trick.legal_plays(parse_cards(hand))) == plays
