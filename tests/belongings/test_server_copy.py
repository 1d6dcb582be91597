"""The server's sealed copy, in each kind of database."""

import json
import re
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from pore.belongings.file import carried
from pore.belongings.server_copy import ServerCopy
from pore.rooms import copies, schema
from pore.rooms.database import Database
from pore.rooms.limits import RoomError
from pore.rooms.service import rooms_at
from pore.screens.session import Session
from pore.server import copy_keeper
from pore.server.copy_cookie import CopyCookie
from pore.server.copy_keeper import BrowsersLocker, CopyKeeper
from pore.storage.store import encode
from pore.training.progress.rating import Rating
from tests.rooms.helpers import DAY, bytes_in
from tests.tab import Tab

SAMPLE = json.loads((Path(__file__).parents[1] / "samples/storage-1.json").read_text("utf-8"))
SECRET = "a secret in a cookie"


class CopiedTab(Tab):
    def __init__(self, keeper, href="./", storage=None, secret=SECRET):
        self.locker = BrowsersLocker(keeper, CopyCookie(secret, time.time() + DAY))
        super().__init__(href, storage, rooms=keeper._where)

    def new_session(self):
        return Session(self.site, self.language, copy=ServerCopy(self.locker))


@pytest.fixture
def keeper(where):
    return CopyKeeper(where)


def rows(keeper):
    keeper.write(everything=True)
    with rooms_at(keeper._where).database.transaction() as connection:
        return connection.execute(schema.copies.select()).all()


def restored(keeper, secret=SECRET):
    """Gives what an erased browser gets back from a server that has been restarted."""
    keeper.write(everything=True)
    return carried(CopiedTab(CopyKeeper(keeper._where), secret=secret).storage)


def learner(keeper, **options):
    return CopiedTab(keeper, "./learn?lesson=pack", **options).answer("6D")


@contextmanager
def database_down():
    def refuse(_):
        raise RoomError("unreachable")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Database, "transaction", refuse)
        yield


def test_erased_storage_gets_everything_back_and_another_cookie_nothing(keeper):
    tab = CopiedTab(keeper, storage=dict(SAMPLE))
    assert restored(keeper).keys() == carried(tab.storage).keys() != set()
    assert restored(keeper, "another secret") == {}


def test_a_change_that_is_still_waiting_comes_back_too(keeper):
    tab = learner(keeper)
    assert CopiedTab(keeper).storage["lesson/pack"] == tab.storage["lesson/pack"]


def test_many_taps_are_sealed_once_and_not_before_their_time(keeper, monkeypatch):
    sealed, seal, start = [], copy_keeper.seal, time.monotonic()
    monkeypatch.setattr(copy_keeper, "seal", lambda *given: sealed.append(1) or seal(*given))
    monkeypatch.setattr(time, "monotonic", lambda: start)
    tab = learner(keeper).tap("Continue")
    keeper.write()
    assert sealed == []
    start += 9
    keeper.write()
    tab.go("./rules")
    keeper.write(everything=True)
    assert sealed == [1]
    assert restored(keeper)["lesson/pack"] == tab.storage["lesson/pack"]


def test_looking_round_makes_no_copy(keeper):
    tab = CopiedTab(keeper).send("set", "aid", "pictures")
    for page in ("learn", "puzzles", "table", "rules", "family", "teach", "join", "progress"):
        tab.go(f"./{page}")
    assert rows(keeper) == []


def test_the_database_holds_neither_the_secret_nor_anything_readable(tmp_path):
    learner(keeper := CopyKeeper(str(tmp_path / "rooms.sqlite")))
    assert len(rows(keeper)) == 1
    assert not re.search(f"{SECRET}|lesson/pack".encode(), bytes_in(tmp_path))


def test_a_guest_neither_sees_nor_changes_nor_deletes_the_owners_copy(keeper):
    owner = learner(keeper)
    before = restored(keeper)
    for guest in (CopiedTab(keeper, "./?guest=1"), owner.send("guest", True)):
        assert "Play a deal" in guest.go("./").text()
        guest.go("./progress").tap("Reset everything").tap("Yes, erase")
        guest.go("./learn?lesson=sevens").answer("7S")
        assert restored(keeper) == before
        guest.send("guest", False)
        assert restored(keeper) == before


