"""A tab keeps one stack of ways back from the detours that it is on."""

from collections.abc import Callable
from typing import Literal

from pydantic import BaseModel

from .store import TAB, Record, Store

WAYS_BACK_KEY = TAB + "ways-back"
_DEEPEST = 8

# Each of these is the catalogue key of a button.
Label = Literal["lab.return", "plan.return", "rules.return", "pad.back", "friends.back"]
# A presentation begun "afresh" loses its hand counts, and a "rewound" one keeps them.
Beginning = Literal["afresh", "rewound"]


class WayBack(BaseModel, frozen=True):
    offered_at: str  # This names a page, or on /teach a view and its step in a lesson plan.
    href: str
    label: Label
    onward: str = ""  # A clicker goes on to here, if a lesson plan has lent its keys to the page.


class WaysBack(Record):
    stack: tuple[WayBack, ...] = ()  # The latest is last.
    beginning: tuple[str, Beginning] | None = None  # The presentation at this link begins anew.


def _stored(store: Store) -> WaysBack:
    return store.read(WAYS_BACK_KEY, WaysBack) or WaysBack()


def _change(store: Store, **fields: object) -> None:
    stored = _stored(store)
    if (changed := stored.model_copy(update=fields)) != stored:
        store.write(WAYS_BACK_KEY, changed)


def offered_at(store: Store, place: str) -> WayBack | None:
    return next((way for way in reversed(_stored(store).stack) if way.offered_at == place), None)


def push(store: Store, way: WayBack) -> None:
    """A place has one way back, so the new one replaces any that it had."""
    others = [each for each in _stored(store).stack if each.offered_at != way.offered_at]
    _change(store, stack=(*others, way)[-_DEEPEST:])


def pop_until(store: Store, is_current: Callable[[WayBack], bool]) -> None:
    stack = list(_stored(store).stack)
    while stack and not is_current(stack[-1]):
        stack.pop()
    _change(store, stack=tuple(stack))


def forget(store: Store, label: Label) -> None:
    _change(store, stack=tuple(way for way in _stored(store).stack if way.label != label))


def ask_to_begin(store: Store, href: str, how: Beginning) -> None:
    _change(store, beginning=(href, how))


def take_beginning(store: Store) -> tuple[str, Beginning] | None:
    """Gives the beginning only once, so that a reload or Back keeps the presentation's place."""
    beginning = _stored(store).beginning
    _change(store, beginning=None)
    return beginning
