"""Deleted means gone: from the tables, and from the files' bytes."""

import os
import stat

import pytest

from pore.rooms.live_class.seating import open_seated_tables
from pore.rooms.live_class.state import class_in
from pore.rooms.service import Caller, Rooms, rooms_at
from pore.rooms.tables import Said
from tests.rooms.helpers import AINO, DAY, HOST, bytes_in, refusal, stored
from tests.screens.pages.teach.test_live_class import Class


@pytest.mark.parametrize("end", ["deleted", "expired"])
def test_a_seated_class_leaves_no_name_and_no_table(where, tmp_path, set_clock, end):
    live, rooms = Class(where), rooms_at(where)
    other, phones = rooms.open(HOST, "class", "Teacher", "other"), []
    for number in range(9):
        phones.append(live.join(f"Kyllikki {number}"))
        rooms.join(Caller(str(number)), other.code, "Stays")
    live.desk().tap("Seat at tables")
    table = class_in(live.room).tables[1]
    assert phones[0].go(f"./join?code={table}").blocks(style="felt")
    assert "Kyllikki" in str(stored(rooms))
    assert (b"Kyllikki" in bytes_in(tmp_path)) == where.endswith(".sqlite")
    if end == "deleted":
        live.desk().tap("Delete the class").tap("Delete for good")
    else:
        for days in (100, 183.01, 184.02):
            set_clock(days * DAY)
            rooms.join(Caller(str(days)), other.code, "Stays")
            rooms.tidy()
    assert "Kyllikki" not in str(stored(rooms))
    assert b"Kyllikki" not in bytes_in(tmp_path)
    assert "No class or table has this code" in phones[0].send().text()
    assert Rooms(where).find(HOST, other.code)[0].members[9].name == "Stays 9"


def test_play_at_its_table_keeps_a_class(rooms, code, set_clock):
    room = rooms.join(AINO, code, "Aino")
    table = open_seated_tables(rooms, HOST, room, "1", [room.members[1:]])[0]
    for days in (5, 10):
        set_clock(days * DAY)
        rooms.tidy()
        rooms.act(AINO, table.code, lambda *_: [Said(member=1, phrase="oops", at=0)])
    set_clock(190 * DAY)
    assert rooms.find(HOST, code)


def test_a_deleted_class_gets_no_new_table(rooms, code):
    room = rooms.join(AINO, code, "Aino")
    rooms.delete(HOST, code)
    assert refusal(open_seated_tables, rooms, HOST, room, "1", [room.members[1:]]) == "no-room"


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_only_its_owner_can_read_the_file_whether_it_is_new_or_not(tmp_path):
    path = tmp_path / "rooms.sqlite"
    for request in ("new", "old"):
        Rooms(str(path)).open(HOST, "class", "Teacher", request)
        assert [stat.S_IMODE(each.stat().st_mode) for each in tmp_path.iterdir()] == [0o600]
        path.chmod(0o644)