def test_storage_that_lacks_something_does_not_get_it_back(keeper):
    tab = CopiedTab(keeper, storage=dict(SAMPLE))
    keeper.write(everything=True)
    del tab.storage["lesson/pack"]
    tab.restart_server()
    assert "lesson/pack" not in tab.storage | restored(keeper)


def test_storage_erased_under_an_open_tab_stays_empty_and_spares_the_copy(keeper):
    tab = learner(keeper).go("./")
    tab.storage.clear()
    assert tab.send().storage == {}
    assert "lesson/pack" in restored(keeper)


def test_work_done_while_the_copy_could_not_be_read_is_added_to_it(keeper):
    learner(keeper)
    keeper.write(everything=True)
    with database_down():
        tab = CopiedTab(keeper, "./learn?lesson=sevens").answer("7S")
    assert "lesson/pack" in restored(keeper)
    tab.restart_server()
    assert {"lesson/pack", "lesson/sevens"} <= restored(keeper).keys()


def test_reset_deletes_the_copy_until_there_is_new_work(keeper):
    tab = CopiedTab(keeper, "./cards").send("set", "aid", "pictures")
    tab.storage |= {"score-pad": '{"format":2}', **SAMPLE}
    tab.go("./progress")
    assert len(rows(keeper)) == 1
    tab.tap("Reset everything").tap("Yes, erase").restart_server()
    assert ("score-pad" in tab.storage, rows(keeper)) == (True, [])
    tab.go("./learn?lesson=pack").answer("6D")
    assert {"score-pad", "lesson/pack"} <= restored(keeper).keys()


def test_a_reset_in_an_outage_says_so_and_deletes_the_copy_afterwards(keeper):
    tab = learner(keeper).go("./progress")
    keeper.write(everything=True)
    with database_down():
        tab.tap("Reset everything").tap("Yes, erase")
        keeper.write(everything=True)
    assert "could not be deleted" in tab.text(part="notice")
    assert rows(keeper) == []


def test_the_copy_expires_with_its_cookie(keeper, monkeypatch):
    learner(keeper)
    assert len(rows(keeper)) == 1
    later = time.time() + DAY + 1
    monkeypatch.setattr(rooms_at(keeper._where).database, "now", lambda: later)
    assert restored(keeper) == {}
    rooms_at(keeper._where).tidy()
    assert rows(keeper) == []


def test_home_warns_only_while_the_copy_cannot_be_kept(keeper):
    tab = CopiedTab(keeper, storage=SAMPLE | {"rating": encode(Rating(count=40))})
    assert "Safari" not in tab.text() + tab.go("./progress").text()
    with database_down():
        keeper.write(everything=True)
    assert "Safari" in tab.go("./").text()
    keeper.write(everything=True)
    assert "Safari" not in tab.send().text()


@pytest.mark.parametrize(
    ("module", "limit", "most"),
    [
        (copies, "MOST_COPIES", 1),
        (copies, "ALL_COPIES_BYTES", 1500),
        (copy_keeper, "LARGEST_COPY_BYTES", 1500),
    ],
)
def test_past_a_limit_old_copies_stay_and_nothing_is_promised(
    keeper, monkeypatch, module, limit, most
):
    monkeypatch.setattr(module, limit, most)
    learner(keeper)
    before = rows(keeper)
    late = CopiedTab(keeper, storage=dict(SAMPLE), secret="another secret")
    assert rows(keeper) == before != []
    assert "encrypted copy" not in late.go("./progress").text()


def test_a_class_that_is_used_after_a_reset_is_copied_again(keeper):
    teacher = CopiedTab(keeper, "./teach?view=present&set=7D-JC").tap("Live class")
    keys = restored(keeper).keys()
    assert any(key.startswith("class/") for key in keys)
    teacher.go("./progress").tap("Reset everything").tap("Yes, erase")
    assert ("Safari" in teacher.text(), rows(keeper)) == (True, [])
    teacher.go("./teach")
    assert restored(keeper).keys() == keys


def test_the_editor_says_whether_the_server_has_a_copy(keeper):
    assert "encrypted copy" in CopiedTab(keeper, "./teach?view=edit").text()
    assert "in this browser only" in CopiedTab(keeper, "./teach?view=edit&guest=1").text()
