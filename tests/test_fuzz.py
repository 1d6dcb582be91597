from random import Random

import pytest

from tests.fuzzing import fuzz, targets

TARGETS = targets()


@pytest.mark.parametrize("name", TARGETS)
def test_any_input_gives_a_result_or_one_of_our_own_errors(name):
    chance = Random(0)
    outcomes = [fuzz(*TARGETS[name], chance) for _ in range(200)]
    assert any(outcomes), "the mutations should leave some inputs readable"
