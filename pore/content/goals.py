"""Goals are predicates over the legal plays, so every play that meets one is right."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import permutations

from pore.bots.ideas import leaves_a_pair
from pore.engine.cards import Card, Rank
from pore.engine.plays import Play
from pore.engine.ranking import PACK, SEVENS, SPADE_KING, THE_18, WORTHLESS
from pore.engine.rulebook import Rule
from pore.engine.trick import Trick


class Goal(StrEnum):
    WIN = "win"
    WIN_CHEAPLY = "win-cheaply"
    WIN_SURELY = "win-surely"
    THROW_AWAY = "throw-away"
    KEEP_PAIR = "keep-pair"
    LEAD_SEVEN = "lead-seven"
    LEAD_UNBEATABLE = "lead-unbeatable"
    LEAD_SET = "lead-set"
    LEAD_SAFE_SET = "lead-safe-set"
    BARK = "bark"


_WINNING = (Goal.WIN, Goal.WIN_CHEAPLY, Goal.WIN_SURELY)
_RULE_OF_GOAL = {
    Goal.LEAD_SEVEN: Rule.SEVEN_LED,
    Goal.LEAD_SET: Rule.SET_LEAD,
    Goal.BARK: Rule.BARK,
}


def plays_meeting(goal: Goal, trick: Trick, hand: Sequence[Card]) -> tuple[Play, ...]:
    legal = trick.legal_plays(hand)
    if goal.startswith("lead-") and trick.steps:
        return ()
    winning = [play for play in legal if trick.add(play).last_play_wins]
    losing = [play for play in legal if play not in winning]
    match goal:
        case Goal.WIN:
            return tuple(winning)
        case Goal.WIN_CHEAPLY:
            return _cheapest(winning, trick.rules.chain)
        case Goal.WIN_SURELY | Goal.LEAD_UNBEATABLE:
            return tuple(play for play in winning if not threats(trick, play, hand))
        case Goal.THROW_AWAY:
            return _cheapest(losing, trick.rules.chain)
        case Goal.KEEP_PAIR:
            return tuple(play for play in losing if leaves_a_pair(hand, play))
        case Goal.LEAD_SEVEN:
            return tuple(play for play in legal if play.cards[0].rank is Rank.SEVEN)
        case Goal.LEAD_SET:
            return tuple(play for play in legal if len(play.cards) > 1)
        case Goal.LEAD_SAFE_SET:
            return tuple(p for p in winning if len(p.cards) > 1 and not threats(trick, p, hand))
        case Goal.BARK:
            return tuple(play for play in legal if play.barks)


def rule_against_play(goal: Goal, trick: Trick, play: Play) -> Rule | None:
    """Gives the rule that explains why `play` misses `goal`, unless it is only poor tactics."""
    if goal in _WINNING and not trick.add(play).last_play_wins:
        return trick.add(play).steps[-1].rule
    return _RULE_OF_GOAL.get(goal)


def rule_for_play(goal: Goal, trick: Trick, play: Play) -> Rule | None:
    """Gives the rule by which `play` takes the trick over, where that is the goal."""
    return trick.add(play).steps[-1].rule if goal in _WINNING and trick.steps else None


def threats(trick: Trick, play: Play, hand: Sequence[Card]) -> tuple[Card, ...]:
    """Gives unseen cards with which the next hand would beat a winning `play`, if any would."""
    after = trick.add(play)
    seen = {*hand, *(card for each in after.plays for card in each.cards)}
    return () if after.is_complete else after.beaten_by(frozenset(PACK) - seen)


def _cheapest(plays: Sequence[Play], chain: bool) -> tuple[Play, ...]:
    """Gives the plays to which no other is plainly cheaper.

    Players can differ on whether a seven or a six costs more, so neither rules out the other.
    """

    def no_dearer(play: Play, other: Play) -> bool:
        return len(play.cards) <= len(other.cards) and any(
            all(_no_stronger(*cards, chain) for cards in zip(play.cards, order, strict=False))
            for order in permutations(other.cards)
        )

    return tuple(
        play
        for play in plays
        if not any(no_dearer(other, play) and not no_dearer(play, other) for other in plays)
    )


def _no_stronger(card: Card, other: Card, chain: bool) -> bool:
    if card == other or (card in WORTHLESS and not (chain and card == SPADE_KING)):
        return True
    return any(
        card in ranking and other in ranking and ranking.index(card) > ranking.index(other)
        for ranking in (THE_18, SEVENS)
    )
