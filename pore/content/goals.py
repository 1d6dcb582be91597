"""Goals are predicates over the legal plays, so every play that meets one is right."""

from collections.abc import Sequence
from enum import StrEnum

from pore.bots.steady import price
from pore.engine.cards import Card, Rank
from pore.engine.duels import duel
from pore.engine.plays import Play
from pore.engine.ranking import PACK
from pore.engine.rulebook import Rule
from pore.engine.trick import Trick


class Goal(StrEnum):
    WIN = "win"
    WIN_CHEAPLY = "win-cheaply"
    THROW_AWAY = "throw-away"
    LEAD_SEVEN = "lead-seven"
    LEAD_UNBEATABLE = "lead-unbeatable"
    LEAD_SET = "lead-set"
    BARK = "bark"


def plays_meeting(goal: Goal, trick: Trick, hand: Sequence[Card]) -> tuple[Play, ...]:
    legal = trick.legal_plays(hand)
    leads = () if trick.steps else legal
    winning = [play for play in legal if wins(trick, play)]
    match goal:
        case Goal.WIN:
            return tuple(winning)
        case Goal.WIN_CHEAPLY:
            return _cheapest(winning)
        case Goal.THROW_AWAY:
            return _cheapest([play for play in legal if play not in winning])
        case Goal.LEAD_SEVEN:
            return tuple(play for play in leads if play.cards[0].rank is Rank.SEVEN)
        case Goal.LEAD_UNBEATABLE:
            return tuple(p for p in leads if p in winning and not threats(trick, p, hand))
        case Goal.LEAD_SET:
            return tuple(play for play in leads if len(play.cards) > 1)
        case Goal.BARK:
            return tuple(play for play in legal if play.barks)


def rule_against_play(goal: Goal, trick: Trick, play: Play) -> Rule | None:
    """The rule that explains why `play` misses `goal`, unless it is only poor tactics."""
    if goal in (Goal.WIN, Goal.WIN_CHEAPLY) and not wins(trick, play):
        return trick.add(play).steps[-1].rule
    rules = {Goal.LEAD_SEVEN: Rule.SEVEN_LED, Goal.LEAD_SET: Rule.SET_LEAD, Goal.BARK: Rule.BARK}
    return rules.get(goal)


def wins(trick: Trick, play: Play) -> bool:
    """Whether `play` would be winning the trick once it is made."""
    return trick.add(play).winner == len(trick.steps)


def threats(trick: Trick, lead: Play, hand: Sequence[Card]) -> tuple[Card, ...]:
    """Cards outside `hand` that together beat `lead`; empty if there are none."""
    seven_led, others = trick.add(lead).seven_led, [card for card in PACK if card not in hand]
    beaters = [
        [card for card in others if duel(card, target, seven_led=seven_led).wins]
        for target in lead.cards
    ]
    # The cards that beat a stronger target also beat a weaker one, so the strongest picks first.
    answer: list[Card] = []
    for cards in sorted(beaters, key=len):
        if not (free := [card for card in cards if card not in answer]):
            return ()
        answer.append(free[0])
    return tuple(answer)


def _cheapest(plays: Sequence[Play]) -> tuple[Play, ...]:
    lowest = min(map(price, plays), default=0)
    return tuple(play for play in plays if price(play) == lowest)
