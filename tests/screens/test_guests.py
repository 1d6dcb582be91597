import json
from pathlib import Path

import pytest

from pore.storage.store import Store
from tests.tab import Tab

OWNERS = json.loads((Path(__file__).parents[1] / "samples" / "storage-1.json").read_text("utf-8"))


def is_guest(tab):
    return any(block.get("style") == "guest" for block in tab.blocks("header"))


@pytest.mark.parametrize("asked", ["guest=1", "guest=true", "guest=1.", "GUEST=Yes", "guest"])
def test_a_guest_neither_sees_nor_changes_the_owners_progress(asked):
    tab = Tab(f"./?lang=en&{asked}", dict(OWNERS))
    assert "Welcome back" not in tab.text()
    tab.tap("Play a deal").answer("6D")
    assert (is_guest(tab), tab.storage) == (True, OWNERS)


@pytest.mark.parametrize("asked", ["guest=0", "guest=False."])
def test_no_means_no(asked):
    assert not is_guest(Tab(f"./?{asked}"))


def test_leaving_writes_nothing_to_the_owner_and_coming_back_is_a_guest_again():
    owners = Store(OWNERS).entries  # Being back, the owner would have them migrated.
    tab = Tab("./puzzles?lang=en&guest=1", dict(owners)).tap("Guest").tap("Leave and erase")
    assert ("Welcome back" in tab.text(), tab.storage, tab.own_storage) == (True, owners, {})
    assert is_guest(tab.go("./?guest=1"))


def test_a_guest_keeps_the_language_and_takes_it_to_a_new_tab():
    tab = Tab("./learn").tap("Suomi").send("guest", "on")
    assert (is_guest(tab), tab.screen["language"]) == (True, "fi")
    assert Tab("./?guest=1", tab.storage).screen["language"] == "fi"
    links = [block["href"] for block in tab.tap("English").blocks("header") if "href" in block]
    assert {Tab(link, tab.storage).screen["language"] for link in links} == {"en"}
