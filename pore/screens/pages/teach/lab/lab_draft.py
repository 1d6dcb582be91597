"""Adding the lab's trick to the draft that was last worked on."""

from pore.classroom.shelf.drafts import latest_draft
from pore.classroom.shelf.open_draft import has_trick
from pore.content.steps import WinnerStep
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Button
from pore.screens.visit import Visit

from ..editor.editing import draft_link
from ..editor.wording import title_of


class Collect(Action):
    pass


def draft_buttons(visit: Visit, puzzle: WinnerStep | None) -> list[Button]:
    words, draft = visit.words, latest_draft(visit.store)
    is_in = bool(draft and puzzle and has_trick(draft, puzzle))
    add = Button(
        words("edit.lab.added" if is_in else "edit.lab.add"),
        Collect(),
        icon="right" if is_in else "new",
        disabled=is_in or puzzle is None,
    )
    if draft is None:
        return [add]
    label = f"{title_of(words, draft.data)} ({len(draft.step_ids)})"
    return [add, Button(label, href=draft_link(visit, draft.key), icon="notes")]
