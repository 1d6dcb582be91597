"""Fresh puzzles. A recipe drafts one, and it is kept if the engine finds that it tests the rule."""

from collections.abc import Callable, Sequence
from random import Random

from pydantic import ValidationError

from pore.content.fields import HouseRules
from pore.content.goals import Goal
from pore.content.puzzles import PuzzleSet, puzzle_adapter
from pore.content.steps import PlayStep, ProcedureStep, Puzzle
from pore.content.steps.procedure import MOST_VARIANTS
from pore.engine.errors import PoreError
from pore.engine.rulebook import Rule

from .dealer import Dealer, Draft
from .recipes import RECIPES, as_turn

DIFFICULTIES = (1, 2, 3)
GENERATED = "generated"  # the id that a puzzle has until its user gives it one
_DRAFTS = 400
_SHARE_OF_TURNS = 0.2


def can_generate(rule: Rule) -> bool:
    """Tells whether a position can ask about the rule, which it cannot for procedure."""
    return rule in RECIPES


def question_on(rule: Rule, difficulty: int, chance: Random) -> Puzzle:
    """Makes a fresh question on any rule, even a rule of procedure."""
    if can_generate(rule):
        return generate([rule], difficulty, chance)
    draft = {"kind": "procedure", "ask": rule.value, "variant": chance.randrange(MOST_VARIANTS)}
    return ProcedureStep.model_validate({"id": GENERATED, **draft})


def goal_of(theme: PuzzleSet) -> Goal | None:
    """Gives the goal for further puzzles of a theme in which it is always the learner's turn."""
    goals = [puzzle.goal for puzzle in theme.puzzles if isinstance(puzzle, PlayStep)]
    if len(goals) < len(theme.puzzles):
        return None
    return Goal.WIN_SURELY if Goal.WIN_SURELY in goals else Goal.WIN


def generate(
    rules: Sequence[Rule],
    difficulty: int,
    chance: Random,
    house: HouseRules | None = None,
    *,
    goal: Goal | None = None,
    wanted: Callable[[Puzzle], bool] = lambda _: True,
) -> Puzzle:
    """Makes a puzzle that tests one of `rules`. Without `house`, the recipe picks the house rules.

    With `goal`, it is the learner's turn, unless the rules lend themselves to no such puzzle.
    """
    possible = [rule for rule in rules if can_generate(rule)]
    is_turn = chance.random() < _SHARE_OF_TURNS
    # A rule keeps its turn for several drafts, or the easiest to draft would crowd out the rest.
    for count in range(_DRAFTS if possible else 0):
        if count % (4 if goal else 20) == 0:
            rule = possible[int(chance.random() * len(possible))]
        dealer = Dealer(chance, difficulty)
        draft = dealer.pick(RECIPES[rule])(dealer)
        if goal and count < _DRAFTS // 2:
            # Few hands hold a sure play, and the learner should not wait for one.
            draft = as_turn(dealer, draft, goal if count < _DRAFTS // 8 else Goal.WIN)
            if draft.get("kind") != "play":
                continue
        elif is_turn and count < 10:
            draft = as_turn(dealer, draft, Goal.WIN)
        puzzle = _checked(draft, house)
        if puzzle and rule in puzzle.rules_tested() and wanted(puzzle):
            return puzzle
    raise PoreError("no-puzzle", rules=", ".join(rules) or "–")


def _checked(draft: Draft, house: HouseRules | None) -> Puzzle | None:
    if house:
        has_four_hands = draft.get("table") == "four" or (
            "table" not in draft and len(str(draft.get("trick", "")).split()) == 4
        )
        # A trick about the chain has no point without it, and the chain needs four hands.
        chain = bool(draft.get("chain") or (house.chain and has_four_hands))
        draft = draft | house.model_dump(include=set(HouseRules.model_fields)) | {"chain": chain}
    try:
        return puzzle_adapter().validate_python({"id": GENERATED, **draft})
    except ValidationError:
        return None
