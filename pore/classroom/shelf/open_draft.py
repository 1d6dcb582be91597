"""A draft with one of its parts open in the editor, and what can be done to it."""

from dataclasses import dataclass
from functools import cached_property

from pore.content.set_links import trick_entry
from pore.content.steps import Step, WinnerStep
from pore.engine.cards import Card
from pore.engine.errors import PoreError
from pore.language.words import Language, Words
from pore.storage.store import Store
from pore.training.attempts import Attempt

from ..editing.file_data import Data, steps_of
from ..editing.parts import HEADING
from ..editing.piles import DESK_KEY, Pile, StepDesk, own_piles, row_piles
from ..editing.step_edits import with_written
from ..editing.steps import blank_step, kind_of, new_id, step_of_trick
from . import history
from .drafts import ContentDraft, draft_at, latest_draft, save_part
from .history import Change
from .starting import begin_blank


@dataclass(frozen=True)
class OpenDraft:
    """Edits the draft that is open.

    A method that rearranges the steps returns the index to open next, or raises a PoreError.
    """

    store: Store
    draft: ContentDraft
    index: int | None  # None while the heading is open

    @cached_property
    def steps(self) -> list[Data]:
        return steps_of(self.draft.data)

    @property
    def checked(self) -> list[Step | PoreError]:
        return self.draft.checked

    @property
    def part_id(self) -> str:
        return HEADING if self.index is None else self.draft.step_ids[self.index]

    @property
    def part(self) -> Data:
        return self.draft.parts[self.part_id].data

    @property
    def desk(self) -> StepDesk:
        desk = self.store.read(DESK_KEY, StepDesk)
        return desk if desk and desk.step == self.part_id else StepDesk(step=self.part_id)

    def set_desk(self, **fields: object) -> None:
        self.store.write(DESK_KEY, self.desk.model_copy(update=fields))

    @cached_property
    def piles(self) -> list[Pile]:
        own, rows = own_piles(self.part), row_piles(self.part)
        return rows + own if kind_of(self.part) == "explain" else own + rows

    @property
    def open_pile(self) -> str:
        """Names the pile that a tapped card goes to, which at first is the step's main pile."""
        if self.desk.pile or not (own := own_piles(self.part)):
            return self.desk.pile
        return own[0].path if own[0].cards else self.piles[0].path

    def add_step(self, kind: str) -> int:
        place = len(self.steps) if self.index is None else self.index + 1
        return _insert(self.store, self.draft, blank_step(kind), place)

    def copy_step(self, index: int) -> int:
        return _insert(self.store, self.draft, self.steps[index] | {"id": new_id()}, index + 1)

    def move_step(self, index: int, to: int) -> int:
        step, step_id = self.steps[index], self.draft.step_ids[index]
        self._make(Change(part=step_id, before=step, after=step, places=(index, to)))
        return to

    def delete_step(self, index: int) -> int | None:
        step, step_id = self.steps[index], self.draft.step_ids[index]
        self._make(Change(part=step_id, before=step, after=None, places=(index, index)))
        return self._index_after_deleting(index)

    def undo(self) -> int | None:
        return self._index_showing(history.undo(self.store, self.draft))

    def redo(self) -> int | None:
        return self._index_showing(history.redo(self.store, self.draft))

    def change_part(self, data: Data) -> None:
        """Saves a change and restarts the preview, since its question may have changed."""
        if data != self.part:
            self.set_desk(attempt=Attempt())
            self._make(Change(part=self.part_id, before=self.part, after=data))

    def choose_pile(self, pile: Pile) -> None:
        gap = self.desk.gap if pile.path == self.open_pile else None
        self.set_desk(pile=pile.path, gap=gap)

    def tap_card(self, pile: Pile, card: Card) -> None:
        """Raises a PoreError if the pile has no room for it."""
        step, desk = pile.tapped(card, self.desk)
        if card not in Pile(step, pile.path, pile.most).cards + pile.cards:
            raise PoreError("pile-full")
        self.set_desk(gap=desk.gap, size=desk.size)
        self.change_part(step)

    def regroup(self, pile: Pile, size: int) -> None:
        self.set_desk(size=size, gap=None)
        self.change_part(pile.regrouped(size))

    def clear(self, pile: Pile) -> None:
        self.set_desk(gap=None)
        self.change_part(pile.cleared())

    def _make(self, change: Change) -> None:
        history.make(self.store, self.draft, change)

    def _index_after_deleting(self, index: int) -> int | None:
        left = len(self.steps) - 1
        return min(index, left - 1) if left else None

    def _index_showing(self, change: Change | None) -> int | None:
        """The part that changed is opened, so that nothing is undone out of sight."""
        if change is None:
            return self.index
        self.set_desk(size=0, gap=None, attempt=Attempt())
        if change.part == HEADING:
            return None
        if change.after is None:
            return self._index_after_deleting(self.draft.step_ids.index(change.part))
        return change.places[1] if change.places else self.draft.step_ids.index(change.part)


def write_text(
    store: Store, draft: ContentDraft, part_id: str, path: str, language: Language, text: str
) -> None:
    """Saves typed text to a part, which need not be open any longer."""
    if part := draft.parts.get(part_id):
        after, field = with_written(part.data, path, language, text), f"{path}/{language}"
        change = Change(part=part_id, before=part.data, after=after, typing_in=field)
        history.make(store, draft, change)


def rescue_text(
    store: Store, draft: ContentDraft, part_id: str, path: str, language: Language, text: str
) -> None:
    """Saves what another tab left unsent. It is not this tab's work, so Undo here leaves it."""
    if part := draft.parts.get(part_id):
        save_part(store, draft, part_id, with_written(part.data, path, language, text))


def has_trick(draft: ContentDraft, puzzle: WinnerStep) -> bool:
    tricks = (trick_entry(step) for step in draft.checked if isinstance(step, WinnerStep))
    return trick_entry(puzzle) in tricks


def add_trick(store: Store, puzzle: WinnerStep, words: Words) -> None:
    """Adds a trick to the latest draft, or to a new one. Raises a PoreError."""
    draft = latest_draft(store) or draft_at(store, begin_blank(store, "puzzles", words))
    if draft and not has_trick(draft, puzzle):
        _insert(store, draft, step_of_trick(puzzle), len(draft.step_ids))


def _insert(store: Store, draft: ContentDraft, step: Data, place: int) -> int:
    change = Change(part=step["id"], before=None, after=step, places=(place, place))
    history.make(store, draft, change)
    return place
