"""A seat's plays, ranked by `master`'s estimates, each with the facts behind it."""

from dataclasses import dataclass
from enum import StrEnum

from pore.engine.errors import IllegalMoveError
from pore.engine.plays import Play
from pore.engine.view import View

from .facts import Fact
from .master import estimate
from .reasons import facts_about


class Grade(StrEnum):
    BEST = "best"
    CLOSE = "close"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


# The least loss that earns each grade. `python -m benchmarks.coach` measures the estimates' noise.
THRESHOLDS = {Grade.BLUNDER: 0.7, Grade.MISTAKE: 0.3, Grade.CLOSE: 0.03, Grade.BEST: 0.0}


@dataclass(frozen=True, slots=True)
class Option:
    play: Play
    loss: float  # expected counters behind the best play
    grade: Grade
    holds: float | None  # the chance that its side takes the trick; None unless it heads it
    facts: tuple[Fact, ...]


@dataclass(frozen=True, slots=True)
class Advice:
    options: tuple[Option, ...]  # one for each legal move, the best first

    def of(self, play: Play) -> Option:
        for option in self.options:
            if option.play == play:
                return option
        plays = ", ".join(str(option.play) for option in self.options)
        raise IllegalMoveError(f"{play} cannot be played here. The plays are {plays}.")


def advise(view: View) -> Advice:
    """Advice for the seat whose turn it is."""
    estimates = estimate(view)
    best, options = estimates[0], []
    for play, value, holds in estimates:
        loss = best.value - value
        grade = next(grade for grade, least in THRESHOLDS.items() if loss >= least)
        options.append(Option(play, loss, grade, holds, facts_about(view, play, best.play)))
    return Advice(tuple(options))
