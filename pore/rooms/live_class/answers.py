"""Judging a pupil's first answer for the class's results, and counting it as a vote."""

from collections.abc import Container
from dataclasses import dataclass

from pore.content.steps import Step
from pore.engine.rulebook import Rule
from pore.training.diagnosis.misconceptions import BELIEFS, beliefs_behind, mistake_from

from ..limits import RoomError
from ..room import Event, Member
from .state import LiveClass, Mark, PupilAnswered


@dataclass(frozen=True)
class StagedQuestion:
    """The projector asks what comes in `step` after the answers in `done`."""

    step: Step
    done: tuple[str, ...]
    choices: Container[str]
    puzzle: str  # The results know the question by this key.


def voting(
    state: LiveClass, pupil: Member, question: str, choice: str, asked: StagedQuestion | None
) -> list[Event]:
    """The first vote stands. `question` is the key that the phone was offered."""
    if state.vote_of(pupil.id, question) is not None:
        return []
    if asked is None or question != state.stage.asks or question in state.closed:
        raise RoomError("too-late")
    if choice not in asked.choices:
        return []
    mark = marked(asked.step, asked.done, choice)
    return [PupilAnswered(member=pupil.id, question=question, puzzle=asked.puzzle, mark=mark)]


def marked(step: Step, done: tuple[str, ...], choice: str) -> Mark:
    if choice in step.solutions(done):
        refuted = () if done else tuple(each for each in BELIEFS if mistake_from(each, step))
        rules = _each_once(*step.rules_tested(done), step.rule_for(done, choice))
        return Mark(choice=choice, is_right=True, rules=rules, beliefs=refuted)
    rule, beliefs = step.rule_against(done, choice), () if done else beliefs_behind(step, choice)
    rules = _each_once(rule, _rule_for_every_solution(step, done)) if rule else ()
    return Mark(choice=choice, is_right=False, rules=rules, beliefs=beliefs[:1])


def _rule_for_every_solution(step: Step, done: tuple[str, ...]) -> Rule | None:
    """Whoever found no right answer has overlooked it."""
    rules = {step.rule_for(done, right) for right in step.solutions(done)}
    return rules.pop() if len(rules) == 1 else None


def _each_once(*rules: Rule | None) -> tuple[Rule, ...]:
    return tuple(dict.fromkeys(filter(None, rules)))
