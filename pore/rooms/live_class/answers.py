"""Judging a pupil's first answer for the class's results, and counting it as a vote."""

from collections.abc import Container
from dataclasses import dataclass
from textwrap import shorten

from pore.content.question import symbols
from pore.content.steps import Step
from pore.engine.rulebook import Rule
from pore.language.words import LANGUAGES, Words, words_in
from pore.training.diagnosis.misconceptions import BELIEFS, beliefs_behind, mistake_from

from ..limits import RoomError
from ..room import Event, Member
from .held_lessons import Mark, QuestionText
from .state import LiveClass, PupilAnswered

_LONGEST_CAPTION = 120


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
    """Gives the events for a vote. The first vote stands, and `question` is the key offered."""
    if state.vote_of(pupil.id, question) is not None:
        return []
    if asked is None or question != state.stage.asks or question in state.closed:
        raise RoomError("too-late")
    if choice not in asked.choices:
        return []
    mark = marked(asked.step, asked.done, choice)
    puzzle = asked.puzzle
    texts = None if puzzle in state.lesson().questions else texts_of(asked.step, asked.done)
    return [
        PupilAnswered(member=pupil.id, question=question, puzzle=puzzle, mark=mark, texts=texts)
    ]


def texts_of(step: Step, done: tuple[str, ...]) -> dict[str, QuestionText]:
    return {language: _text_of(step, done, words_in(language)) for language in LANGUAGES}


def _text_of(step: Step, done: tuple[str, ...], words: Words) -> QuestionText:
    question = step.question(words, done)
    own = step.text.in_language(words.language) if step.text else ""
    asks = shorten((own or question.prompt).replace("**", ""), _LONGEST_CAPTION, placeholder="…")
    places = () if step.is_at_table else question.places
    cards = " · ".join(symbols(place.cards) for place in places if place.cards)
    labels = {choice.id: choice.label for choice in question.choices}
    return QuestionText(caption=f"{asks} {cards}".strip(), labels=labels)


def marked(step: Step, done: tuple[str, ...], choice: str) -> Mark:
    if choice in step.solutions(done):
        refuted = () if done else tuple(each for each in BELIEFS if mistake_from(each, step))
        rules = _each_once(*step.rules_tested(done), step.rule_for(done, choice))
        return Mark(choice=choice, is_right=True, rules=rules, beliefs=refuted)
    rule, beliefs = step.rule_against(done, choice), () if done else beliefs_behind(step, choice)
    rules = _each_once(rule, _rule_for_every_solution(step, done)) if rule else ()
    return Mark(choice=choice, is_right=False, rules=rules, beliefs=beliefs[:1])


def _rule_for_every_solution(step: Step, done: tuple[str, ...]) -> Rule | None:
    """Gives the rule behind all the right answers, which a wrong answer has thus overlooked."""
    rules = {step.rule_for(done, right) for right in step.solutions(done)}
    return rules.pop() if len(rules) == 1 else None


def _each_once(*rules: Rule | None) -> tuple[Rule, ...]:
    return tuple(dict.fromkeys(filter(None, rules)))
