"""The draft and the step that the address names."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from pore.classroom.editing.checks import checked
from pore.classroom.editing.drafts import DRAFTS, ContentDraft
from pore.classroom.editing.piles import DESK_KEY, Desk, Pile, own_piles, row_piles
from pore.classroom.editing.plain import Data, steps_of
from pore.classroom.editing.sources import adopt_lab_set
from pore.classroom.editing.steps import kind_of
from pore.content.steps import Step
from pore.engine.errors import PoreError
from pore.screens.visit import Visit

from ..plans.detours import detour_params


@dataclass(frozen=True)
class Bench:
    visit: Visit
    key: str
    draft: ContentDraft

    @cached_property
    def steps(self) -> list[Data]:
        return steps_of(self.draft.data)

    @cached_property
    def checked(self) -> list[Step | PoreError]:
        return checked(self.draft.data)

    @cached_property
    def index(self) -> int | None:
        """None while the draft's own title and summary are open."""
        number = self.visit.param("step")[:6]
        wanted = min(int(number), len(self.steps)) if number.isdecimal() else 0
        return wanted - 1 if wanted else None

    @property
    def part(self) -> Data:
        return self.draft.data if self.index is None else self.steps[self.index]

    @property
    def part_id(self) -> str:
        return "" if self.index is None else str(self.part.get("id"))

    @property
    def desk(self) -> Desk:
        desk = self.visit.store.read(DESK_KEY, Desk)
        return desk if desk and desk.step == self.part_id else Desk(step=self.part_id)

    def set_desk(self, **fields: object) -> None:
        self.visit.store.write(DESK_KEY, self.desk.model_copy(update=fields))

    @cached_property
    def piles(self) -> list[Pile]:
        own, rows = own_piles(self.part), row_piles(self.part)
        return rows + own if kind_of(self.part) == "explain" else own + rows

    @property
    def open_pile(self) -> str:
        """At first, the one that the step is about."""
        if self.desk.pile or not (own := own_piles(self.part)):
            return self.desk.pile
        return own[0].path if own[0].cards else self.piles[0].path

    def link(self, index: int | None = None) -> str:
        return draft_link(self.visit, self.key, index)


def bench_of(visit: Visit) -> Bench | None:
    key = visit.param("draft")
    draft = visit.store.read(DRAFTS + key, ContentDraft)
    return Bench(visit, key, draft) if draft else None


def draft_link(visit: Visit, key: str = "", index: int | None = None) -> str:
    step = "" if index is None else str(index + 1)
    return visit.link("teach", view="edit", draft=key, step=step, **detour_params(visit))


def adopt_old_set(visit: Visit) -> None:
    with suppress(PoreError):  # With no room for another draft, the set waits where it is.
        adopt_lab_set(visit.store, visit.words("edit.untitled.puzzles"))
