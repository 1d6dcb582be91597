"""The puzzles of a worksheet. A seed gives the same ones for the same content and house rules.

A longer sheet begins with the shorter one, so a key fits whatever length was handed out.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import cycle, islice
from random import Random
from typing import TypeVar

from pore.content.fields import HouseRules
from pore.content.links import puzzle_from, puzzle_params
from pore.content.puzzles import PuzzleSet
from pore.content.steps import Puzzle
from pore.content.steps.strategy import StrategyStep
from pore.engine.errors import PoreError
from pore.engine.rulebook import HOUSE_RULES, Rule
from pore.training.generator import DIFFICULTIES, can_generate, generate, goal_of

FIRST_SEED = 1
_RUN = 3  # composed puzzles, and then as many fresh ones, fill a page

T = TypeVar("T")


def pick_puzzles(
    themes: Sequence[PuzzleSet], seed: int, count: int, house: HouseRules
) -> list[Puzzle]:
    """Picks up to `count` puzzles. A theme that names no rules gives only its own puzzles."""
    return list(islice(_Picker(themes, seed, house).puzzles(), count))


def pick_own_puzzles(theme: PuzzleSet, seed: int, count: int, house: HouseRules) -> list[Puzzle]:
    """A teacher's puzzles come first. Generated ones only fill the places that are left."""
    return list(islice(_Picker([theme], seed, house).composed_first(), count))


class _Picker:
    def __init__(self, themes: Sequence[PuzzleSet], seed: int, house: HouseRules) -> None:
        self._themes, self._seed, self._house = themes, seed, house
        self._chance = Random(f"pore worksheet {seed}")
        self._seen: list[dict[str, str]] = []
        self._composed = [puzzle for theme in themes for puzzle in theme.puzzles]

    def composed_first(self) -> Iterator[Puzzle]:
        # A teacher's first sheet is their file as it stands.
        is_first = self._seed == FIRST_SEED
        for puzzle in self._composed if is_first else self._shuffled(self._composed):
            yield (asked := under(puzzle, self._house))
            self._seen += [puzzle_params(puzzle), puzzle_params(asked)]
        if self._rules():
            yield from self._in_runs()

    def puzzles(self) -> Iterator[Puzzle]:
        return self._in_runs() if self._rules() else self.composed_first()

    def _rules(self) -> list[Rule]:
        named = dict.fromkeys(rule for theme in self._themes for rule in theme.rules)
        return [rule for rule in named if can_generate(rule)]

    def _in_runs(self) -> Iterator[Puzzle]:
        rules, composed = self._shuffled(self._rules()), self._composed
        order = self._shuffled(list(range(len(composed))))
        unused, turns = (n for n in order if self._is_wanted(composed[n])), cycle(rules)
        while True:
            # Files put their easier puzzles first.
            run = [under(composed[n], self._house) for n in sorted(islice(unused, _RUN))]
            self._seen += map(puzzle_params, run)
            missing = 2 * _RUN - len(run)
            for place in range(missing):
                difficulty = DIFFICULTIES[place * len(DIFFICULTIES) // missing]
                run += self._fresh(([next(turns)], rules), difficulty)
            if not run:
                return
            yield from run

    def _fresh(self, tries: Sequence[list[Rule]], difficulty: int) -> list[Puzzle]:
        goal = goal_of(self._themes[0]) if len(self._themes) == 1 else None
        for rules in tries:
            with suppress(PoreError):  # The house rules can leave a rule with nothing to ask.
                made = generate(
                    rules, difficulty, self._chance, self._house, goal=goal, wanted=self._is_wanted
                )
                self._seen.append(puzzle_params(made))
                return [made]
        return []

    def _is_wanted(self, puzzle: Puzzle) -> bool:
        """A theme may be about other house rules, but a mixed sheet keeps to the chosen ones."""
        fits = len(self._themes) == 1 or _fits(puzzle, self._house)
        return fits and puzzle_params(puzzle) not in self._seen

    def _shuffled(self, items: list[T]) -> list[T]:
        """Shuffles with `random()`, the only method that later Pythons promise to keep the same."""
        return sorted(items, key=lambda _: self._chance.random())


def under(puzzle: Puzzle, house: HouseRules) -> Puzzle:
    """Applies each house rule that the puzzle does not state itself and can be played with."""
    if isinstance(puzzle, StrategyStep):  # It was proven or measured under its own.
        return puzzle
    for name in HOUSE_RULES.values() if isinstance(puzzle, HouseRules) else ():
        wanted = getattr(house, name)
        if name in puzzle.model_fields_set or wanted == getattr(puzzle, name):
            continue
        with suppress(PoreError):
            changed = puzzle_from({**puzzle_params(puzzle), name: str(int(wanted))}, puzzle.id)
            # The author's words were written for the old answer.
            kept = ("text", "note", "show") if changed.solutions(()) == puzzle.solutions(()) else ()
            stated = puzzle.model_fields_set & HouseRules.model_fields.keys()
            puzzle = changed.model_copy(update={k: getattr(puzzle, k) for k in (*kept, *stated)})
    return puzzle


def _fits(puzzle: Puzzle, house: HouseRules) -> bool:
    stated = puzzle.model_fields_set & HouseRules.model_fields.keys()
    if not getattr(puzzle, "chain", False):  # It lacks the chain wherever there are few hands.
        stated -= {"chain"}
    return all(getattr(puzzle, name) == getattr(house, name) for name in stated)
