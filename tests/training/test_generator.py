from collections import Counter
from random import Random

import pytest

from pore import PoreError, Rule
from pore.content.fields import HouseRules
from pore.content.links import puzzle_from, puzzle_params
from pore.training.generator import DIFFICULTIES, can_generate, generate

RULES = [rule for rule in Rule if can_generate(rule)]


@pytest.mark.parametrize("rule", RULES)
def test_a_generated_puzzle_tests_its_rule_and_survives_a_link(rule):
    chance = Random(1)
    puzzles = [generate([rule], level, chance) for level in DIFFICULTIES for _ in range(15)]
    for puzzle in puzzles:
        assert rule in puzzle.rules_tested()
        assert set(puzzle.solutions(())) < set(puzzle.choices(()))
        assert puzzle_from(puzzle_params(puzzle), puzzle.id) == puzzle
    assert len({str(puzzle_params(puzzle)) for puzzle in puzzles}) >= 4


def test_every_rule_that_a_verdict_can_hang_on_has_a_recipe():
    procedure = """pack clockwise dealing who-leads keep-and-draw reshuffle draw-order five-tricks
        put-away sudden-end short-games tables seating"""
    assert set(Rule) - set(RULES) == set(map(Rule, procedure.split()))


def test_harder_tricks_have_more_hands():
    def hands(level):
        made = (generate([Rule.RANK_ORDER], level, Random(seed)) for seed in range(30))
        return {len(puzzle.trick) for puzzle in made if puzzle.kind == "winner"}

    assert [hands(level) for level in DIFFICULTIES] == [{2}, {3}, {4}]


def test_no_blind_guess_solves_half_of_the_mixed_tricks():
    chance = Random(2)
    puzzles = [generate(RULES, 1 + count % 3, chance) for count in range(600)]
    answers = Counter(puzzle.solutions(())[0] for puzzle in puzzles if puzzle.kind == "winner")
    assert max(answers.values()) < answers.total() / 2


def test_the_chosen_house_rules_hold():
    house = HouseRules(chain=True, worthless_sets_score=False, last_seat_barks=False)
    for rule in RULES:
        puzzle = generate([rule], 3, Random(3), house)
        assert (puzzle.worthless_sets_score, puzzle.last_seat_barks) == (False, False)
        if puzzle.kind == "winner":
            assert puzzle.chain == (len(puzzle.trick) == 4)


def test_rules_without_a_recipe_are_named():
    with pytest.raises(PoreError, match="seating"):
        generate([Rule.SEATING], 1, Random(0))
