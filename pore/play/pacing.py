"""How long each place in a game stays on a screen that moves on by itself."""

from collections.abc import Container
from typing import Literal

from .cursor import Cursor
from .moments import Viewpoint
from .replies import waits_for

Pace = Literal["slow", "normal", "fast"]
MOVE_SECONDS: dict[Pace, float] = {"slow": 1.5, "normal": 0.75, "fast": 0.3}
# A finished trick is shown for as long as this many moves take. Players get longer to read a deal's
# score.
_TRICK_MOVES, _WATCHED_DEAL_MOVES, _PLAYED_DEAL_MOVES = 4, 7, 9
_LETTERS_A_MOVE = 18  # This many are read in the time of one move: 24 a second at the normal pace.


def seconds_to_read(text: str, pace: Pace) -> float:
    return MOVE_SECONDS[pace] * len(text) / _LETTERS_A_MOVE


def seconds_shown(
    cursor: Cursor, viewpoint: Viewpoint, people: Container[int], pace: Pace
) -> float:
    """Tells how long this place is shown before the game goes on.

    There is no pause for a person, who takes their own time, or for a secret choice, which it would
    give away.
    """
    if cursor.ends_deal:
        is_played = viewpoint.held(cursor.game)
        return MOVE_SECONDS[pace] * (_PLAYED_DEAL_MOVES if is_played else _WATCHED_DEAL_MOVES)
    if cursor.paused:
        return MOVE_SECONDS[pace] * _TRICK_MOVES
    if waits_for(cursor.game, people) or cursor.is_secret(viewpoint):
        return 0
    return MOVE_SECONDS[pace]
