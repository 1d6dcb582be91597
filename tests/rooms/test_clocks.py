"""A wrong clock deletes nothing, and locks nobody out."""

import pytest

from pore.rooms import limits
from pore.rooms.service import Rooms, rooms_at
from tests.rooms.helpers import AINO, DAY, HOST, HOUR, once, refusal, stored
from tests.screens.pages.teach.test_live_class import Class


def test_a_clock_that_is_days_ahead_for_some_hours_costs_no_class(where, set_clock):
    live, rooms = Class(where), rooms_at(where)
    aino = live.join("Aino")
    for mishap in (190 * DAY, 400 * DAY):
        for seconds in (mishap, mishap + HOUR, mishap + 5 * HOUR, 60):
            set_clock(seconds)
            rooms.tidy()
            rooms.open(HOST, "table", "Host", "tap")
            live.teacher.go("./teach")
            aino.send()
        assert "1 pupil" in live.teacher.text("teach-resume")
        assert "You are in" in aino.text()


def test_an_act_under_a_clock_that_is_behind_does_not_age_a_room(rooms, code, set_clock):
    set_clock(-190 * DAY)
    rooms.act(HOST, code, once)
    rooms.tidy()
    set_clock(0)
    rooms.tidy()
    assert rooms.find(HOST, code)[0].state == (0,)


def test_a_room_dated_years_ahead_still_expires(rooms, code, set_clock):
    set_clock(1000 * DAY)
    rooms.open(HOST, "class", "Teacher", "ahead")
    for days in (*range(3), *range(limits.CLASS_IDLE_DAYS, limits.CLASS_IDLE_DAYS + 4)):
        set_clock(days * 1.01 * DAY)
        rooms.tidy()
    assert stored(rooms) == []


def test_a_clock_that_is_put_back_keeps_only_those_here_who_are(rooms, code, set_clock):
    room = rooms.join(AINO, code, "Aino")
    host, aino = room.members
    rooms.present(room, aino)
    assert rooms.present(room, host) == {0, 1}
    set_clock(-HOUR)
    assert rooms.present(room, host) == {0}
    assert rooms.present(room, aino) == {0, 1}


def test_wrong_codes_under_a_clock_that_was_ahead_lock_nobody_out(rooms, code, set_clock):
    set_clock(DAY)
    for number in range(limits.MOST_GUESSES):
        refusal(rooms.find, AINO, f"{number:09}")
    set_clock(0)
    assert rooms.join(AINO, code, "Aino")


def test_copies_whose_clocks_differ_agree_on_who_is_here(rooms, where, code, set_clock):
    if where.endswith(".sqlite"):
        pytest.skip("Copies that share a file share a clock")
    room = rooms.join(AINO, code, "Aino")
    rooms.present(room, room.members[1])
    set_clock(-HOUR)
    assert Rooms(where).present(room, room.members[0]) == {0, 1}
