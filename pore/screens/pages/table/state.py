"""What the table's views read from the browser's storage, and the taps that they share."""

from collections.abc import Callable

from pore.play.match import Match
from pore.play.table_choices import table_options
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Group
from pore.screens.visit import Dialog, Visit
from pore.training.lone_table import LoneTable


class OnTurn(Action):
    """This tap counts only during the turn at which it was offered."""

    turn: str


class PlayMove(OnTurn, name="play"):
    move: str


class Insist(PlayMove):
    """Plays the move without a warning from the coach."""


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
    """Gives the current match to a view that is shown only when there is one."""
    match = current_match(visit)
    assert match is not None
    return match


def audible(visit: Visit) -> str:
    """Gives the style of a page that may make sounds."""
    return "audible" if table_options(visit.store).sound else ""


def about_match(make: Callable[[Visit, Match], Dialog | None]) -> Callable[[Visit], Dialog]:
    """Wraps a dialog so that it says so if another tab has changed the game under it."""

    def dialog(visit: Visit) -> Dialog:
        match = current_match(visit)
        made = make(visit, match) if match else None
        return made or Dialog(visit.words("table.moved-on"), Group("fields", ()))

    return dialog
