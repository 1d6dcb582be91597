"""/teach?view=edit: the drafts, or with `draft` one of them, open at `step`."""

from pore.engine.errors import PoreError
from pore.screens.kit.actions import Action
from pore.screens.kit.blocks import Block
from pore.screens.kit.effects import Effects, Notice
from pore.screens.visit import Page, Visit

from . import dialogs, draft_edits, shelf
from .bench import adopt_old_set, bench_of
from .draft_view import draft_page
from .wording import told


def _draw(visit: Visit) -> Block:
    adopt_old_set(visit)
    bench = bench_of(visit)
    return draft_page(bench) if bench else shelf.draw(visit)


def _act(visit: Visit, action: Action) -> Effects:
    bench = bench_of(visit)
    try:
        return draft_edits.act(bench, action) if bench else shelf.act(visit, action)
    except PoreError as error:
        return [Notice("wrong", (told(visit.words, error),))]


PAGE = Page(
    _draw,
    _act,
    {"edit-source": shelf.sources, "edit-kind": dialogs.kinds, "edit-choice": dialogs.choices},
)
