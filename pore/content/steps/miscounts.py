"""Why one particular number is the wrong answer, without saying the right one."""

from typing import TYPE_CHECKING

from pore.engine import scoring
from pore.engine.ranking import BARKERS
from pore.engine.rules import FULL_COUNTERS, TRICKS_TO_WIN
from pore.language.words import Words

from ..feedback import tell_why_it_loses

if TYPE_CHECKING:
    from .count import CountStep


def tell_wrong_count(words: Words, step: "CountStep", answer: int) -> str:
    if step.trick:
        return _about_a_trick(words, step, answer)
    if step.ask == "score":
        return words(f"miscount.{_score_fault(step, answer)}")
    if step.ask == "left":
        return words(f"miscount.{_left_fault(step, answer)}")
    return words(f"miscount.{_deal_fault(step.tricks, answer)}")


def _about_a_trick(words: Words, step: "CountStep", answer: int) -> str:
    trick, asks_tricks = step.verdict, step.ask.endswith("tricks")
    if asks_tricks and trick.winner is None:
        return (
            tell_why_it_loses(words, trick, 0)
            if trick.plays[0].cards[1:]
            else words("miscount.void")
        )
    if step.goes_elsewhere and trick.winner is not None:
        best = max(index for index in step.own_plays if trick.steps[index].takes_over)
        return f"{words('miscount.not-yours')} {tell_why_it_loses(words, trick, best)}"
    if answer == 0 and step.own_plays:
        return words("miscount.partner-wins" if trick.winner else "miscount.lead-holds")
    if asks_tricks and answer == 0:
        return tell_why_it_loses(words, trick, None)
    if asks_tricks:
        return words("miscount.few-tricks" if answer < step.value else "miscount.many-tricks")
    if answer > step.value:
        is_silent = any(not play.barks and BARKERS & set(play.cards) for play in trick.plays)
        return words("miscount.silent" if is_silent else "miscount.many-barks")
    is_beaten = any(play.barks and n != trick.winner for n, play in enumerate(trick.plays))
    return words("miscount.beaten-bark" if is_beaten else "miscount.few-barks")


def _deal_fault(tricks: tuple[int, ...], earned: int) -> str:
    if earned == 0:
        return "always-earns"
    if scoring.in_the_forest(tricks):
        return "forest" if earned < scoring.deal_counters(tricks) else "two-at-most"
    return "past-five" if max(tricks) > TRICKS_TO_WIN else "no-forest"


def _left_fault(step: "CountStep", answer: int) -> str:
    if answer < 0:
        return "below-zero"
    if step.goes_elsewhere:
        return "lost-deal"
    earned = step.counters[0] - answer
    return "never-gained" if earned < 0 else _deal_fault(step.tricks, earned)


def _score_fault(step: "CountStep", answer: int) -> str:
    if step.counters[0] == 0:
        if answer <= 0:
            return "you-won"
        return "left-not-spent" if answer == FULL_COUNTERS != max(step.counters) else "all-losers"
    if answer > 0:
        return "you-lost"
    if not step.rules.minus_points:
        return "no-minus"
    return "minus" if answer == 0 else "own-only"
