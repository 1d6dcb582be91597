"""What holds for every kind of room, on SQLite and on PostgreSQL."""

import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
import sqlalchemy as sql

from pore.rooms import limits, log, migrations, service
from pore.rooms.codes import code_from, in_groups, name_from
from pore.rooms.room import DoorSet, Removed
from pore.rooms.service import Caller, Rooms, rooms_at
from tests.rooms.helpers import AINO, HOST, Counted, once, refusal, stored


def test_a_repeated_tap_opens_one_room_and_joins_once(rooms, code):
    assert rooms.open(HOST, "class", "Teacher", "tap").code == code
    assert rooms.open(HOST, "class", "Teacher", "another tap").code != code
    rooms.join(AINO, code, "Aino")
    assert [m.name for m in rooms.join(AINO, code, "Aino again").members] == ["Teacher", "Aino"]
    assert rooms.join(Caller("other"), code, " aino ").members[2].name == "aino 2"


def test_two_copies_acting_at_once_lose_and_double_nothing(where, code):
    copies, callers = (Rooms(where), Rooms(where)), [Caller(str(n)) for n in range(20)]

    def take_part(number):
        rooms, caller = copies[number % 2], callers[number // 2]
        rooms.join(caller, code, "Pupil")
        rooms.act(caller, code, once)

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(take_part, range(40)))
    room = Rooms(where).find(HOST, code)[0]
    assert sorted(room.state) == list(range(1, 21))
    assert len({member.name for member in room.members}) == 21
    assert all(copy.find(HOST, code)[0] == room for copy in copies)


def test_only_members_act_and_only_the_host_deletes(rooms, code):
    assert refusal(rooms.act, AINO, code, once) == "not-a-member"
    rooms.join(AINO, code, "Aino")
    assert refusal(rooms.delete, AINO, code) == "not-the-host"
    rooms.act(HOST, code, lambda *_: [Removed(member=1), DoorSet(is_open=False)])
    assert refusal(rooms.act, AINO, code, once) == refusal(rooms.find, AINO, code) == "removed"
    assert refusal(rooms.join, Caller("late"), code, "Late") == "closed"


def test_the_database_holds_no_token_and_nothing_of_a_deleted_room(rooms, code):
    rooms.present(*rooms.find(HOST, code))
    assert "Teacher" in str(stored(rooms))
    assert HOST.token not in str(stored(rooms))
    rooms.delete(HOST, code)
    assert stored(rooms) == []


def test_an_idle_room_and_old_guesses_are_deleted(rooms, code, monkeypatch):
    refusal(rooms.find, AINO, "0" * 9)
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + (limits.CLASS_IDLE_DAYS - 0.9) * 86_400)
    rooms.tidy()
    assert rooms.find(HOST, code)
    monkeypatch.setattr(time, "time", lambda: now + (limits.CLASS_IDLE_DAYS + 1) * 86_400)
    rooms.tidy()
    assert stored(rooms) == []


def test_a_table_expires_long_before_a_class(rooms, code, set_clock):
    table = rooms.open(HOST, "table", "Host", "tap").code
    set_clock((limits.IDLE_DAYS + 0.1) * 86_400)
    assert refusal(rooms.find, HOST, table) == "no-room"
    assert rooms.find(HOST, code)


def test_one_who_guesses_is_stopped_and_the_class_at_that_address_is_not(rooms, code):
    guesser = Caller("guesser", "school")
    wrong = [f"{(int(code) + n) % 10**9:09}" for n in range(1, 40)]
    assert {refusal(rooms.find, guesser, wrong[0]) for _ in range(20)} == {"no-room"}
    found = [refusal(rooms.find, guesser, each) for each in wrong]
    assert found.count("no-room") == limits.MOST_GUESSES
    assert refusal(rooms.find, guesser, code) == "guessing"
    assert rooms.join(Caller("pupil", "school"), code, "Aino")


def test_new_tokens_do_not_lift_the_limit_on_an_address(rooms, code, monkeypatch):
    monkeypatch.setattr("pore.rooms.guessing.MOST_GUESSES_AT_AN_ADDRESS", 5)
    found = [refusal(rooms.find, Caller(str(n), "there"), "0" * 9) for n in range(7)]
    assert found == ["no-room"] * 5 + ["guessing"] * 2
    assert rooms.find(replace(HOST, address="there"), code)[1].id == 0


