"""Coming to the table from a lesson. A game in play is kept; an old result is not shown again."""

from pore.play.match import Match, Setup
from pore.play.tab_at_table import set_choosing
from pore.screens.kit.effects import Goto
from pore.screens.visit import Visit
from pore.training.lone_table import fresh_record

from .state import current_match, lone_table


def to_first_game(visit: Visit) -> Goto:
    """A newcomer cannot yet choose between tables, so the cards are dealt at once."""
    if current_match(visit) is None:
        lone_table(visit).begin(Match(line=fresh_record(Setup().rules())))
    return to_game(visit)


def to_game(visit: Visit) -> Goto:
    match = current_match(visit)
    set_choosing(visit.store, match is not None and match.is_over)
    return Goto(visit.link("table"))
