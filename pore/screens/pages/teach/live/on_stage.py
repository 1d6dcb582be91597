"""The teacher's subject on a phone, with nothing in it that names an answer."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar, cast

from pore.content.set_links import from_text
from pore.content.steps import Step
from pore.engine.rulebook import Rule
from pore.rooms.codes import hashed
from pore.rooms.live_class.state import LiveClass, Mark
from pore.screens.exercises.exercise import Answer
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block, Button, Confirm, Face, Group
from pore.screens.visit import Visit
from pore.training.diagnosis.misconceptions import BELIEFS, beliefs_behind, mistake_from

from ..subjects import Subject, of_content, remembered_subject
from .leading import own_question

B = TypeVar("B", bound=Block)


def subject_on_stage(visit: Visit, state: LiveClass) -> Subject | None:
    """None if this copy of the app does not have it."""
    if state.stage.content:
        return of_content(visit, from_text(state.contents[state.stage.content]), {})
    return remembered_subject(visit, state.stage.address)


def puzzle_key(visit: Visit, state: LiveClass, step: Step, done: tuple[str, ...]) -> str:
    """Going through a set afterwards gives nobody a second first answer."""
    if state.stage.content:
        own = from_text(state.contents[state.stage.content])
        return hashed(type(own).__name__, own.id, own_question(visit, step, done))
    subject = subject_on_stage(visit, state)
    return hashed(state.stage.content, repr(subject and subject.params), step.id, str(len(done)))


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


def answering(block: B, send: Callable[[Answer], Action] | None, chosen: str | None = None) -> B:
    """With what each answer sends replaced, since a step's id may well tell its answer.

    Without `send`, nothing can be tapped.
    """
    changed: Block = block
    if isinstance(changed, Confirm):
        options = (replace(o, action=send(cast(Answer, o.action))) for o in changed.options if send)
        changed = replace(changed, options=tuple(options))
    if isinstance(changed, Group):
        children = tuple(answering(child, send, chosen) for child in changed.children)
        changed = replace(changed, children=children)
    if isinstance(changed, Face) and send is None:
        changed = replace(changed, selectable=False)
    if isinstance(changed, Group | Face | Button) and isinstance(answer := changed.action, Answer):
        style = f"{changed.style} voted" if answer.choice == chosen else changed.style
        changed = replace(changed, action=send(answer) if send else None, style=style)
        if isinstance(changed, Button) and send is None:
            changed = replace(changed, disabled=True)
    return cast(B, changed)
