"""A puzzle explains the game's own words to someone who came to it without the lessons."""

from dataclasses import replace

from pore.content.steps import BestStep, CountStep, ForceStep, RelativeStep
from pore.content.steps.deal import GO_ON
from pore.content.steps.strategy import StrategyStep
from pore.engine.ranking import TRUMPS

from ..kit.blocks import Group, note
from ..kit.glossary import RULES_OF_WORD, glossary_button, is_new
from ..kit.stage import Scene
from .exercise import Exercise


def with_new_words(exercise: Exercise, scene: Scene) -> Scene:
    """Explains the first new word under the question, and offers them all on a button."""
    # A strategy puzzle has its question among the feedback, and no room for more on a short phone.
    is_strategy = isinstance(exercise.step, StrategyStep)
    if not _is_asking(exercise) or (scene.feedback and not is_strategy):
        return scene
    new = _new_words(exercise)
    needs_button = bool(new) if is_strategy else len(new) > 1
    button = (glossary_button(exercise.visit.words, new),) if needs_button else ()
    feedback = (*scene.feedback, *explanation(exercise))
    return replace(scene, feedback=feedback, buttons=(*button, *scene.buttons))


def explanation(exercise: Exercise) -> tuple[Group, ...]:
    """Explains one word at most, since it takes the place that the verdict will have."""
    if exercise.attempt.done or not (new := _new_words(exercise)):
        return ()
    return (note("tip", "", exercise.visit.words(f"new-word.{new[0]}")),)


def _is_asking(exercise: Exercise) -> bool:
    is_between_tricks = [choice.id for choice in exercise.choices] == [GO_ON]
    return not (exercise.is_solved or exercise.attempt.wrong or is_between_tricks)


def _new_words(exercise: Exercise) -> list[str]:
    visit, step = exercise.visit, exercise.step
    if isinstance(step, RelativeStep):
        return []
    met = _words_met_in(exercise)
    new = [word for word in RULES_OF_WORD if word in met and is_new(visit.store, word)]
    steps = (each for lesson in visit.library.all_lessons for each in lesson.steps)
    return [] if new and any(each is step for each in steps) else new


def _words_met_in(exercise: Exercise) -> set[str]:
    """Gives the words that the question, its cards or its buttons use.

    A strategy puzzle's words follow from what is in sight. Its idea would give the answer away.
    """
    step = exercise.step
    trick, rules = step.trick_after(()), {*step.teaches, *step.rules_tested()}
    plays = [*(trick.plays if trick else ()), *(c.play for c in exercise.choices if c.play)]
    is_used = {
        "barking": any(play.barks for play in plays),
        "game": isinstance(step, BestStep) or (isinstance(step, CountStep) and not step.trick),
        "sets": isinstance(step, ForceStep) or any(len(play.cards) > 1 for play in plays),
    }
    met = {word for word, used in is_used.items() if used or rules & {*RULES_OF_WORD[word]}}
    if exercise.is_compared:
        met.add("ranking")
    # Where the question is which card wins, naming the trumps would answer it.
    if isinstance(step, StrategyStep) and _shows_a_trumps_name(step, exercise):
        met.add("trumps")
    return met


def _shows_a_trumps_name(step: StrategyStep, exercise: Exercise) -> bool:
    cards = [card for place in exercise.question.places for card in place.cards]
    if isinstance(step, ForceStep):
        cards += [card for hand in step.so_far(exercise.attempt.done).game.hands for card in hand]
    return not exercise.painter.is_ordinary and any(card in TRUMPS for card in cards)
