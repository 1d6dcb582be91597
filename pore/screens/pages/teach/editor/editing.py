"""The draft and the step that the address names."""

from dataclasses import dataclass

from pore.classroom.shelf.drafts import draft_at
from pore.classroom.shelf.open_draft import OpenDraft
from pore.screens.visit import Visit


@dataclass(frozen=True)
class Editing(OpenDraft):
    visit: Visit

    def link(self, index: int | None = None) -> str:
        return draft_link(self.visit, self.draft.key, index)


def editing_of(visit: Visit) -> Editing | None:
    if (draft := draft_at(visit.store, visit.param("draft"))) is None:
        return None
    number = visit.param("step")[:6]
    wanted = min(int(number), len(draft.step_ids)) if number.isdecimal() else 0
    return Editing(visit.store, draft, wanted - 1 if wanted else None, visit)


def draft_link(visit: Visit, key: str = "", index: int | None = None) -> str:
    """Links to a draft, or to the shelf if there is no `key`."""
    step = "" if index is None else str(index + 1)
    return visit.link("teach", view="edit", draft=key, step=step)
