"""The kinds of step in a lesson. Five of them also serve as puzzles."""

from .count import CountStep
from .deal import DealStep
from .explain import ExplainStep
from .order import OrderStep
from .play import AllowedStep, PlayStep
from .quiz import QuizStep
from .relative import RelativeStep
from .sort import SortStep
from .winner import WinnerStep

__all__ = [
    "AllowedStep",
    "CountStep",
    "DealStep",
    "ExplainStep",
    "OrderStep",
    "PlayStep",
    "Puzzle",
    "QuizStep",
    "RelativeStep",
    "SortStep",
    "Step",
    "WinnerStep",
]

Puzzle = WinnerStep | PlayStep | CountStep | AllowedStep | RelativeStep
Step = Puzzle | ExplainStep | OrderStep | SortStep | DealStep | QuizStep
