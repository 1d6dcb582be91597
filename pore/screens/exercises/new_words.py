"""A puzzle explains the game's own words to someone who came to it without the lessons."""

from pore.content.steps import CountStep, RelativeStep
from pore.engine.rulebook import chapters
from pore.training.progress.review import memory_of

from ..kit.blocks import Group, note
from .exercise import Exercise

_CHAPTERS = chapters()


def explanation(exercise: Exercise) -> tuple[Group, ...]:
    """Explains one word at most, since it takes the place that the verdict will have."""
    visit, step = exercise.visit, exercise.step
    if exercise.attempt.done or isinstance(step, RelativeStep):
        return ()
    for chapter in _chapters_met_in(exercise):
        if not any(memory_of(visit.store, rule) for rule in _CHAPTERS[chapter]):
            steps = (each for lesson in visit.library.all_lessons for each in lesson.steps)
            is_in_lesson = any(each is step for each in steps)
            return () if is_in_lesson else (note("tip", "", visit.words(f"new-word.{chapter}")),)
    return ()


def _chapters_met_in(exercise: Exercise) -> list[str]:
    """Gives the chapters of the rules whose words the question, its cards or its buttons use."""
    step = exercise.step
    trick, rules = step.trick_after(()), {*step.teaches, *step.rules_tested()}
    plays = [*(trick.plays if trick else ()), *(c.play for c in exercise.choices if c.play)]
    is_shown = {
        "barking": any(play.barks for play in plays),
        "game": isinstance(step, CountStep) and not step.trick,
        "sets": any(len(play.cards) > 1 for play in plays),
    }
    return [name for name, shown in is_shown.items() if shown or rules & {*_CHAPTERS[name]}]
