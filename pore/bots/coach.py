"""A seat's plays, ranked by `master`'s estimates, each with the facts behind it."""

from collections.abc import Hashable
from dataclasses import dataclass
from enum import StrEnum

from pore.engine.errors import IllegalMoveError
from pore.engine.plays import Play
from pore.engine.ranking import CLASS_OF, WORTHLESS
from pore.engine.view import View

from .comparison import Comparison, compare, is_waste
from .facts import Fact, Kind
from .master import Estimate, best_first, estimate
from .reasons import facts_about


class Grade(StrEnum):
    BEST = "best"
    CLOSE = "close"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


# The least loss that earns each grade. `python -m benchmarks.coach` measures the estimates' noise.
THRESHOLDS = {Grade.BLUNDER: 0.7, Grade.MISTAKE: 0.3, Grade.CLOSE: 0.03, Grade.BEST: 0.0}
_NAME_A_PLAY = (
    Kind.SPENDS,
    Kind.WAITS,
    Kind.GIVES_UP,
    Kind.NOTHING_LOST,
    Kind.BETTER,
    Kind.BETTER_BARK,
)


@dataclass(frozen=True, slots=True)
class Option:
    play: Play
    loss: float  # expected counters behind the best play
    grade: Grade
    holds: float | None  # the chance that its side takes the trick; None unless it heads it
    facts: tuple[Fact, ...]
    thriftier: Play | None = None  # does as much with a lesser card, so that this play is a waste

    @property
    def is_wrong(self) -> bool:
        return self.grade in (Grade.MISTAKE, Grade.BLUNDER) or self.thriftier is not None


@dataclass(frozen=True, slots=True)
class Advice:
    options: tuple[Option, ...]  # one for each legal move, the best first

    def of(self, play: Play) -> Option:
        for option in self.options:
            if option.play == play:
                return option
        plays = ", ".join(str(option.play) for option in self.options)
        raise IllegalMoveError("not-an-option", play=play, plays=plays)


def advise(view: View) -> Advice:
    """Advice for the seat whose turn it is."""
    estimates = _thrift_first(view, estimate(view))
    best, options = estimates[0], []
    least_loss: dict[Hashable, float] = {}
    for play, value, holds, wins_game in estimates:
        facts = facts_about(view, play, best.play)
        loss = best.value - value
        if best.wins_game and not wins_game:  # however hopeful the network is of winning later
            loss = max(loss, THRESHOLDS[Grade.BLUNDER])
        thriftier = next((e.play for e in estimates if is_waste(view, e.play, play)), None)
        if thriftier:
            loss = max(loss, THRESHOLDS[Grade.CLOSE])
        # A harsher grade for the same reasons would teach nothing, and is mostly noise.
        loss = least_loss.setdefault(_reasons(play, facts), loss)
        grade = next(grade for grade, least in THRESHOLDS.items() if loss >= least)
        options.append(Option(play, loss, grade, holds, facts, thriftier))
    return Advice(tuple(sorted(options, key=lambda option: option.loss)))


def comparison_for(view: View, advice: Advice, option: Option) -> Comparison | None:
    """With the best play, or for a mere waste with the thriftier one. A best play has none."""
    if option.thriftier and not advice.of(option.thriftier).is_wrong:
        return compare(view, option.thriftier, option.play)
    if option.grade is Grade.BEST:
        return None
    return compare(view, advice.options[0].play, option.play)


def _thrift_first(view: View, estimates: list[Estimate]) -> list[Estimate]:
    """A play is worth at least as much as a waste in its place, whatever the network's noise."""

    def raised(each: Estimate) -> Estimate:
        wastes = [other.value for other in estimates if is_waste(view, each.play, other.play)]
        return each._replace(value=max([each.value, *wastes]))

    return sorted(map(raised, estimates), key=best_first)


def _reasons(play: Play, facts: tuple[Fact, ...]) -> Hashable:
    """Equal for plays that differ only in which worthless card, or which suit, they spend."""
    spent = sorted(CLASS_OF[c] + (c.rank if c not in WORTHLESS else "") for c in play.cards)
    told = [(fact.kind, fact.count, fact.cards) for fact in facts if fact.kind not in _NAME_A_PLAY]
    return play.barks, *spent, *told
