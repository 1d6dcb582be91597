from dataclasses import replace

import pytest

from pore.screens import session
from pore.screens.kit.blocks import Text
from pore.screens.visit import Dialog, Page
from pore.storage.store import SET_ASIDE, Flag
from tests.tab import Tab

QUIET = Page(lambda visit: Text("Settled" if visit.store.read("seen", Flag) else "Not settled"))


def write(visit):
    visit.store.write("seen", Flag())


def tab_on(page, monkeypatch, storage):
    monkeypatch.setattr(session, "page_of", lambda visit: page)
    return Tab("./", storage)


def test_what_a_page_settles_is_stored_and_drawn(monkeypatch):
    tab = tab_on(replace(QUIET, settle=write), monkeypatch, {})
    assert (tab.text(), list(tab.storage)) == ("Settled", ["seen"])


@pytest.mark.parametrize(
    "page",
    [
        Page(lambda visit: write(visit) or Text("Drawn")),
        replace(QUIET, dialogs={"note": lambda visit: write(visit) or Dialog("", Text("Drawn"))}),
    ],
)
def test_a_page_or_a_dialog_that_writes_as_it_is_drawn_fails(page, monkeypatch, caplog):
    storage = {}
    with pytest.raises(AssertionError):  # The tab refuses a screen that tells of a failure.
        tab_on(page, monkeypatch, storage).send("open", "note")
    assert ("ReadOnlyError: seen" in caplog.text, storage) == (True, {})


def test_preparing_cannot_write(monkeypatch, caplog):
    tab = tab_on(replace(QUIET, prepare=write), monkeypatch, {})
    tab.session.prepare()
    assert ("ReadOnlyError: seen" in caplog.text, tab.send().storage) == (True, {})


def test_a_damaged_record_that_a_drawing_meets_is_set_aside(monkeypatch):
    tab = tab_on(QUIET, monkeypatch, {"seen": "{"})
    assert [key.startswith(SET_ASIDE) for key in tab.storage] == [True]
    assert tab.text(part="notice")
