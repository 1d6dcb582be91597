"""`steady` weighs its chance of this trick against what the cards could win later."""

from pore.engine.calls import Call, Move
from pore.engine.plays import Play
from pore.family.variants import VARIANTS
from pore.family.view import RelativeView

from .calls import TURNS_ABOVE, best_call
from .odds import Odds
from .search import search
from .stakes import points_expected, points_now

THRIFT = 0.8  # what a later trick is worth beside this one
THRIFT_AT_THE_END = 0.3  # when this trick could lose the deal
THRIFT_IN_A_SWEEP, SWEEPS_FROM = 0.1, 2  # with all the tricks so far, since that pays extra
RISKS_ABOVE = 0.7
POINT = 1.5  # what a point for a risk or a dare is worth in tricks


def choose(view: RelativeView) -> Move:
    odds = Odds(view)
    if call := best_call(odds):
        return call
    plays = plays_that_spare_a_partner(odds, may_help=True)
    if view.trick.ranking.must_beat:
        return search(odds, plays)
    play = max(plays, key=lambda each: _value(odds, each))
    risk, turn = Play(play.cards, barks=True), Call("turn", play.cards)
    if risk in view.moves and odds.chance_to_take(odds.after(play)) > RISKS_ABOVE:
        return risk
    # A turned lead would let the others run from a sweep for a single stake.
    is_sweeping = 0 < view.tricks[odds.side] == sum(view.tricks)
    return turn if turn in view.moves and not is_sweeping and odds.edge() > TURNS_ABOVE else play


def plays_that_spare_a_partner(odds: Odds, *, may_help: bool) -> list[Play]:
    """Gives the plays that leave a partner's winning play alone, if there are any.

    With `may_help`, the partner may be overtaken if their play could easily fall, or for points.
    """
    view, variant = odds.view, VARIANTS[odds.view.game]
    plays = [move for move in view.moves if isinstance(move, Play) and not move.barks]
    if view.winning_side != odds.side:
        return plays
    plays = [p for p in plays if not variant.forfeits(view.trick, p, len(view.hand), is_ours=True)]
    partners = view.taken[view.order[view.trick.head]]
    if variant.pays_lone_sweep and SWEEPS_FROM <= partners == sum(view.taken):
        may_help = False
    later = view.order[len(view.trick.steps) + 1 :]
    is_exposed = any(view.side_of(seat) != odds.side for seat in later)
    if may_help and is_exposed and odds.fewest_threats(view.trick) > 1:
        return plays
    idle = [play for play in plays if not odds.after(play).steps[-1].takes_over]
    now = points_now(odds, view.trick)
    gainful = [p for p in plays if p not in idle and points_now(odds, odds.after(p)) > now]
    return [*idle, *(gainful if may_help or now < 0 else ())] if idle else plays


def _value(odds: Odds, play: Play) -> float:
    view, count = odds.view, len(play.cards)
    chance = odds.chance_to_take(odds.after(play))
    theirs = max(tricks for side, tricks in enumerate(view.tricks) if side != odds.side)
    thrift = THRIFT_AT_THE_END if 0 < view.tricks_to_win <= theirs + count else THRIFT
    if view.tricks_to_win and not theirs and view.tricks[odds.side] >= SWEEPS_FROM:
        thrift = THRIFT_IN_A_SWEEP
    price = odds.price(play.cards) * thrift
    points = points_expected(odds, play)
    gain = 0 if _overshoots(view, points) else points * POINT
    return count * (chance - 1 / view.sides) * _appetite(view, count) + gain - price


def _overshoots(view: RelativeView, points: float) -> bool:
    """Tells whether that many more would pass a target that must be hit exactly."""
    total = sum(figure.amount for figure in view.standing[view.side_of(view.seat)]) + points
    return any(r.what == "exactly" and total > r.count for r in view.reminders)


def _appetite(view: RelativeView, count: int) -> int:
    """Gives 1 if the side wants more tricks, and -1 if they would take it past an exact target."""
    scores = view.tricks[view.side_of(view.seat)] + count >= view.tricks_to_win
    return -1 if scores and _overshoots(view, 1) else 1
