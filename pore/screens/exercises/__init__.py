"""Exercises on the stage, whether they are steps of a lesson or puzzles."""

from pore.content.steps import (
    AllowedStep,
    CountStep,
    DealStep,
    ExplainStep,
    OrderStep,
    PlayStep,
    QuizStep,
    RelativeStep,
    SortStep,
    WinnerStep,
)

from ..kit.stage import Scene
from .arranging import order_scene, sort_scene
from .judging import count_scene, explain_scene, quiz_scene, winner_scene
from .playing import allowed_scene, deal_scene, play_scene
from .question import Question
from .relatives import relative_scene


def scene_of(question: Question) -> Scene:
    match exercise := question.exercise:
        case WinnerStep():
            return winner_scene(question, exercise)
        case ExplainStep():
            return explain_scene(question, exercise)
        case OrderStep():
            return order_scene(question, exercise)
        case SortStep():
            return sort_scene(question, exercise)
        case PlayStep():
            return play_scene(question, exercise)
        case CountStep():
            return count_scene(question, exercise)
        case AllowedStep():
            return allowed_scene(question, exercise)
        case QuizStep():
            return quiz_scene(question, exercise)
        case RelativeStep():
            return relative_scene(question, exercise)
        case DealStep():
            return deal_scene(question, exercise)
