"""Nothing is lost with the browser: the server's copy, and a code to another device."""

import sqlite3
import time
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.harness import LAPTOP, Server
from tests.browser.test_live_class import ask, join, open_class, vote
from tests.browser.test_progress import SAMPLE, stored


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """It is this module's own, so that its copies can be counted."""
    with Server(rooms=tmp_path_factory.mktemp("copies") / "rooms.sqlite") as running:
        yield running


def copies(site):
    if not site.rooms.exists():
        return set()
    with closing(sqlite3.connect(site.rooms)) as database:
        if not database.execute("PRAGMA table_info(pore_copies)").fetchall():
            return set()
        return {name for (name,) in database.execute("SELECT name FROM pore_copies")}


def erased(learner, new_learner):
    """As Safari does it: while no page is open, and sparing the server's cookies."""
    cookies = learner.context.cookies()
    learner.page.close()
    again = new_learner()
    again.context.add_cookies(cookies)
    return again


def test_erased_storage_comes_back_unasked_but_not_a_guests_nor_after_a_reset(new_learner, site):
    guest = new_learner().open("/learn?lesson=pack").open("/learn?lesson=pack&guest=1")
    guest.answer("6D")
    owner = new_learner(stored=SAMPLE).open("/progress")
    figures, keys = owner.text(".p-progress-top"), stored(owner).keys()
    (cookie,) = (each for each in owner.context.cookies() if each["name"].startswith("pore-copy"))
    assert (cookie["httpOnly"], cookie["sameSite"]) == (True, "Lax")
    assert cookie["expires"] > time.time() + 360 * 86_400
    assert "pore-copy" not in owner.page.evaluate("document.cookie")

    deadline = time.monotonic() + 40
    while not copies(site) and time.monotonic() < deadline:
        time.sleep(0.2)
    assert len(copies(site)) == 1  # The guest's would have been written first.
    assert stored(erased(guest, new_learner).open("/")) == {}
    site.stop()
    site.start()
    owner = erased(owner, new_learner).open("/progress")
    assert (owner.text(".p-progress-top"), stored(owner).keys()) == (figures, keys)

    for name in ("Reset everything", "Yes, erase"):
        owner.tap(name)
    assert copies(site) == set()
    assert stored(erased(owner, new_learner).open("/")) == {}


def test_a_teacher_changes_computer_by_code_and_still_leads_the_class(new_learner):
    old = new_learner(viewport=LAPTOP)
    code = open_class(old, "set=7D-JC-9H~AH-9H")
    pupil = join(new_learner(), code, "Aino")
    old.open("/progress").tap("Continue on another device")
    transfer_code = old.text(".p-transfer-code")
    old.page.close()

    new = new_learner(viewport=LAPTOP).open("/teach").open("/progress")
    new.tap("Enter a code from another device")
    new.find("dialog .p-entry input").fill(transfer_code.lower())
    new.tap("Bring my things")
    expect(new.find(".p-notice")).to_contain_text("Your things are here now")
    new.open(f"/join?code={code}")
    assert "Aino" in new.text(".p-main")
    new.tap(new.find("""[data-action^='["lead-class"']"""))
    ask(new)
    vote(pupil, "7D")
    expect(new.find(".p-class-count")).to_contain_text("1 of 1")
    new.tap("Reveal")
    expect(pupil.find(".p-note.p-right")).to_be_visible()
