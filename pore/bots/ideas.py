"""The named ideas of strategy, and which of them tells a better play from a worse one."""

from collections.abc import Iterable
from enum import StrEnum

from pore.engine.cards import Card
from pore.engine.plays import Play
from pore.engine.ranking import FELLER, PACK, SEVENS, TRUMPS
from pore.engine.rules import TRICKS_TO_WIN
from pore.engine.view import View

from .knowledge import seats_to_come, sure_side

STRATEGY_LESSON = "strategy-"  # how the id of an idea's own lesson begins


class Idea(StrEnum):
    SPEND_TRUMP = "spend-trump"
    SAVE_FELLER = "save-feller"
    LEAD_SEVENS = "lead-sevens"
    SETS = "sets"
    BARK = "bark"
    PARTNER = "partner"
    COUNT = "count"
    FOREST = "forest"
    DUCK = "duck"
    THRIFT = "thrift"

    @property
    def lesson(self) -> str:
        """Gives the id of the lesson that teaches the idea."""
        return "tactics" if self in (Idea.DUCK, Idea.THRIFT) else STRATEGY_LESSON + self


def idea_behind(
    view: View, better: Play, worse: Play, *, is_open_handed: bool = False
) -> Idea | None:
    """Names the idea that makes `better` the better play, if there is one.

    With open hands only the deal is at stake, and there are no cards to count.
    """
    side, is_lead = view.side_of(view.seat), not view.trick.steps
    takes, worse_takes = (view.trick.add(play).last_play_wins for play in (better, worse))
    spent, kept = set(better.cards) - {*worse.cards}, set(worse.cards) - {*better.cards}
    has_partner = view.seats > view.sides and not is_lead
    partner_follows = any(view.side_of(seat) == side for seat in seats_to_come(view))
    is_near_forest = min(view.tricks) == 0 and max(view.tricks) >= TRICKS_TO_WIN - 2
    signs = {
        Idea.BARK: not is_open_handed and worse.barks and not better.barks,
        Idea.FOREST: not is_open_handed and is_near_forest and not view.tricks[side] and takes,
        Idea.COUNT: not is_open_handed and _is_sure_by_counting(view, better),
        Idea.SETS: len(better.cards) != len(worse.cards),
        Idea.SAVE_FELLER: FELLER in kept,
        Idea.PARTNER: has_partner
        and takes != worse_takes
        and (view.winning_side == side or partner_follows),
        Idea.LEAD_SEVENS: (is_lead and (better.cards[0] in SEVENS) != (worse.cards[0] in SEVENS))
        or (not is_lead and not kept.isdisjoint(SEVENS) and spent.isdisjoint((*SEVENS, *TRUMPS))),
        Idea.SPEND_TRUMP: spent.isdisjoint(TRUMPS) != kept.isdisjoint(TRUMPS),
        Idea.DUCK: worse_takes and not takes,
    }
    saves_pair = leaves_a_pair(view.hand, better) and not leaves_a_pair(view.hand, worse)
    named = (idea for idea, is_there in signs.items() if is_there)
    return next(named, Idea.SETS if saves_pair else None)


def _is_sure_by_counting(view: View, play: Play) -> bool:
    """Tells whether the play is sure to win only because the cards that beat it are gone."""
    side, trick = view.side_of(view.seat), view.trick.add(play)
    has_rival = any(view.side_of(seat) != side for seat in seats_to_come(view))
    others = frozenset(PACK).difference(view.hand, *(each.cards for each in trick.plays))
    return has_rival and sure_side(view, trick) == side and bool(trick.beaten_by(others))


def leaves_a_pair(hand: Iterable[Card], play: Play) -> bool:
    ranks = [card.rank for card in hand if card not in play.cards]
    return len(set(ranks)) < len(ranks)
