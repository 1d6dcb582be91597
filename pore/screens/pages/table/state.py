"""What the table's views read from the browser's storage, and the taps that they share."""

from collections.abc import Callable

from pore.play.match import Match
from pore.play.table_choices import table_options
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Group
from pore.screens.visit import Dialog, Visit
from pore.training.lone_table import LoneTable


class OnTurn(Action):
    """This tap holds only at the turn that it was offered at."""

    turn: str


class PlayMove(OnTurn, name="play"):
    move: str


class Insist(PlayMove):
    """The coach gives no warning of this move."""


class SetOption(Action):
    name: str
    value: bool | str


def lone_table(visit: Visit) -> LoneTable:
    return LoneTable(visit.store, visit.now)


def current_match(visit: Visit) -> Match | None:
    return lone_table(visit).match


def unfinished_match(visit: Visit) -> Match | None:
    match = current_match(visit)
    return match if match and match.is_unfinished else None


def shown_match(visit: Visit) -> Match:
    """Some views are chosen only when there is a match."""
    match = current_match(visit)
    assert match is not None
    return match


def audible(visit: Visit) -> str:
    """Gives the style of a page that may make sounds."""
    return "audible" if table_options(visit.store).sound else ""


def about_match(make: Callable[[Visit, Match], Dialog | None]) -> Callable[[Visit], Dialog]:
    """Another tab may change the game under an open dialog, and leave it nothing to say."""

    def dialog(visit: Visit) -> Dialog:
        match = current_match(visit)
        made = make(visit, match) if match else None
        return made or Dialog(visit.words("table.moved-on"), Group("fields", ()))

    return dialog
