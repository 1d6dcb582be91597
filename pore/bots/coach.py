"""A seat's plays, each with the facts behind it.

What the rules settle ranks them first, and `master`'s estimates order what is left. A result is
sure if this trick brings it whatever the hidden cards are, and a single deal counts as a game.

- A play that is sure to win the game is never wrong, and any other play is then a blunder.
- A play that is sure to lose the game is a blunder, unless every play is.
- In a longer game, a play that surely loses the deal, or passes up a sure win of it, is at most
  nearly best. The estimate decides only if a bark is at stake, or if the deal goes to the less
  dangerous of two opponents.
- A play never ranks below another if it does as much in this trick and keeps as good a hand.
- A play is a waste if a lesser card does the same and leaves a plainly better hand. A waste is
  wrong whatever it costs. A play is no waste if it keeps a pair, earns a bark or comes in the last
  trick.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from enum import StrEnum
from itertools import permutations

from pore.engine.errors import IllegalMoveError
from pore.engine.plays import Play
from pore.engine.ranking import CLASS_OF, WORTHLESS
from pore.engine.trick import Trick
from pore.engine.view import View

from .certainty import Fate, is_won, possible_takers
from .comparison import Comparison, compare, is_waste
from .dominance import does_more_for_deal, is_as_good
from .endings import final_counters, value_of
from .facts import Fact, Kind
from .master import Estimate, estimate
from .reasons import facts_about


class Grade(StrEnum):
    BEST = "best"
    CLOSE = "close"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


# Each grade starts at this loss. The two lowest lie just above the median and the 99th percentile
# of the network's own noise, which `python -m benchmarks.coach` measures.
THRESHOLDS = {Grade.BLUNDER: 0.7, Grade.MISTAKE: 0.3, Grade.CLOSE: 0.03, Grade.BEST: 0.0}
_NAME_A_PLAY = (
    Kind.SPENDS,
    Kind.WAITS,
    Kind.GIVES_UP,
    Kind.NOTHING_LOST,
    Kind.BETTER,
    Kind.BETTER_BARK,
)

# This maps a better and a worse play to the least gap that the rules put between them.
Margins = dict[tuple[Play, Play], float]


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
    """Grades every play of the seat whose turn it is."""
    estimates = estimate(view)
    wastes = _wastes(view, estimates)
    margins = _margins(view, estimates, wastes)
    estimates = _ranked(estimates, margins)
    best = estimates[0]
    facts = {each.play: facts_about(view, each.play, best.play) for each in estimates}
    least_loss: dict[Hashable, float] = {}
    losses = {}
    for play, value, _, fate in estimates:
        # A harsher grade for the same reasons would teach nothing, and is mostly noise.
        reasons = fate, _reasons(play, facts[play])
        is_settled = fate is best.fate and fate is not Fate.OPEN
        loss = 0.0 if is_settled else max(0.0, best.value - value)
        losses[play] = least_loss.setdefault(reasons, loss)
    losses = _within_margins(losses, margins)
    estimates.sort(key=lambda each: losses[each.play])
    options = []
    for each in estimates:
        play, loss = each.play, losses[each.play]
        grade = next(grade for grade, least in THRESHOLDS.items() if loss >= least)
        thriftier = next((e.play for e in estimates if (e.play, play) in wastes), None)
        options.append(Option(play, loss, grade, _holds(view, each), facts[play], thriftier))
    return Advice(tuple(options))


def comparison_for(view: View, advice: Advice, option: Option) -> Comparison | None:
    """Compares the option with the best play, or with a thriftier one if it is only a waste.

    A best play gets no comparison.
    """
    if option.thriftier and not advice.of(option.thriftier).is_wrong:
        return compare(view, option.thriftier, option.play)
    if option.grade is Grade.BEST:
        return None
    return compare(view, advice.options[0].play, option.play)


def _wastes(view: View, estimates: list[Estimate]) -> set[tuple[Play, Play]]:
    """Gives the pairs of plays in which the second wastes a card that the first saves."""
    pairs = permutations((each.play for each in estimates if each.fate is Fate.OPEN), 2)
    return {(thrifty, play) for thrifty, play in pairs if is_waste(view, thrifty, play)}


def _margins(view: View, estimates: list[Estimate], wastes: set[tuple[Play, Play]]) -> Margins:
    tricks = {each.play: view.trick.add(each.play) for each in estimates}
    margins: Margins = {}
    for better, worse in permutations(estimates, 2):
        pair, good, bad = (better.play, worse.play), tricks[better.play], tricks[worse.play]
        if better.fate != worse.fate:
            if better.fate > worse.fate:
                margins[pair] = THRESHOLDS[Grade.BLUNDER]
        elif better.fate is not Fate.OPEN:
            if (more := _points(view, good) - _points(view, bad)) >= 0:
                margins[pair] = THRESHOLDS[Grade.CLOSE] if more else 0
        elif pair in wastes or does_more_for_deal(view, good, bad):
            margins[pair] = THRESHOLDS[Grade.CLOSE]
        elif is_as_good(view, good, bad):
            margins[pair] = _bark_margin(view, good, bad)
    return margins


def _bark_margin(view: View, good: Trick, bad: Trick) -> float:
    """Gives the least by which a free bark makes `good` better than `bad`.

    With the same cards it is a whole counter. With others it is less, since a card that is kept may
    bark later.
    """
    if good.counters == bad.counters:
        return 0
    if good.plays[-1].cards != bad.plays[-1].cards:
        return THRESHOLDS[Grade.CLOSE]
    return value_of(view, view.side_of(view.seat), 1)


def _points(view: View, trick: Trick) -> int:
    """Gives the points that the seat's side is sure to score by winning a single deal now.

    Once any other game is settled, nothing can be added to the score.
    """
    own = view.side_of(view.seat)
    if view.rules.single_deal and is_won(view, trick):
        return min(view.counters[own], max(1, final_counters(view, trick, own)))
    return 0


def _ranked(estimates: list[Estimate], margins: Margins) -> list[Estimate]:
    """Ranks the plays so that none is below one that the rules show it to be as good as.

    This overrules the network's estimates.
    """
    values = {each.play: each.value for each in estimates}
    fates = {each.play: each.fate for each in estimates}
    below = {each.play: {each.play} for each in estimates}
    for _ in estimates:
        for better, worse in margins:
            below[better] |= below[worse]
    raised = []
    for each in estimates:
        value = max(values[play] for play in below[each.play] if fates[play] is each.fate)
        raised.append(each._replace(value=value))
    ranked: list[Estimate] = []
    for each in sorted(raised, key=lambda each: (-each.fate, -each.value)):
        outranked = (n for n, other in enumerate(ranked) if below[other.play] < below[each.play])
        ranked.insert(next(outranked, len(ranked)), each)
    return ranked


def _within_margins(losses: dict[Play, float], margins: Margins) -> dict[Play, float]:
    """Raises each play's loss until it keeps its margin from every better play.

    `losses` is in the order of rank, so one pass is enough.
    """
    settled: dict[Play, float] = {}
    for play, loss in losses.items():
        least = (
            settled[other] + margins[other, play] for other in settled if (other, play) in margins
        )
        settled[play] = max([loss, *least])
    return settled


def _holds(view: View, each: Estimate) -> float | None:
    """Gives the chance that the play holds, corrected where the rules make it certain.

    They may do so through the person's other hand, or because every card still out wins.
    """
    if each.holds is None or each.holds == 1:
        return each.holds
    trick = view.trick.add(each.play)
    if is_won(view, trick):
        return 1.0
    sides = {view.side_of(seat) for seat in possible_takers(view, trick) if seat is not None}
    return each.holds if view.side_of(view.seat) in sides else 0.0


def _reasons(play: Play, facts: tuple[Fact, ...]) -> Hashable:
    """Gives a key that is equal for plays that differ only in a suit or a worthless card."""
    spent = sorted(CLASS_OF[c] + (c.rank if c not in WORTHLESS else "") for c in play.cards)
    told = [(fact.kind, fact.count, fact.cards) for fact in facts if fact.kind not in _NAME_A_PLAY]
    return play.barks, *spent, *told
