"""Continue on another device."""

import re
import time

import pytest

from pore.rooms import limits, schema, transfers
from pore.rooms.service import rooms_at
from tests.rooms.helpers import bytes_in
from tests.screens.pages.teach.test_live_class import Class, vote
from tests.tab import Tab


def sender(where, **site):
    return Tab("./learn?lesson=pack", rooms=where, **site).answer("6D").go("./progress")


def code_of(tab):
    if tab.screen["dialog"]:
        tab.send("close")
    return tab.tap("Continue on another device").blocks("dialog", "transfer-code")[0]["text"]


def entered(where, text):
    return Tab("./progress", rooms=where).send("use-transfer-code", text)


@pytest.mark.parametrize(
    "typed", [str, str.lower, lambda code: "http://x/progress?code=" + re.sub(r"\s", "-", code)]
)
def test_a_code_works_once_however_it_is_typed(where, typed):
    code = typed(code_of(first := sender(where)))
    assert entered(where, code).storage["lesson/pack"] == first.storage["lesson/pack"]
    late = entered(where, code)
    assert "wrong, used or more than 10 minutes old" in late.text(part="notice")
    assert "lesson/pack" not in late.storage
    assert "copy" not in first.storage


def test_a_code_adds_to_the_second_device_and_brings_nothing_back(where):
    first, second = sender(where), Tab("./learn?lesson=trumps", rooms=where).answer("8S")
    second.go("./progress").send("use-transfer-code", code_of(first))
    assert {"lesson/pack", "lesson/trumps"} <= second.storage.keys()
    assert "lesson/trumps" not in first.go("./").storage


def test_a_link_imports_nothing_until_it_is_confirmed(where):
    first = sender(where, addresses=lambda: ["192.168.1.9"], host="0.0.0.0")
    code = re.sub(r"\s", "", code_of(first))
    assert first.blocks("dialog", "qr")
    second = Tab(f"./progress?code={code}", rooms=where)
    assert "lesson/pack" not in second.storage
    assert "lesson/pack" in second.tap("Bring my things").storage
    assert (second.href, "here now" in second.text(part="notice")) == ("./progress", True)


def test_a_code_ends_with_the_next_one_or_after_ten_minutes(where, monkeypatch):
    first = sender(where)
    older, newer = code_of(first), code_of(first)
    assert "lesson/pack" not in entered(where, older).storage
    later = time.time() + 601
    monkeypatch.setattr(time, "time", lambda: later)
    assert "lesson/pack" not in entered(where, newer).storage
    later += 601
    rooms_at(where).tidy()
    with rooms_at(where).database.transaction() as connection:
        assert connection.execute(schema.transfers.select()).all() == []


def test_the_database_holds_neither_the_code_nor_the_file(tmp_path):
    code = re.sub(r"\s", "", code_of(sender(str(tmp_path / "rooms.sqlite"))))
    assert not re.search(f"{code}|lesson/pack".encode(), bytes_in(tmp_path))


def test_wrong_codes_are_limited(where):
    tab = Tab("./progress", rooms=where)
    for number in range(limits.MOST_GUESSES):
        tab.send("use-transfer-code", f"{number:012}")
    assert "lesson/pack" not in tab.send("use-transfer-code", code_of(sender(where))).storage


def test_a_full_server_says_so(where, monkeypatch):
    monkeypatch.setattr(transfers, "MOST_TRANSFERS", 0)
    assert "too many codes" in sender(where).tap("Continue on another device").text(part="notice")


def test_without_rooms_the_file_is_used_and_only_saving_it_counts_as_a_copy():
    tab = sender("off").tap("Continue on another device")
    assert "Import a file" in tab.text(part="dialog")
    assert "copy" not in tab.storage
    assert "copy" in tab.tap("Export to a file").storage
    assert b"lesson/pack" in next(iter(tab.downloads.values()))


def test_a_question_keeps_its_answers_on_a_computer_that_has_a_key_of_its_own(where):
    live = Class(where)
    pupil = live.join("Aino")
    live.ask()
    vote(pupil.send(), "0")
    asked = live.room.state.stage.asks
    code = code_of(Tab("./progress", live.teacher.storage, rooms=where))
    other = Tab("./teach", rooms=where).go("./progress").send("use-transfer-code", code)
    live.teacher = other.go(f"./join?code={live.code}")
    live.teacher.send(*live.teacher.actions("lead-class")[0])
    if "Reveal" not in live.teacher.text():
        live.ask()
    assert live.room.state.stage.asks == asked != ""
    assert "1 of 1" in live.teacher.text()


def test_on_the_default_start_the_code_leads_to_letting_phones_in(where):
    tab, switched = sender(where), []
    tab.session.offer(switched.append)
    tab.tap("Continue on another device").tap("Let phones in")
    assert switched == [True]
    assert tab.blocks("dialog", "transfer-code")
