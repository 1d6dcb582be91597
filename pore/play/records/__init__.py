"""Games as records: in memory, in a link and in a file. docs/reference.md has the formats."""

from ..games.relative_rules import RelativeRules
from ..record_error import RecordError
from .files import record_from_yaml, record_to_yaml
from .links import GAME_PARAM, record_from_params, record_params
from .record import MAX_MOVES, GameRecord

__all__ = [
    "GAME_PARAM",
    "MAX_MOVES",
    "GameRecord",
    "RecordError",
    "RelativeRules",
    "record_from_params",
    "record_from_yaml",
    "record_params",
    "record_to_yaml",
]
