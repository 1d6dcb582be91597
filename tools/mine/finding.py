"""Playing games, and telling whether a turn in one makes a puzzle."""

from collections.abc import Callable, Iterator
from itertools import count
from random import Random

from pore.bots.ideas import Idea, idea_behind
from pore.bots.master import estimate
from pore.bots.steady import steady_play
from pore.content.from_game import Keys, best_keys, turn_keys
from pore.content.steps import BestStep, ForceStep
from pore.content.steps.best import surest_plays
from pore.content.steps.force import MOST_WITHIN
from pore.engine.events import Reshuffled
from pore.engine.game import Game, new_game
from pore.engine.notation import write_trick
from pore.engine.plays import Play
from pore.engine.rules import Rules
from pore.engine.solver import Solver
from pore.engine.view import View

from .simulation import Gap, gaps

LAYOUTS, _TRIAL_LAYOUTS = 2000, 150
EQUAL, CLEAR, ERRORS = 0.04, 0.15, 5  # counters, counters, and standard errors
MOST_SEARCHED = 1500  # positions, so that a tap stays quick
_MOST_SHOWN = 12  # cards of the stock

IsWanted = Callable[[Idea], bool]


def deals(table: str, first_seed: int) -> Iterator[tuple[int, list[Game]]]:
    """The turns of first deals, up to a reshuffle. One move in three is `master`'s."""
    for seed in count(first_seed):
        game, turns, chance = new_game(Rules(table), seed), [], Random(seed)
        while game.deal_number == 1 and not any(isinstance(e, Reshuffled) for e in game.history):
            turns.append(game)
            view, is_masters = game.view(game.to_move or 0), chance.random() < 1 / 3
            game = game.play(estimate(view)[0].play if is_masters else steady_play(view))
        yield seed, turns


def force_at(game: Game, is_wanted: IsWanted) -> Keys | None:
    view, solver = game.view(game.to_move or 0), Solver(game)
    obvious = steady_play(view)
    if view.tricks[view.side_of(view.seat)] < 2 or solver.wins(game, 1):
        return None
    for within in range(2, MOST_WITHIN[game.seats] + 1):
        if (drawn := solver.most_drawn(game, within)) > min(_MOST_SHOWN, len(game.stock)):
            return None
        if plays := solver.winning_plays(game, within):
            break
    if len({play.cards for play in plays}) != 1 or obvious in plays:
        return None
    idea = idea_behind(view, plays[0], obvious, is_open_handed=True)
    if not idea or not is_wanted(idea):
        return None
    keys: Keys = {
        "kind": "force",
        "hands": [write_trick(game.hands[s]) for s in game.rules.clockwise_from(view.seat)],
        **turn_keys(game),
        "stock": write_trick(game.stock[:drawn]),
        "within": within,
        "answer": write_trick(plays),
        "idea": str(idea),
    }
    step = ForceStep.model_validate({"id": "found", **keys})
    step.solutions(())
    start, deeper = step.start, Solver(step.start)
    if step.solver.visited > MOST_SEARCHED or deeper.most_drawn(start, within + 1) > len(
        start.stock
    ):
        return None
    # The obvious play must fail, and not merely win a trick later.
    is_known = solver.most_drawn(game, within + 1) <= len(game.stock)
    return None if is_known and solver.wins_after(game, obvious, within + 1) else keys


def exact_at(game: Game, is_wanted: IsWanted) -> Keys | None:
    view = game.view(game.to_move or 0)
    if not (plays := surest_plays(view)) or not (idea := _idea(view, plays, is_wanted)):
        return None
    # A play that is not sure might still earn more, through a bark or the forest.
    if _clearly_best(_measured(game, LAYOUTS // 4, "trial")) != plays:
        return None
    return best_keys(game) | {"best": write_trick(plays), "idea": str(idea)}


def simulated_at(game: Game, is_wanted: IsWanted) -> Keys | None:
    """`master` proposes, a small simulation sifts, and a fresh large one decides."""
    view = game.view(game.to_move or 0)
    first, *others = estimate(view)
    if not others or first.value - others[0].value < CLEAR or surest_plays(view):
        return None
    if not (idea := _idea(view, (first.play,), is_wanted)):
        return None
    trial = _measured(game, _TRIAL_LAYOUTS, "trial")
    if any(gap.mean < 1.3 * CLEAR for play, gap in trial.items() if play != first.play):
        return None
    measured = _measured(game, LAYOUTS, "measure")
    if _clearly_best(measured) != (first.play,):
        return None
    return best_keys(game) | {
        "basis": "simulated",
        "best": str(first.play),
        "layouts": LAYOUTS,
        "behind": [round(100 * gap.mean) for gap in measured.values()],
        "idea": str(idea),
    }


def _idea(view: View, plays: tuple[Play, ...], is_wanted: IsWanted) -> Idea | None:
    obvious = steady_play(view)
    idea = None if obvious in plays else idea_behind(view, plays[0], obvious)
    return idea if idea and is_wanted(idea) else None


def _measured(game: Game, layouts: int, stream: str) -> dict[Play, Gap]:
    step = BestStep.model_validate(
        best_keys(game) | {"id": "found", "basis": "coach", "best": str(game.legal_moves()[0])}
    )
    return gaps(step.view, layouts, Random(f"{stream} {step.hand}"))


def _clearly_best(measured: dict[Play, Gap]) -> tuple[Play, ...]:
    """Empty if some play is neither as good as the best nor clearly worse."""
    best = tuple(play for play, gap in measured.items() if gap.mean <= EQUAL)
    worse = [gap for play, gap in measured.items() if play not in best]
    return best if all(gap.mean >= max(CLEAR, ERRORS * gap.error) for gap in worse) else ()
