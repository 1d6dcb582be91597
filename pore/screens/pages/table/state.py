"""What the table's views keep in the browser, and the ways to change it."""

from collections.abc import Callable
from typing import TypeVar

from pore.engine.game import new_game
from pore.play.accuracy import graded
from pore.play.match import MATCH_KEY, SETUP_KEY, Match, Setup
from pore.play.running_score import keep_score
from pore.play.table_marks import CHOOSING_KEY, WATCHING_KEY
from pore.play.table_options import OPTIONS_KEY, TableOptions
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Group
from pore.screens.visit import Dialog, Visit
from pore.storage.store import Flag, Record
from pore.training.progress.past_games import keep_ending

R = TypeVar("R", bound=Record)


class OnTurn(Action):
    """A tap that holds only at the turn that it was offered at."""

    turn: str


class PlayMove(OnTurn, name="play"):
    move: str


class Insist(PlayMove):
    """Without a warning from the coach."""


def current_match(visit: Visit) -> Match | None:
    return visit.store.read(MATCH_KEY, Match)


def unfinished_match(visit: Visit) -> Match | None:
    match = current_match(visit)
    return match if match and match.is_unfinished else None


def shown_match(visit: Visit) -> Match:
    """For the views that are chosen only when there is one."""
    match = current_match(visit)
    assert match is not None
    return match


def save_match(visit: Visit, match: Match) -> None:
    before, match = current_match(visit), graded(match)
    keep_score(visit.store, before, match)
    keep_ending(visit.store, before, match, visit.now)
    visit.store.write(MATCH_KEY, match)


def fresh_seed() -> int:
    return new_game().seed


def options(visit: Visit) -> TableOptions:
    return visit.store.read(OPTIONS_KEY, TableOptions) or TableOptions()


def audible(visit: Visit) -> str:
    """The style of a page that may make sounds."""
    return "audible" * options(visit).sound


def chosen_setup(visit: Visit) -> Setup:
    return visit.store.read(SETUP_KEY, Setup) or Setup()


def changed(record: R, **values: object) -> R:
    try:
        return record.model_validate(dict(record) | values)
    except ValueError:  # Only an outdated page offers something impossible.
        return record


def is_choosing(visit: Visit) -> bool:
    return visit.store.read(CHOOSING_KEY, Flag) is not None


def is_watching(visit: Visit) -> bool:
    return visit.store.read(WATCHING_KEY, Flag) is not None


def set_choosing(visit: Visit, is_on: bool) -> None:
    _set_flag(visit, CHOOSING_KEY, is_on)


def set_watching(visit: Visit, is_on: bool) -> None:
    _set_flag(visit, WATCHING_KEY, is_on)


def about_match(make: Callable[[Visit, Match], Dialog | None]) -> Callable[[Visit], Dialog]:
    """Another tab may change the game under an open dialog, and leave it nothing to say."""

    def dialog(visit: Visit) -> Dialog:
        match = current_match(visit)
        made = make(visit, match) if match else None
        return made or Dialog(visit.words("table.moved-on"), Group("fields", ()))

    return dialog


def _set_flag(visit: Visit, key: str, is_on: bool) -> None:
    if is_on:
        visit.store.write(key, Flag())
    else:
        visit.store.remove(key)
