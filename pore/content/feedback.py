"""What a learner is told after an answer. A wrong one always gets its reason."""

from collections.abc import Container
from functools import partial

from pore.engine import scoring
from pore.engine.cards import Card
from pore.engine.duels import duel, why_powerless
from pore.engine.plays import Play
from pore.engine.ranking import BARKERS, DISPLAY_ORDER, POWER, PYSTYKORVA
from pore.engine.rulebook import Rule
from pore.engine.rules import Rules
from pore.engine.trick import Trick
from pore.language.verdicts import (
    tell_because,
    tell_duel,
    tell_outcome,
    tell_step,
    tell_why_not,
    telling_steps,
)
from pore.language.words import Words

from .goals import Goal, threats

_SURE_GOALS = (Goal.WIN_SURELY, Goal.LEAD_UNBEATABLE, Goal.LEAD_SAFE_SET)


def tell_verdict(words: Words, trick: Trick, about: Container[Rule] = ()) -> str:
    """Tells the outcome and its reason, in one sentence if both are about the winning card."""
    told, said = telling_steps(trick, about), [tell_outcome(words, trick)]
    if told and told[0] == trick.winner and trick.tricks == 1:
        step = trick.steps[told.pop(0)]
        because = tell_because(words, step.duels[0])
        said = [words("outcome.because", play=step.play, because=because)]
        said += [words("outcome.stake", count=trick.counters)] if trick.counters else []
    return " ".join([*said, *(tell_step(words, trick, index) for index in told)])


def tell_why_it_loses(words: Words, trick: Trick, index: int | None) -> str:
    """Tells why one play does not win, naming the winner only if that cannot be avoided."""
    if index is not None and not trick.steps[index].takes_over:
        return tell_play(words, trick.upto(index), trick.plays[index])
    lead, *rest = trick.plays[0].cards
    if index == 0 and not rest and not trick.seven_led and not POWER[lead]:
        because = words.phrase(f"because.{why_powerless(lead)}", low=lead)
        return words("not-so.worthless-lead", play=lead, because=because)
    return tell_why_not(words, trick, index)


def tell_play(words: Words, trick: Trick, play: Play) -> str:
    """Tells what becomes of `play`. If a set fails, it names a flaw that every pairing has."""
    after = trick.add(play)
    if len(play.cards) > 1 and not after.steps[-1].takes_over:
        fight = partial(duel, seven_led=trick.seven_led, chain=trick.rules.chain)
        cards, targets = (
            sorted(each.cards, key=DISPLAY_ORDER.__getitem__)
            for each in (play, trick.plays[trick.head])
        )
        for target in targets:
            if not any(fight(card, target).wins for card in cards):
                return f"{words('missed.survivor')} {tell_duel(words, fight(cards[0], target))}"
        for card in cards:
            if not any(fight(card, target).wins for target in targets):
                return f"{words('missed.passenger')} {tell_duel(words, fight(card, targets[-1]))}"
    return tell_step(words, after, len(trick.steps))


def tell_met_goal(
    words: Words, goal: Goal, trick: Trick, hand: tuple[Card, ...], play: Play
) -> str:
    if goal in (Goal.THROW_AWAY, Goal.KEEP_PAIR):
        return words("met.kept", play=Play(tuple(c for c in hand if c not in play.cards)))
    if goal in _SURE_GOALS:
        return words("met.safe", play=play)
    if goal is Goal.BARK:
        is_won = trick.add(play).is_complete
        return words("met.bark-won" if is_won else "met.bark", count=trick.counters + 1)
    return tell_play(words, trick, play)


def tell_missed_goal(
    words: Words, goal: Goal, trick: Trick, hand: tuple[Card, ...], play: Play
) -> str:
    is_winning = trick.add(play).last_play_wins
    if goal in (Goal.THROW_AWAY, Goal.KEEP_PAIR):
        return words(f"missed.{_waste(goal, trick, is_winning)}", play=play)
    if goal is Goal.LEAD_SEVEN:
        return words("missed.lead-seven", play=play)
    if goal in (Goal.LEAD_SET, Goal.LEAD_SAFE_SET) and len(play.cards) == 1:
        return words("missed.lead-set", play=play)
    if goal is Goal.BARK and BARKERS.isdisjoint(play.cards):
        return words("refused.silent-pystykorva" if PYSTYKORVA in play.cards else "missed.no-dog")
    if not is_winning:
        return tell_play(words, trick, play)
    if goal in _SURE_GOALS:
        return words("missed.beatable", play=play, threat=Play(threats(trick, play, hand)))
    return words("missed.bark" if goal is Goal.BARK else "missed.too-dear", play=play)


def _waste(goal: Goal, trick: Trick, is_winning: bool) -> str:
    if is_winning and trick.steps:
        sides = trick.rules.sides
        is_ours = trick.winner is not None and trick.winner % sides == len(trick.steps) % sides
        return "overtakes-partner" if is_ours else "takes-over"
    return "breaks-pair" if goal is Goal.KEEP_PAIR else "still-useful"


def tell_deal_counters(words: Words, tricks: tuple[int, ...]) -> str:
    key = "count.forest" if scoring.in_the_forest(tricks) else "count.deal"
    return words(key, count=scoring.deal_counters(tricks))


def tell_score(words: Words, rules: Rules, counters: tuple[int, ...]) -> str:
    """Tells the score of side 0, and where it comes from."""
    score = scoring.final_score(rules, counters)[0]
    outcome = "won" if counters[0] == 0 else "lost" if rules.minus_points else "lost-of-two"
    return words(f"count.{outcome}", count=abs(score))


def tell_claim(words: Words, belief: str, *, is_open: bool = True) -> str:
    """Tells what the learner seems to think, or used to think."""
    key = "finding.claim" if is_open else "finding.old-claim"
    return words(key, belief=words.phrase(f"belief.{belief}"))
