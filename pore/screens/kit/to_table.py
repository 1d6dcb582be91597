"""Coming to the table from elsewhere. A game in play is kept; an old result is not shown again."""

from pore.play.match import Match, Setup
from pore.play.tab_at_table import set_choosing
from pore.screens.kit.effects import Goto
from pore.screens.visit import Visit
from pore.training.lone_table import LoneTable, fresh_record


def to_first_game(visit: Visit) -> Goto:
    """A newcomer cannot yet choose between tables, so the cards are dealt at once."""
    table = LoneTable(visit.store, visit.now)
    if table.match is None:
        table.begin(Match(line=fresh_record(Setup().rules())))
    return to_game(visit)


def to_game(visit: Visit) -> Goto:
    match = LoneTable(visit.store, visit.now).match
    set_choosing(visit.store, match is not None and match.is_over)
    return Goto(visit.link("table"))
