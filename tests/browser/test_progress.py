import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pore.belongings.file import COPIED_KEY
from pore.storage.store import Store

SAMPLE = json.loads((Path(__file__).parents[1] / "samples" / "storage-1.json").read_text("utf-8"))


def stored(learner):
    """It leaves out the mark of the server's copy, which only one edition has."""
    entries = learner.page.evaluate("Object.entries(localStorage)")
    ours = {key[5:]: text for key, text in entries if key.startswith("pore/")}
    return {key: text for key, text in ours.items() if key != COPIED_KEY}


@pytest.mark.both_editions
def test_two_tabs_add_to_each_other_and_a_reset_reaches_both(new_learner):
    first = new_learner().open("/learn?lesson=pack")
    second = new_learner(beside=first).open("/puzzles?theme=trumps")
    first.answer("6D")
    second.answer("1")
    first.tap("Continue")
    assert json.loads(stored(second)["lesson/pack"])["passed"] == ["any-card"]
    assert json.loads(stored(first)["rating"])["count"] == 1
    second.open("/progress")
    for name in ("Reset everything", "Yes, erase"):
        second.tap(name)
    expect(first.find(".p-bins [data-card]")).to_have_count(0)
    assert stored(first) == {}


def test_a_file_moves_progress_to_another_browser(new_learner):
    first = new_learner(stored=SAMPLE).open("/progress")
    with first.page.expect_download() as download:
        first.tap("Export to a file")
    second = new_learner().open("/progress")
    with second.page.expect_file_chooser() as chooser:
        second.tap("Import a file")
    chooser.value.set_files(download.value.path())
    expect(second.find(".p-notice")).to_contain_text("added to what was here")
    assert second.text(".p-progress-top") == first.text(".p-progress-top")
    assert second.find(".p-chart").count() == 1


@pytest.mark.both_editions
def test_a_guest_neither_sees_nor_changes_the_owners_progress(new_learner):
    guest = new_learner(stored=SAMPLE).open("/?guest=1")
    guest.tap("Play a deal")
    guest.answer("6D")
    guest.reload()
    assert (guest.text(".p-surprise"), stored(guest)) == ("A six beats a king!", SAMPLE)
    for name in ("Guest", "Leave and erase"):
        guest.tap(name)
    expect(guest.find("h1")).to_have_text("Welcome back")
    left = guest.page.evaluate("Object.keys(sessionStorage).filter(k => k.startsWith('pore/'))")
    assert left == []
    for name in ("Settings", "Guest mode"):
        guest.tap(name)
    expect(guest.find("h1")).to_contain_text("The card game")
    assert stored(guest) == Store(SAMPLE).entries  # Being back, the owner has them migrated.


def test_damaged_data_is_set_aside_with_a_message(new_learner):
    learner = new_learner(stored={"lesson/pack": "{oops"})
    learner.open("/learn?lesson=pack").answer("6D")
    assert "damaged" in learner.text(".p-notice")
    assert [key[:9] for key, text in stored(learner).items() if text == "{oops"] == ["set-aside"]


@pytest.mark.both_editions
def test_a_browser_that_refuses_storage_is_told_so_and_goes_on(learner):
    refuse = "{get() { throw new DOMException('no', 'SecurityError'); }}"
    learner.page.add_init_script(f"Object.defineProperty(window, 'localStorage', {refuse})")
    learner.open("/learn?lesson=pack")
    assert "does not let Pore save" in learner.text(".p-notice")
    learner.tap("Close")
    learner.answer("6D")
    learner.tap("Continue")
    assert len(learner.cards(".p-trick")) == 3


def test_what_the_device_offers_is_known_after_switching_to_a_guest_and_back(learner):
    learner.open("/").page.evaluate(
        """async () => {
          const loaded = performance.getEntriesByType("resource").map((each) => each.name);
          const storage = await import(loaded.find((name) => name.endsWith("/storage.js")));
          storage.setDeviceFacts(["works-offline"]);
        }"""
    )
    for taps in (("Settings", "Guest mode"), ("Guest", "Leave and erase")):
        for name in taps:
            learner.tap(name)
        expect(learner.find(".p-device")).to_be_visible()
