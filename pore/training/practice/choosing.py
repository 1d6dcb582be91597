"""Finding a puzzle that fits a learner's level, or that a false belief would get wrong."""

from random import Random

from pore.content.steps import Puzzle
from pore.content.steps.strategy import StrategyStep
from pore.engine.notation import write_trick
from pore.engine.rulebook import Rule

from ..diagnosis.beliefs import RANKING_BELIEFS
from ..diagnosis.findings import Judged
from ..diagnosis.misconceptions import BELIEFS, mistake_from
from ..generator import can_generate, generate
from ..learner import Learner
from ..progress.puzzle_log import puzzle_log
from ..progress.rating import RULE_LEVEL, puzzle_rating, rating_of
from ..progress.review import memory_of

_HARDEST = 1450  # The hardest puzzles about the rules have this rating.
DECISIONS_FROM, _MOST_DECISIONS = 1200, 0.8  # From this rating they grow to this share.
_DECISION_CANDIDATES = 4
_COMPOSED_CANDIDATES = 12
_COMPOSED_BONUS = 80  # A composed puzzle has a point to it, which is worth so much rating.
_SUSPICIOUS = 0.15
_PROBES, _PROBES_ON_SUSPICION = 0.15, 0.6  # These are shares of the puzzles.
_ANSWERS_BEFORE_PROBING = 2


def difficulty_for(rating: int, rule: Rule) -> int:
    margin = rating - RULE_LEVEL[rule]
    return 1 + (margin > 120) + (margin > 320)


def fitted_puzzle(learner: Learner, chance: Random) -> Puzzle:
    """Picks a puzzle mostly a little below the learner's rating, so that two in three are
    solved.
    """
    store, rating = learner.store, rating_of(learner.store).value
    share = _MOST_DECISIONS * min(1, (rating - DECISIONS_FROM) / (_HARDEST - DECISIONS_FROM))
    if chance.random() < share and (decision := _decision(learner, rating, chance)):
        return decision
    if probe := _probe(learner, difficulty_for(rating, Rule.RANK_ORDER), chance):
        return probe
    target = min(rating, _HARDEST) - chance.uniform(-80, 300)

    def distance(rule: Rule) -> float:
        is_shaky = (memory := memory_of(store, rule)) is not None and not memory.was_right
        bonus = 200 if is_shaky else 0
        return abs(RULE_LEVEL[rule] + 90 - target) - bonus + chance.uniform(0, 250)

    rule = min(filter(can_generate, Rule), key=distance)
    fresh = generate([rule], difficulty_for(rating, rule), chance)
    tried = set(puzzle_log(store).tried)
    untried = [
        puzzle
        for puzzle in learner.library.puzzles.values()
        if puzzle.id not in tried and not isinstance(puzzle, StrategyStep)
    ]
    sample = chance.sample(untried, min(len(untried), _COMPOSED_CANDIDATES))
    # A puzzle about one of Pore's relatives tests none of its rules.
    candidates = [fresh, *(puzzle for puzzle in sample if puzzle.rules_tested())]
    if not rating_of(store).count:
        candidates = [each for each in candidates if each.kind == "winner"] or candidates
    return min(
        candidates,
        key=lambda p: abs(puzzle_rating(p) - target) + (_COMPOSED_BONUS if p is fresh else 0),
    )


def _decision(learner: Learner, rating: int, chance: Random) -> Puzzle | None:
    """Gives a strategy puzzle near the rating. None comes again until all have been tried."""
    tried, puzzles = set(puzzle_log(learner.store).tried), learner.library.puzzles.values()
    decisions: list[Puzzle] = [each for each in puzzles if isinstance(each, StrategyStep)]
    if untried := [each for each in decisions if each.id not in tried]:
        sample = chance.sample(untried, min(len(untried), _DECISION_CANDIDATES))
        return min(sample, key=lambda puzzle: abs(puzzle_rating(puzzle) - rating))
    return chance.choice(decisions) if decisions else None


def telling_puzzle(belief: str, difficulty: int, chance: Random) -> Puzzle:
    """Gives a puzzle that someone with the belief gets wrong."""
    if belief not in RANKING_BELIEFS:
        rules = [BELIEFS[belief].rule]
        return generate(rules, difficulty, chance, wanted=lambda p: bool(mistake_from(belief, p)))
    from ..diagnosis.model import telling_tricks  # The first page opens sooner without NumPy.

    return Judged(trick=write_trick(chance.choice(telling_tricks(belief, difficulty + 1)))).puzzle


def _probe(learner: Learner, difficulty: int, chance: Random) -> Puzzle | None:
    """Gives the most revealing trick now and then, and more often after a suspicious miss."""
    findings, luck = learner.findings, chance.random()
    if len(findings.answers) < _ANSWERS_BEFORE_PROBING or luck > _PROBES_ON_SUSPICION:
        return None
    estimate, named = findings.estimate(), findings.open
    is_suspect = any(held > _SUSPICIOUS and b not in named for b, held in estimate.beliefs.items())
    if not is_suspect and luck > _PROBES:
        return None
    asked = [each.answer[0] for each in findings.answers]
    return Judged(trick=write_trick(estimate.most_revealing(chance, asked, difficulty + 1))).puzzle
