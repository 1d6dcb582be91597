"""Saving all of a person's things to a file, which more than one page offers."""

from pore.rooms.codes import TOKEN_KEY
from pore.training.progress.file import note_copy

from ..visit import Visit
from .actions import Action
from .effects import Effects, Notice, Save


class Export(Action):
    pass


def export(visit: Visit) -> Effects:
    from pore.belongings.carrying import export_file  # Home would otherwise load it for nothing.

    today = visit.now.date()
    saving = Save(f"pore-{today}.json", export_file(visit.store, today))
    note_copy(visit.store, today)
    if TOKEN_KEY not in visit.store.entries:
        return (saving,)
    return (saving, Notice("tip", (visit.words("keeping.holds-keys"),)))
