"""These say why one particular number is the wrong answer, without giving the right one."""

from pore.engine import scoring
from pore.engine.ranking import BARKERS
from pore.engine.rules import FULL_COUNTERS, TRICKS_TO_WIN, Rules
from pore.engine.trick import Trick
from pore.language.words import Words

from ..feedback import tell_why_it_loses


def about_a_trick(
    words: Words, trick: Trick, own_plays: range, answer: int, right: int, *, asks_tricks: bool
) -> str:
    """Explains a miscount. `own_plays` is empty unless the question is about the learner's side."""
    if asks_tricks and trick.winner is None:
        return (
            tell_why_it_loses(words, trick, 0)
            if trick.plays[0].cards[1:]
            else words("miscount.void")
        )
    if own_plays and trick.winner is not None and trick.winner not in own_plays:
        best = max(index for index in own_plays if trick.steps[index].takes_over)
        return f"{words('miscount.not-yours')} {tell_why_it_loses(words, trick, best)}"
    if answer == 0 and own_plays:
        return words("miscount.partner-wins" if trick.winner else "miscount.lead-holds")
    if asks_tricks and answer == 0:
        return tell_why_it_loses(words, trick, None)
    if asks_tricks:
        return words("miscount.few-tricks" if answer < right else "miscount.many-tricks")
    if answer > right:
        is_silent = any(not play.barks and BARKERS & set(play.cards) for play in trick.plays)
        return words("miscount.silent" if is_silent else "miscount.many-barks")
    is_beaten = any(play.barks and n != trick.winner for n, play in enumerate(trick.plays))
    return words("miscount.beaten-bark" if is_beaten else "miscount.few-barks")


def deal_fault(tricks: tuple[int, ...], earned: int) -> str:
    if earned == 0:
        return "always-earns"
    if scoring.in_the_forest(tricks):
        return "forest" if earned < scoring.deal_counters(tricks) else "two-at-most"
    return "past-five" if max(tricks) > TRICKS_TO_WIN else "no-forest"


def left_fault(tricks: tuple[int, ...], counters: tuple[int, ...], answer: int) -> str:
    if answer < 0:
        return "below-zero"
    if scoring.deal_winner(tricks) != 0:
        return "lost-deal"
    earned = counters[0] - answer
    return "never-gained" if earned < 0 else deal_fault(tricks, earned)


def score_fault(rules: Rules, counters: tuple[int, ...], answer: int) -> str:
    if counters[0] == 0:
        if answer <= 0:
            return "you-won"
        return "left-not-spent" if answer == FULL_COUNTERS != max(counters) else "all-losers"
    if answer > 0:
        return "you-lost"
    if not rules.minus_points:
        return "no-minus"
    return "minus" if answer == 0 else "own-only"
