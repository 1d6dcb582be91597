"""Coming to the table from a lesson. A game in play is kept; an old result is not shown again."""

from pore.play.match import Match, Setup
from pore.play.records import GameRecord
from pore.screens.kit.effects import Goto
from pore.screens.visit import Visit

from . import playing
from .state import current_match, fresh_seed, set_choosing


def to_first_game(visit: Visit) -> Goto:
    """A newcomer cannot yet choose between tables, so the cards are dealt at once."""
    if current_match(visit) is None:
        playing.begin(visit, Match(line=GameRecord(Setup().rules(), fresh_seed())))
    return to_game(visit)


def to_game(visit: Visit) -> Goto:
    match = current_match(visit)
    set_choosing(visit, match is not None and match.is_over)
    return Goto(visit.link("table"))