@pytest.mark.parametrize(
    ("module", "limit", "refused"),
    [
        (log, "MOST_ROOMS", "server-full"),
        (log, "MOST_ROOMS_OPENED", "too-many-opened"),
        (service, "MOST_MEMBERS", "full"),
        (service, "LONGEST_CLASS_LOG", "long-log"),
        (service, "MOST_ACTS_A_MINUTE", "too-fast"),
    ],
)
def test_each_limit_has_its_refusal(rooms, code, monkeypatch, module, limit, refused):
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now)
    monkeypatch.setattr(module, limit, 3)

    def use():
        for number in range(5):
            rooms.open(HOST, "table", "Host", str(number))
            rooms.join(Caller(str(number)), code, "Pupil")
            rooms.act(HOST, code, lambda *_: [Counted(member=0)])

    assert refusal(use) == refused


def test_neither_the_teacher_nor_a_removed_pupil_takes_a_place(rooms, code, monkeypatch):
    monkeypatch.setattr(service, "MOST_MEMBERS", 2)
    for name in ("Rude", "Eero"):
        rooms.join(Caller(name), code, name)
    assert refusal(rooms.join, AINO, code, "Aino") == "full"
    rooms.act(HOST, code, lambda *_: [Removed(member=1)])
    assert rooms.join(AINO, code, "Aino").members[-1].name == "Aino"


def test_an_answer_is_news_to_the_host_alone(rooms, code):
    room = rooms.act(HOST, code, once)
    assert rooms.log.lengths([room.channel, "gone"]) == {room.channel: (2, 1)}


def test_a_member_who_stops_asking_is_away(rooms, code, monkeypatch):
    room, now = rooms.join(AINO, code, "Aino"), time.time()
    assert rooms.present(room, room.members[0]) == {0, 1}  # She is on her way.
    rooms.present(room, room.members[1])
    monkeypatch.setattr(time, "time", lambda: now + limits.AWAY_SECONDS + 1)
    assert rooms.present(room, room.members[0]) == {0}


def test_members_who_keep_asking_are_never_away_on_another_copy(rooms, where, code, monkeypatch):
    for number in range(30):
        room = rooms.join(Caller(f"pupil {number}"), code, "Pupil")
    other, start, writes = Rooms(where), time.time(), []
    other.find(HOST, code)
    with rooms.database.transaction() as connection:
        sql.event.listen(connection.engine, "before_execute", lambda _, s, *r: writes.append(s))
    for seconds in range(0, 100, 10):
        monkeypatch.setattr(time, "time", lambda at=start + seconds: at)
        if seconds:
            assert len(other.present(room, room.members[0])) == 31
        for member in room.members[1:]:
            rooms.present(room, member)
    assert 0 < sum(statement.is_update for statement in writes) < 30


def test_a_schema_is_migrated_once_and_a_newer_one_is_left_alone(where, code, monkeypatch):
    def add_column(connection):
        connection.execute(sql.text("ALTER TABLE pore_rooms ADD COLUMN colour TEXT"))

    with monkeypatch.context() as newer:
        newer.setattr(migrations, "MIGRATIONS", [*migrations.MIGRATIONS, add_column])
        assert [Rooms(where).find(HOST, code)[1].name for _ in range(2)] == ["Teacher"] * 2
    assert refusal(Rooms(where).find, HOST, code) == "newer"


def test_rooms_that_are_off_or_cannot_be_reached_say_so(tmp_path):
    (tmp_path / "text").write_text("not a database, and long enough to be read as one" * 9)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        url = f"postgresql://pore:secret@127.0.0.1:{unused.getsockname()[1]}/pore"
        for where in (url, tmp_path, tmp_path / "text", tmp_path / "text/below"):
            assert refusal(Rooms(str(where)).find, HOST, "0" * 9) == "unreachable"
    assert refusal(rooms_at, " OFF") == "off"


@pytest.mark.parametrize(
    "typed",
    [in_groups("012345678"), " 012-345-678.", "http://10.0.0.2:8501/join?code=012345678&lang=fi"],
)
def test_a_code_is_read_as_people_type_it(typed):
    assert code_from(typed) == "012345678"


def test_a_name_stays_text_but_loses_what_would_steer_other_text():
    assert name_from(" =1+1\n<b>\u202e a\u0308 ") == "=1+1 <b> ä"
    assert [refusal(name_from, text) for text in ("\u200b ", "x" * 25)] == ["no-name", "long-name"]


def test_nothing_of_the_database_is_loaded_until_someone_wants_a_room():
    script = (
        "import sys; from tests.tab import Tab;"
        "[Tab(f'./{page}') for page in ('', 'table', 'teach')]; print('sqlalchemy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
