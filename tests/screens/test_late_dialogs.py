"""A page's views share its dialogs, and a tap may arrive after the view has changed."""

import pytest

from pore.screens.pages import page_of
from tests.tab import Tab

VIEWS = ["table", "table?game=zz", "table?view=pass", "table?view=position"]
VIEWS += ["puzzles?mode=menu", "puzzles?mode=checkup", "puzzles?trick=zz"]
VIEWS += ["teach", "teach?view=edit", "family", "cards", "progress", "join"]


@pytest.mark.parametrize("view", VIEWS)
def test_any_dialog_can_be_asked_for_on_any_view_without_a_fault(view, caplog, tmp_path):
    tab = Tab(f"./{view}", rooms=str(tmp_path / "rooms.sqlite"))
    names = list(page_of(tab.session._visit).dialogs)
    for name in names:
        tab.send("open", name, "")
    assert names
    assert [record.message for record in caplog.records] == []
