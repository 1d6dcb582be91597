"""A few puzzles against one false belief. They are the same for everyone, and on every day."""

from functools import cache
from random import Random

from pore.content.steps import Puzzle
from pore.training.diagnosis.misconceptions import BELIEFS
from pore.training.generator import generate
from pore.training.practice.choosing import telling_puzzle


@cache
def drill(belief: str) -> tuple[Puzzle, ...]:
    chance = Random(f"drill {belief}")
    puzzles = [telling_puzzle(belief, level, chance) for level in (1, 2, 2, 3)]
    # One puzzle need not trap the belief, so that the drill does not teach its opposite.
    puzzles.insert(2, generate([BELIEFS[belief].rule], 2, chance))
    return tuple(p.model_copy(update={"id": f"drill-{n}"}) for n, p in enumerate(puzzles, 1))
