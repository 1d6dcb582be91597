"""Saving progress to a file, which more than one page offers."""

from pore.training.progress.file import export_progress, note_copy

from ..visit import Visit
from .actions import Action
from .effects import Save


class Export(Action):
    pass


def exported_progress(visit: Visit) -> Save:
    today = visit.now.date()
    exported = export_progress(visit.store, today)
    note_copy(visit.store, today)
    return Save(f"pore-progress-{today}.yaml", exported)
