"""Exercises on the stage, whether they are steps of a lesson or puzzles."""

from pore.content.count_step import CountStep
from pore.content.deal_step import DealStep
from pore.content.puzzles import WhoWins
from pore.content.steps import ExplainStep, OrderStep, PlayStep, SortStep

from ..stage import Scene
from .arranging import order_scene, sort_scene
from .judging import count_scene, explain_scene, winner_scene
from .playing import deal_scene, play_scene
from .question import Question


def scene_of(question: Question) -> Scene:
    match exercise := question.exercise:
        case WhoWins():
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
        case DealStep():
            return deal_scene(question, exercise)
