"""The puzzles of a worksheet. A seed gives the same ones for the same content and house rules."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from pore.content.fields import HouseRules
from pore.content.links import puzzle_from, puzzle_params
from pore.content.puzzles import PuzzleSet
from pore.content.steps import Puzzle
from pore.engine.errors import PoreError
from pore.engine.rulebook import HOUSE_RULES
from pore.training.generator import DIFFICULTIES, can_generate, generate


def pick_puzzles(
    themes: Sequence[PuzzleSet], seed: int, count: int, house: HouseRules
) -> list[Puzzle]:
    """Composed puzzles in their files' order, and then fresh ones that grow harder.

    A theme that names no rules gives only its own puzzles, which may be fewer than `count`.
    """
    seen: list[dict[str, str]] = []

    def is_wanted(puzzle: Puzzle) -> bool:
        """A theme may be about other house rules, but a mixed sheet keeps to the chosen ones."""
        is_new = not seen or puzzle_params(puzzle) not in seen
        return is_new and (len(themes) == 1 or _fits(puzzle, house))

    chance = Random(f"pore worksheet {seed}")
    rules = [
        rule
        for rule in dict.fromkeys(rule for theme in themes for rule in theme.rules)
        if can_generate(rule)
    ]
    composed = [puzzle for theme in themes for puzzle in theme.puzzles if is_wanted(puzzle)]
    # Only `random()` is promised to stay the same in later versions of Python.
    lots = sorted(range(len(composed)), key=lambda _: chance.random())
    drawn = sorted(lots[: count // 2 if rules else count])
    picked = [under(composed[index], house) for index in drawn]
    seen += map(puzzle_params, picked)
    missing = count - len(picked) if rules else 0
    for place in range(missing):
        difficulty = DIFFICULTIES[place * len(DIFFICULTIES) // missing]
        with suppress(PoreError):  # The house rules can leave a rule with nothing to ask.
            picked.append(generate(rules, difficulty, chance, house, wanted=is_wanted))
            seen.append(puzzle_params(picked[-1]))
    spare = lots[len(drawn) :][: count - len(picked)]
    return picked + [under(composed[index], house) for index in spare]


def under(puzzle: Puzzle, house: HouseRules) -> Puzzle:
    """The puzzle under each house rule that it does not state itself and can be played with."""
    for name in HOUSE_RULES.values() if isinstance(puzzle, HouseRules) else ():
        wanted = getattr(house, name)
        if name in puzzle.model_fields_set or wanted == getattr(puzzle, name):
            continue
        with suppress(PoreError):
            changed = puzzle_from({**puzzle_params(puzzle), name: str(int(wanted))}, puzzle.id)
            # The author's words were written for the old answer.
            kept = ("text", "note", "show") if changed.solutions(()) == puzzle.solutions(()) else ()
            stated = {
                key: getattr(puzzle, key)
                for key in puzzle.model_fields_set & {*HOUSE_RULES.values()}
            }
            puzzle = changed.model_copy(update={key: getattr(puzzle, key) for key in kept} | stated)
    return puzzle


def _fits(puzzle: Puzzle, house: HouseRules) -> bool:
    stated = puzzle.model_fields_set & HouseRules.model_fields.keys()
    if not getattr(puzzle, "chain", False):  # It lacks the chain wherever there are few hands.
        stated -= {"chain"}
    return all(getattr(puzzle, name) == getattr(house, name) for name in stated)
