"""`beginner` spends its best cards first, and at times goes by the usual order of cards."""

from random import Random

from pore.engine.calls import Move
from pore.engine.plays import Play
from pore.family.view import RelativeView

from ..novice_habits import REMEMBERS_TO_BARK, SPOTS_A_SET, TRUSTS_ITS_EYES, USUAL_ORDER
from .calls import best_call
from .odds import Odds
from .stakes import points_now
from .steady import plays_that_spare_a_partner


def choose(view: RelativeView, seed: int) -> Move:
    odds = Odds(view)
    if call := best_call(odds):
        return call
    # The position seeds the choice, so that an undone move gets the same reply.
    chance = Random(f"{seed} {view.hand} {view.trick} {view.stock_size}").random
    plays = plays_that_spare_a_partner(odds, may_help=False)
    if points_now(odds, view.trick) < 0:  # Even a beginner strikes a dare.
        plays = [play for play in plays if points_now(odds, odds.after(play)) > 0] or plays
    if not view.trick.steps and chance() >= SPOTS_A_SET:
        plays = [play for play in plays if len(play.cards) == 1]
    strong = [play for play in plays if odds.after(play).steps[-1].takes_over]
    if view.winning_side == odds.side:
        play = min(plays, key=lambda each: odds.price(each.cards))
    elif chance() < TRUSTS_ITS_EYES:
        play = max(plays, key=lambda each: sum(USUAL_ORDER[card.rank] for card in each.cards))
    elif strong:
        play = max(strong, key=lambda each: (len(each.cards), odds.price(each.cards)))
    else:
        play = min(plays, key=lambda each: odds.price(each.cards))
    risk = Play(play.cards, barks=True)
    return risk if risk in view.moves and chance() < REMEMBERS_TO_BARK else play
