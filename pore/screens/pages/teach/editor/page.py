"""The editor, for the draft that the address names. Without one, the address shows the shelf."""

from pore.classroom.shelf.drafts import draft_at
from pore.classroom.shelf.open_draft import rescue_text, write_text
from pore.engine.errors import PoreError
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block
from pore.screens.kit.effects import Effects, Notice
from pore.screens.visit import Page, Visit

from ..shelf import shelf_actions, shelf_view
from . import dialogs, draft_edits
from .actions import EditText
from .draft_view import draft_page
from .editing import editing_of
from .wording import told


def save_writing(visit: Visit, action: EditText) -> None:
    """Saves typed text from any view of /teach, since it may be left over from a closed tab."""
    if draft := draft_at(visit.store, action.draft):
        save = rescue_text if action.is_from_other_tab else write_text
        save(visit.store, draft, action.part, action.path, action.language, action.text)


def _draw(visit: Visit) -> Block:
    editing = editing_of(visit)
    return draft_page(editing) if editing else shelf_view.draw(visit)


def _act(visit: Visit, action: Action) -> Effects:
    editing = editing_of(visit)
    try:
        return draft_edits.act(editing, action) if editing else shelf_actions.act(visit, action)
    except PoreError as error:
        return [Notice("wrong", (told(visit.words, error),))]


EDITOR = Page(
    _draw,
    _act,
    {"edit-source": shelf_view.sources, "edit-kind": dialogs.kinds, "edit-choice": dialogs.choices},
)
