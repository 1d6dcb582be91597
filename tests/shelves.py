"""Filling a teacher's shelf."""

from pore.classroom.shelf import uploads
from pore.classroom.shelf.items import items_on
from tests.tab import Tab


def keep_file(store, name, raw):
    """Uploads a sound file, in place of any with its name."""
    uploads.upload(store, name, raw)
    uploads.replace_namesake(store)
    store.remove(uploads.REPORT_KEY)
    assert raw in [item.raw_upload for item in items_on(store).values()]


def in_editor(raw, name="a.yaml", storage=None):
    """A tab that has the file open in the editor, with or without mistakes."""
    tab = Tab("./teach?view=edit", storage).upload(name, raw)
    return tab.send(*(tab.actions("mend-refused") or tab.actions("edit-file"))[0])
