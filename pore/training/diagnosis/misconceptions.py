"""Every false belief that practice can name, and the answer that each would give to a puzzle."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pore.content.steps import AllowedStep, CountStep, Step, WinnerStep
from pore.content.steps.play import NO, YES
from pore.content.steps.winner import NOBODY
from pore.engine.cards import Card
from pore.engine.duels import best_pairing
from pore.engine.ranking import POWER
from pore.engine.rulebook import Rule

from .beliefs import RANKING_BELIEFS


@dataclass(frozen=True)
class Belief:
    rule: Rule  # the one that mends it
    answer: Callable[[Step], str | None]  # None where the belief has no say


def single_cards(step: Step) -> tuple[Card, ...] | None:
    """Gives the cards of a "who wins?" that the ranking alone decides, and otherwise None."""
    if not isinstance(step, WinnerStep) or len(step.trick[0].cards) > 1:
        return None
    if step.chain and step.verdict.seven_led:
        return None
    return tuple(play.cards[0] for play in step.trick)


def _ranking(belief: str, step: Step) -> str | None:
    from .model import winner_if  # The first page opens sooner without NumPy.

    if (cards := single_cards(step)) is None:
        return None
    winner = winner_if((belief,), cards)
    return NOBODY if winner is None else str(winner)


def _one_card_is_enough(step: Step) -> str | None:
    if not isinstance(step, WinnerStep) or len(step.trick[0].cards) == 1:
        return None
    head = 0
    for index, play in enumerate(step.trick[1:], start=1):
        duels = best_pairing(play.cards, step.trick[head].cards, step.verdict.seven_led, step.chain)
        head = index if any(duel.wins for duel in duels) else head
    return str(head) if head else None


def _answer_must_match(step: Step) -> str | None:
    if isinstance(step, AllowedStep) and step.trick:
        return NO if len({card.rank for card in step.play[0].cards}) > 1 else None
    if isinstance(step, WinnerStep) and len(step.trick[0].cards) > 1:
        are_mixed = (len({card.rank for card in play.cards}) > 1 for play in step.trick[1:])
        return "0" if all(are_mixed) and step.verdict.winner else None
    return None


def _worthless_set_is_void(step: Step) -> str | None:
    is_about_tricks = isinstance(step, CountStep) and step.ask == "tricks"
    if not (
        isinstance(step, WinnerStep | CountStep) and (is_about_tricks or step.kind == "winner")
    ):
        return None
    if step.verdict.steps[step.verdict.head].rule is not Rule.WORTHLESS_SET:
        return None
    return "0" if is_about_tricks else NOBODY


def _counts(ask: str, count: Callable[[CountStep], int], step: Step) -> str | None:
    return str(count(step)) if isinstance(step, CountStep) and step.ask == ask else None


def _strong_cards(step: CountStep) -> int:
    trick = step.verdict
    if trick.seven_led:
        return trick.tricks
    return sum(bool(POWER[card]) for card in trick.plays[trick.head].cards)


def _at_most_one(step: CountStep) -> int:
    return min(step.value, 1)


def _keeps_the_sign(step: CountStep) -> int:
    return -step.counters[0] or step.value


def _overlooks(rule: Rule, step: Step) -> str | None:
    return YES if isinstance(step, AllowedStep) and step.broken_rule is rule else None


BELIEFS = {
    **{name: Belief(rule, partial(_ranking, name)) for name, rule in RANKING_BELIEFS.items()},
    "one-card-is-enough": Belief(Rule.SET_BEAT_ALL, _one_card_is_enough),
    "answer-must-match": Belief(Rule.SET_FOLLOW, _answer_must_match),
    "worthless-set-void": Belief(Rule.WORTHLESS_SET, _worthless_set_is_void),
    "set-is-one-trick": Belief(Rule.SET_TRICKS, partial(_counts, "tricks", _at_most_one)),
    "only-strong-cards-score": Belief(Rule.SET_TRICKS, partial(_counts, "tricks", _strong_cards)),
    "pystykorva-barks": Belief(Rule.SILENT_PYSTYKORVA, partial(_overlooks, Rule.SILENT_PYSTYKORVA)),
    "beaten-card-barks": Belief(Rule.BARK_MUST_HEAD, partial(_overlooks, Rule.BARK_MUST_HEAD)),
    "one-counter-stake": Belief(Rule.BARK_STAKE, partial(_counts, "stake", _at_most_one)),
    "no-forest": Belief(Rule.FOREST, partial(_counts, "counters", _at_most_one)),
    "always-minus": Belief(Rule.FINAL_SCORE, partial(_counts, "score", _keeps_the_sign)),
}


def mistake_from(belief: str, step: Step) -> str | None:
    """Gives the wrong answer that the belief leads to, or None if it does no harm here."""
    answer = BELIEFS[belief].answer(step)
    return None if answer is None or answer in step.solutions(()) else answer


def beliefs_behind(step: Step, wrong: str) -> tuple[str, ...]:
    """Gives the beliefs that lead to `wrong`, starting with those about the overlooked rule."""
    found = [belief for belief in BELIEFS if mistake_from(belief, step) == wrong]
    rule = step.rule_against((), wrong) if found else None
    return tuple(sorted(found, key=lambda belief: BELIEFS[belief].rule is not rule))
