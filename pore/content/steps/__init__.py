"""The kinds of step in a lesson. Those in `Puzzle` also serve as puzzles."""

from .best import BestStep as BestStep
from .count import CountStep as CountStep
from .deal import DealStep as DealStep
from .explain import ExplainStep as ExplainStep
from .force import ForceStep as ForceStep
from .order import OrderStep as OrderStep
from .play import AllowedStep as AllowedStep
from .play import PlayStep as PlayStep
from .procedure import ProcedureStep as ProcedureStep
from .quiz import QuizStep as QuizStep
from .relative import RelativeStep as RelativeStep
from .sort import SortStep as SortStep
from .winner import WinnerStep as WinnerStep

Puzzle = (
    WinnerStep
    | PlayStep
    | CountStep
    | AllowedStep
    | RelativeStep
    | ForceStep
    | BestStep
    | ProcedureStep
)
Step = Puzzle | ExplainStep | OrderStep | SortStep | DealStep | QuizStep
