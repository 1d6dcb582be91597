"""Undo and redo: a draft's earlier versions, kept for as long as the tab."""

from contextlib import suppress

from pore.content.problems import Problem
from pore.storage.store import TAB, Record, Store, at_most

from .drafts import ContentDraft, save, unpack
from .plain import Data

_HISTORY = TAB + "draft-history/"
_MOST_VERSIONS = 50
_MOST_CHARACTERS = 150_000  # They travel with every change. The nearest version is always kept.


class History(Record):
    earlier: tuple[str, ...] = at_most(_MOST_VERSIONS)  # packed, the nearest first
    later: tuple[str, ...] = at_most(_MOST_VERSIONS)
    typing_in: str = ""  # What is typed into one field is undone in one go.


def history_of(store: Store, key: str) -> History:
    return store.read(_HISTORY + key, History) or History()


def edit(
    store: Store, key: str, draft: ContentDraft, data: Data, typing_in: str = ""
) -> tuple[Problem, ...]:
    if data == draft.data:
        return ()
    problems, history = save(store, key, draft, data), history_of(store, key)
    if not typing_in or typing_in != history.typing_in:
        earlier = _pushed(draft.packed, history.earlier)
        store.write(_HISTORY + key, History(earlier=earlier, typing_in=typing_in))
    return problems


def travel(store: Store, key: str, draft: ContentDraft, *, is_back: bool) -> None:
    history = history_of(store, key)
    ahead, behind = (history.earlier, history.later)[:: 1 if is_back else -1]
    if not ahead:
        return
    with suppress(ValueError):  # A damaged version is passed over.
        save(store, key, draft, unpack(ahead[0]))
    earlier, later = (ahead[1:], _pushed(draft.packed, behind))[:: 1 if is_back else -1]
    store.write(_HISTORY + key, History(earlier=earlier, later=later))


def _pushed(packed: str, versions: tuple[str, ...]) -> tuple[str, ...]:
    room = min(_MOST_VERSIONS - 1, _MOST_CHARACTERS // len(packed))
    return (packed, *versions[:room])
