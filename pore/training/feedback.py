"""What a learner is told after an answer. A wrong one always gets its reason."""

from pore.content.goals import Goal, threats, wins
from pore.content.steps import AllowedStep, CountStep, PlayStep, SortStep, Step, WinnerStep
from pore.content.steps.winner import NOBODY
from pore.engine import scoring
from pore.engine.cards import Card
from pore.engine.plays import Play
from pore.engine.ranking import CLASS_OF
from pore.engine.rulebook import Rule
from pore.engine.rules import Rules
from pore.engine.trick import Trick
from pore.language.verdicts import tell_outcome, tell_reason, tell_step, tell_why_not
from pore.language.words import Words


def ask(words: Words, step: Step) -> str:
    """The question of a step that has no text of its own."""
    match step:
        case PlayStep(goal=Goal.WIN) if not step.is_last_seat:
            return words("ask.take-over")
        case PlayStep():
            return words(f"ask.{step.goal}")
        case CountStep():
            return words(f"ask.{step.ask}")
        case AllowedStep():
            return words(
                "ask.may-bark" if step.play[0].barks else "ask.may-play", play=step.play[0]
            )
    return words(f"ask.{step.kind}")


def tell_allowed(words: Words, step: AllowedStep) -> str:
    rule, play = step.deciding_rule, step.play[0]
    if rule is Rule.BARK_MUST_HEAD:
        reason = tell_play(words, step.so_far, Play(play.cards))
        return f"{words('refused.bark-must-head')} {reason}"
    return words(f"{'refused' if step.broken_rule else 'allowed'}.{rule}")


def tell_verdict(words: Words, trick: Trick) -> str:
    return f"{tell_outcome(words, trick)} {tell_reason(words, trick)}".strip()


def tell_wrong_winner(words: Words, question: WinnerStep, answer: str) -> str:
    return tell_why_not(words, question.verdict, None if answer == NOBODY else int(answer))


def tell_group(words: Words, step: SortStep, card: Card) -> str:
    group = step.group_of(card)
    if group == "other":
        group = CLASS_OF.get(card, "not-in-pack")
    return words(f"class.{group}.is", card=card)


def tell_play(words: Words, trick: Trick, play: Play) -> str:
    return tell_step(words, trick.add(play), len(trick.steps))


def tell_missed_goal(
    words: Words, goal: Goal, trick: Trick, hand: tuple[Card, ...], play: Play
) -> str:
    is_winning = wins(trick, play)
    if goal is Goal.WIN_CHEAPLY and is_winning:
        return words("missed.too-dear", play=play)
    if goal is Goal.THROW_AWAY:
        return words("missed.takes-over" if is_winning else "missed.still-useful", play=play)
    if goal is Goal.LEAD_UNBEATABLE and is_winning:
        return words("missed.beatable", play=play, threat=Play(threats(trick, play, hand)))
    if goal in (Goal.LEAD_SEVEN, Goal.LEAD_SET) or (goal is Goal.BARK and is_winning):
        return words(f"missed.{goal}", play=play)
    return tell_play(words, trick, play)


def tell_count(words: Words, step: CountStep) -> str:
    if step.ask == "counters":
        return tell_deal_counters(words, step.tricks)
    if step.ask == "score":
        return tell_score(words, step.rules, step.counters)
    if step.ask == "stake":
        return words("count.stake", count=step.value)
    return tell_verdict(words, step.verdict)


def tell_count_rule(words: Words, step: CountStep) -> str:
    """The rule to apply, without the answer."""
    if step.ask == "counters":
        return words(
            "count.hint.forest" if scoring.in_the_forest(step.tricks) else "count.hint.deal"
        )
    if step.ask == "tricks" and step.verdict.winner is None:
        return words("count.hint.void")
    rules = {"tricks": "set-tricks", "stake": "bark-stake", "score": "final-score"}
    return words(f"rule.{rules[step.ask]}.text")


def tell_deal_counters(words: Words, tricks: tuple[int, ...]) -> str:
    key = "count.forest" if scoring.in_the_forest(tricks) else "count.deal"
    return words(key, count=scoring.deal_counters(tricks))


def tell_score(words: Words, rules: Rules, counters: tuple[int, ...]) -> str:
    """The score of side 0, and where it comes from."""
    score = scoring.final_score(rules, counters)[0]
    outcome = "won" if counters[0] == 0 else "lost" if rules.minus_points else "lost-of-two"
    return words(f"count.{outcome}", count=abs(score))
