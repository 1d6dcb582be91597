"""Reading and changing what the learner has chosen: the next game, and the table's options."""

from typing import TypeVar

from pore.engine.rulebook import HOUSE_RULES
from pore.engine.rules import CHAIN_SEATS, TABLES
from pore.storage.store import Record, Store

from .match import SETUP_KEY, Match, Setup
from .moments import start_of_trick
from .position_draft import DRAFT_KEY, Draft
from .table_options import OPTIONS_KEY, TableOptions

R = TypeVar("R", bound=Record)


def changed(record: R, **values: object) -> R:
    try:
        return record.model_validate(dict(record) | values)
    except ValueError:  # Only an outdated page offers something impossible.
        return record


def chosen_setup(store: Store) -> Setup:
    return store.read(SETUP_KEY, Setup) or Setup()


def with_choice(setup: Setup, name: str, value: str | bool) -> Setup:
    """The chain needs four hands, so a smaller table turns it off."""
    if name == "table" and value in TABLES and TABLES[str(value)].seats != CHAIN_SEATS:
        return changed(setup, table=value, chain=False)
    return changed(setup, **{name: value})


def choose(store: Store, name: str, value: str | bool) -> None:
    store.write(SETUP_KEY, with_choice(chosen_setup(store), name, value))


def choose_game(store: Store, game: str, players: int | None) -> None:
    store.write(SETUP_KEY, changed(chosen_setup(store), game=game, players=players))


def copy_to_editor(store: Store, match: Match) -> None:
    """Gives the position editor the start of the trick on the table, with its rules and bots."""
    count = match.made - 1 if match.paused else match.made
    start = match.line.pore_after(start_of_trick(match.line, count))
    store.write(DRAFT_KEY, Draft.of(start, match.seats))
    house = {name: getattr(start.rules, name) for name in ("table", *HOUSE_RULES.values())}
    store.write(SETUP_KEY, changed(chosen_setup(store), bot=match.bot, **house))


def table_options(store: Store) -> TableOptions:
    return store.read(OPTIONS_KEY, TableOptions) or TableOptions()


def set_option(store: Store, name: str, value: str | bool) -> None:
    store.write(OPTIONS_KEY, changed(table_options(store), **{name: value}))
