"""/teach?view=lab: the trick lab, with what a teacher can do with the trick."""

from dataclasses import replace

from pore.classroom.lab import LabTrick
from pore.classroom.shelf.drafts import latest_draft
from pore.classroom.shelf.open_draft import add_trick, has_trick
from pore.content.links import puzzle_params
from pore.content.steps import WinnerStep
from pore.engine.errors import PoreError
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Button
from pore.screens.kit.departures import Depart, as_detour, presenting
from pore.screens.kit.effects import Effects, Notice
from pore.screens.lab.page import lab_page
from pore.screens.lab.state import IN_PORE, Lab, LabHost
from pore.screens.visit import Visit

from .editor.editing import draft_link
from .editor.wording import title_of


class Collect(Action):
    """Adds the trick to the draft that was last worked on."""


def _uses(visit: Visit, trick: LabTrick) -> list[Button]:
    words, buttons = visit.words, _draft_buttons(visit, trick.puzzle)
    if trick.puzzle:
        params = puzzle_params(trick.puzzle)
        present = as_detour(visit, presenting(visit, **params))
        share = as_detour(visit, Depart(visit.link("teach", view="share", **params)))
        buttons.append(present.button(words("share.present"), icon="teach"))
        buttons.append(share.button(words("share.tool"), icon="qr"))
    return buttons


def _draft_buttons(visit: Visit, puzzle: WinnerStep | None) -> list[Button]:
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
    editor = as_detour(visit, Depart(draft_link(visit, draft.key)))
    return [add, editor.button(label, icon="notes")]


_HOST = LabHost("teach", "lab", IN_PORE, _uses)
_LAB = lab_page(_HOST)


def _act(visit: Visit, action: Action) -> Effects:
    if not isinstance(action, Collect):
        return _LAB.act(visit, action)
    if puzzle := Lab.at(visit, _HOST).trick.puzzle:
        try:
            add_trick(visit.store, puzzle, visit.words)
        except PoreError as error:  # The draft or the shelf is full.
            return [Notice("wrong", (error.tell(visit.words),))]
    return ()


PAGE = replace(_LAB, act=_act)
