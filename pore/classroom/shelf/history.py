"""Undo and redo, for as long as the tab is open.

The history holds changes to single parts and not versions of the whole draft, so undoing leaves
alone whatever another tab has done meanwhile.
"""

from itertools import accumulate

from pore.engine.errors import PoreError
from pore.storage.store import TAB, Record, Store, at_most

from ..editing.file_data import Data, steps_of
from .drafts import ContentDraft, save_part, save_steps

_HISTORY = TAB + "shelf-history/"
_MOST_CHANGES = 50
_MOST_CHARACTERS = 150_000  # The history travels with every change. The last one is always kept.


class Change(Record):
    part: str
    before: Data | None  # None if the step is being added
    after: Data | None  # None if it is being deleted
    # If a step is added, deleted or moved, this says where it was and where it goes.
    places: tuple[int, int] | None = None
    typing_in: str = ""  # What is typed into one field is undone in one go.

    def reversed(self) -> "Change":
        places = (self.places[1], self.places[0]) if self.places else None
        return Change(part=self.part, before=self.after, after=self.before, places=places)


class History(Record):
    done: tuple[Change, ...] = at_most(_MOST_CHANGES)  # the last first
    undone: tuple[Change, ...] = at_most(_MOST_CHANGES)


def history_of(store: Store, key: str) -> History:
    return store.read(_HISTORY + key, History) or History()


def make(store: Store, draft: ContentDraft, change: Change) -> None:
    """Makes a change and remembers it for undoing, or raises a PoreError."""
    if change.before == change.after and change.places is None:
        return
    _apply(store, draft, change)
    done = history_of(store, draft.key).done
    if done and _goes_on_typing(done[0], change):
        change, done = change.model_copy(update={"before": done[0].before}), done[1:]
    store.write(_HISTORY + draft.key, History(done=_pushed(change, done)))


def undo(store: Store, draft: ContentDraft) -> Change | None:
    """Returns the change that it made. Raises a PoreError, and then passes over that change."""
    history, key = history_of(store, draft.key), _HISTORY + draft.key
    if not history.done:
        return None
    change, done = history.done[0].reversed(), history.done[1:]
    store.write(key, History(done=done, undone=history.undone))
    _apply(store, draft, change)
    store.write(key, History(done=done, undone=_pushed(change.reversed(), history.undone)))
    return change


def redo(store: Store, draft: ContentDraft) -> Change | None:
    """Returns the change that it made. Raises a PoreError, and then passes over that change."""
    history, key = history_of(store, draft.key), _HISTORY + draft.key
    if not history.undone:
        return None
    change, undone = history.undone[0], history.undone[1:]
    store.write(key, History(done=history.done, undone=undone))
    _apply(store, draft, change)
    store.write(key, History(done=_pushed(change, history.done), undone=undone))
    return change


def _goes_on_typing(last: Change, change: Change) -> bool:
    is_same_field = (last.part, last.typing_in) == (change.part, change.typing_in)
    return bool(change.typing_in) and is_same_field and last.after == change.before


def _apply(store: Store, draft: ContentDraft, change: Change) -> None:
    part = draft.parts.get(change.part)
    current, after = part.data if part else None, change.after
    if current is not None and change.before == after:  # A move takes the step as it now is.
        after = current
    elif current != change.before:
        raise PoreError("changed-elsewhere")
    if change.places is None and after is not None:
        save_part(store, draft, change.part, after)
        return
    steps = [step for step in steps_of(draft.data) if step is not current]
    if change.places and after is not None:
        steps.insert(change.places[1], after)
    save_steps(store, draft, steps)


def _pushed(change: Change, changes: tuple[Change, ...]) -> tuple[Change, ...]:
    earlier = changes[: _MOST_CHANGES - 1]
    totals = accumulate(len(each.model_dump_json()) for each in earlier)
    fitting = (
        each for each, total in zip(earlier, totals, strict=True) if total <= _MOST_CHARACTERS
    )
    return (change, *fitting)
