"""Where one tab has got to at the table. These end with the tab."""

from pore.storage.store import TAB, Flag, Record, Store

CHOOSING_KEY = TAB + "choosing-table"  # The old game is kept until new cards are dealt.
WATCHING_KEY = TAB + "watching"  # Two tabs must not both hurry the bots on.
DOUBTED_KEY = TAB + "doubted-move"
PICKING_KEY = TAB + "picking"


class Doubted(Record):
    turn: str
    move: str


class Picking(Record):
    pile: str


def is_choosing(store: Store) -> bool:
    return store.read(CHOOSING_KEY, Flag) is not None


def is_watching(store: Store) -> bool:
    return store.read(WATCHING_KEY, Flag) is not None


def set_choosing(store: Store, is_on: bool) -> None:
    _set_flag(store, CHOOSING_KEY, is_on)


def set_watching(store: Store, is_on: bool) -> None:
    _set_flag(store, WATCHING_KEY, is_on)


def _set_flag(store: Store, key: str, is_on: bool) -> None:
    if is_on:
        store.write(key, Flag())
    else:
        store.remove(key)
