"""A lesson's steps as tasks for pencil and paper, with the kinds that only lessons have."""

from dataclasses import replace

from pore.content import feedback
from pore.content.lessons import Lesson
from pore.content.steps import DealStep, ExplainStep, OrderStep, QuizStep, SortStep, Step
from pore.content.steps.base import in_order
from pore.language.words import Words

from .tasks import Task, for_paper, said

_LONGEST_OPTION = 300  # Four of them and their question still fit on a page.


def printable_steps(lesson: Lesson) -> list[Step]:
    """Leaves out the scripted deals, which need a table to play at."""
    return [step for step in lesson.steps if not isinstance(step, DealStep)]


@for_paper.register
def _explain(step: ExplainStep, words: Words, task: Task) -> Task:
    told = (feedback.tell_verdict(words, step.verdict),) if step.verdict else ()
    return replace(task, conditions=told)


@for_paper.register
def _quiz(step: QuizStep, words: Words, task: Task) -> Task:
    options = tuple(said(words, option.text, _LONGEST_OPTION) for option in step.options)
    whys = (
        f"{text}: {said(words, option.why, _LONGEST_OPTION)}"
        for text, option in zip(options, step.options, strict=True)
        if option.why and not option.right
    )
    answer = " / ".join(options[int(choice)] for choice in task.right)
    return replace(task, options=options, answer=answer, reason=" ".join(whys), is_in_words=True)


@for_paper.register
def _order(step: OrderStep, words: Words, task: Task) -> Task:
    return replace(
        task,
        question="",
        instruction=words("print.task.order"),
        blank=words("print.task.answer"),
        options=(),
        answer=" > ".join(card.symbol for card in in_order(step.cards)),
        reason="",
    )


@for_paper.register
def _sort(step: SortStep, words: Words, task: Task) -> Task:
    names = {group: words(f"class.{group}.name") for group in step.into}
    return replace(
        task,
        question="",
        instruction=words("print.task.sort", groups=", ".join(names.values())),
        blank=words("print.task.answer"),
        options=(),
        answer=", ".join(f"{card.symbol}: {names[step.group_of(card)]}" for card in step.cards),
        reason="",
    )
