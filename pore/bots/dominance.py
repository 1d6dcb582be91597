"""When one play is at least as good as another, so that no estimate may rank it lower."""

from pore.engine.cards import Card
from pore.engine.duels import beaters
from pore.engine.plays import Play
from pore.engine.ranking import BARKERS, SEVENS, SPADE_KING, THE_18
from pore.engine.trick import Trick
from pore.engine.view import View

from .certainty import Fate, deal_fate, ends_deal_anyway, possible_takers
from .knowledge import still_out, sure_side
from .steady import PRICE


def is_as_good(view: View, good: Trick, bad: Trick) -> bool:
    """Tells whether the last play of `good` does as much as that of `bad`, now and later."""
    play, other = good.steps[-1].play, bad.steps[-1].play
    if len(play.cards) != len(other.cards):
        return False
    if good.last_play_wins == bad.last_play_wins and _keeps_as_much(view, play, other):
        return _does_as_much(view, good, bad)
    is_last = ends_deal_anyway(view, good) and ends_deal_anyway(view, bad)
    return is_last and _does_as_much(view, good, bad)


def does_more_for_deal(view: View, good: Trick, bad: Trick) -> bool:
    """Tells whether `good` wins the deal or `bad` loses it, with no cost in counters."""
    fate, other_fate = deal_fate(view, good), deal_fate(view, bad)
    if fate <= other_fate:
        return False
    if fate is Fate.WON:
        # Putting the win off may leave time for one more bark.
        has_bark_left = not BARKERS.isdisjoint(_kept(view, bad.steps[-1].play) | {*view.other_hand})
        return other_fate is Fate.LOST or (good.counters >= bad.counters and not has_bark_left)
    # With three players it may pay to give the deal to the opponent who is further from going out.
    own = view.side_of(view.seat)
    nearest = min(left for side, left in enumerate(view.counters) if side != own)
    takers = (view.side_of(seat) for seat in possible_takers(view, bad) if seat is not None)
    is_safe = good.counters == bad.counters or sure_side(view, good) == own
    return is_safe and all(view.counters[side] == nearest for side in takers)


def is_useful(view: View, card: Card) -> bool:
    return PRICE[card] > 0 or (view.rules.chain and card == SPADE_KING)


def _does_as_much(view: View, good: Trick, bad: Trick) -> bool:
    own = view.side_of(view.seat)
    if sure_side(view, good) == own and good.counters >= bad.counters:
        return True
    if good.counters != bad.counters or good.seven_led != bad.seven_led:
        return False
    if not (good.last_play_wins or bad.last_play_wins):
        return True
    # In the king chain a higher card has beaters that a lower one lacks.
    if not good.last_play_wins or (view.rules.chain and good.seven_led):
        return False
    if not bad.last_play_wins:
        return view.winning_side == own or view.sides == 2
    pairs = zip(_threats(view, good), _threats(view, bad), strict=True)
    return all(fewer <= more for fewer, more in pairs)


def _threats(view: View, trick: Trick) -> list[frozenset[Card]]:
    unplayed = still_out(view).union(view.other_hand)
    cards = trick.steps[-1].play.cards
    return sorted(
        (beaters(c, trick.seven_led, view.rules.chain) & unplayed for c in cards), key=len
    )


def _keeps_as_much(view: View, play: Play, other: Play) -> bool:
    kept, other_kept = _kept(view, play), _kept(view, other)
    if kept == other_kept:
        return True
    # From a hand of three, two plays of one size keep the same cards except for one.
    (card,), (instead,) = kept - other_kept, other_kept - kept
    if instead.rank is not card.rank and any(c.rank is instead.rank for c in kept & other_kept):
        return False
    if not is_useful(view, instead):
        return is_useful(view, card)
    is_alike = {card, instead} <= {*THE_18} or {card, instead} <= {*SEVENS}
    # A card that barks now has earned all that it could by barking later.
    loses_bark = instead in BARKERS and card not in BARKERS and play.barks <= other.barks
    return is_alike and PRICE[card] > PRICE[instead] and not loses_bark


def _kept(view: View, play: Play) -> set[Card]:
    return set(view.hand).difference(play.cards)
