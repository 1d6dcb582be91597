import pytest

from pore import IllegalMoveError, Rule, Rules, judge, parse_trick
from pore.content.examples import EXAMPLES, JudgedTrick, RefusedPlay
from pore.engine.trick import play_out


def examples_of(kind):
    return [(rule, example) for rule, example in EXAMPLES.items() if isinstance(example, kind)]


@pytest.mark.parametrize(("rule", "example"), examples_of(JudgedTrick))
def test_the_judge_cites_the_rule_that_a_trick_is_an_example_of(rule, example):
    if rule is Rule.LAST_SEAT_BARKS:
        with pytest.raises(IllegalMoveError, match="last player"):
            judge(example.trick, last_seat_barks=False)
    else:
        assert rule in judge(example.trick, chain=example.chain).cited_rules


@pytest.mark.parametrize(("rule", "example"), examples_of(RefusedPlay))
def test_the_engine_refuses_what_the_rules_page_shows_as_refused(rule, example):
    *allowed, last = parse_trick(example.trick)
    trick = play_out(Rules(), allowed)
    with pytest.raises(IllegalMoveError) as refusal:
        trick.add(last)
    assert refusal.value.rule is rule
