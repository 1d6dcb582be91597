"""When the database is slow, full, damaged, replaced or wrongly named."""

import shutil
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Event, Thread

import pytest
import sqlalchemy as sql
from click.testing import CliRunner

from pore.cli import main
from pore.rooms import database, folding, postgresql
from pore.rooms.limits import RoomError
from pore.rooms.location import check_location
from pore.rooms.service import Caller, Rooms, rooms_at
from tests.rooms.helpers import AINO, HOST, HOUR, Counted, once, refusal, run_sql
from tests.screens.pages.teach.test_live_class import Class, as_if_another_copy, csv_rows, vote


@pytest.fixture
def url(where):
    if where.endswith(".sqlite"):
        pytest.skip("This is about PostgreSQL")
    return sql.make_url(where)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "rooms.sqlite"


def names(rooms, code):
    return [member.name for member in rooms.find(HOST, code)[0].members]


def test_after_a_restart_one_phone_folds_the_log_for_all(rooms, where, code, monkeypatch):
    rooms.act(HOST, code, lambda *_: [Counted(member=0)] * 2000)
    restarted, read, read_event = Rooms(where), [], folding.read_event
    monkeypatch.setattr(folding, "read_event", lambda *row: read.append(row) or read_event(*row))
    with ThreadPoolExecutor(12) as pool:
        lengths = set(pool.map(lambda _: restarted.log.read(code).length, range(12)))
    assert (lengths, len(read)) == ({2001}, 2001)


@pytest.fixture
def relay(url):
    """A URL that leads through a relay on loopback, which passes nothing while `flows` is clear."""
    flows = Event()

    def pump(source, target):
        with suppress(OSError), source:
            while data := source.recv(65536):
                flows.wait()
                target.sendall(data)

    def serve(listener):
        with suppress(OSError):
            while True:
                ends = listener.accept()[0], socket.create_connection((url.host, url.port))
                for pair in (ends, ends[::-1]):
                    Thread(target=pump, args=pair, daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        flows.set()
        Thread(target=serve, args=(listener,), daemon=True).start()
        yield url.set(port=listener.getsockname()[1]).render_as_string(False), flows
        flows.set()


def test_a_hung_postgresql_is_waited_for_once_and_used_again_when_it_answers(relay, monkeypatch):
    where, flows = relay
    live = Class(where)
    live.ask()
    with monkeypatch.context() as patch:
        for module in (database, postgresql):
            patch.setattr(module, "WAIT_SECONDS", 1)
        flows.clear()
        live.forward()
        assert "Answer: 7♦" in live.teacher.text()
        assert "The phones are not following" in live.teacher.text()
    flows.set()
    deadline = time.monotonic() + 20
    while "not following" in live.teacher.send().text() and time.monotonic() < deadline:
        time.sleep(0.05)
    assert "Answer: 7♦" in live.join("Aino").text()


def test_no_statement_is_prepared_since_a_pooler_would_lose_it(url, rooms, code):
    for _ in range(10):
        rooms.find(HOST, code)
    with rooms.database.transaction() as connection:
        assert connection.scalar(sql.text("SELECT count(*) FROM pg_prepared_statements")) == 0


@pytest.mark.parametrize(
    "typed",
    [
        " postgresql://pore:hunter2@127.0.0.1/pore",
        "postgresql://pore:hunter2@127.0.0.1/pore\n",
        '"postgresql://pore:hunter2@127.0.0.1/pore"',
        "postgresql:/pore:hunter2@127.0.0.1/pore",
        "postgresql://pore:hunter2/pore",
        "postgresql://pore:a@hunter2@127.0.0.1/pore",
        "jdbc:postgresql://127.0.0.1/pore?password=hunter2",
        "mysql://pore:hunter2@127.0.0.1/pore",
        "pore:hunter2@127.0.0.1/pore",
        "host=127.0.0.1 password=hunter2",
    ],
)
def test_a_mistyped_url_is_refused_at_start_without_its_password(typed, monkeypatch):
    monkeypatch.setattr("pore.cli.serve", lambda *_, **__: pytest.fail("It started"))
    result = CliRunner().invoke(main, ["--rooms", typed])
    assert (result.exit_code, "postgresql://" in result.output) == (1, True)
    assert "hunter2" not in result.output
    with pytest.raises(RoomError):
        Rooms(typed)


def test_paths_and_urls_as_the_manual_gives_them_are_accepted():
    paths = ("", "off", "~/a b.sqlite", "C:/Pore/r.db", r"C:\a@b\r.db", "sqlite:////srv/r.db")
    urls = ("postgres://u:p%40@127.0.0.1:5432/d?sslmode=require", "postgresql+psycopg:///d")
    assert [check_location(where) for where in (*paths, *urls)] == [None] * 8


def test_a_full_disk_refuses_a_change_and_goes_on_reading(path, monkeypatch):
    code = Rooms(str(path)).open(HOST, "class", "Teacher", "tap").code
    monkeypatch.setattr("pore.rooms.sqlite._PRAGMAS", ("max_page_count=1",))  # It cannot grow.
    rooms = Rooms(str(path))
    assert refusal(rooms.act, HOST, code, lambda *_: [Counted(member=0)] * 500) == "disk-full"
    room, host = rooms.find(HOST, code)
    assert (room.length, rooms.present(room, host)) == (1, {0})


def test_a_room_is_drawn_even_if_no_sighting_can_be_saved(rooms, code, set_clock):
    room, host = rooms.find(HOST, code)
    rooms.present(room, host)

    def refuse_writing(_connection, statement, *_):
        if getattr(statement, "is_dml", False):
            raise OSError("No space left on device")

    with rooms.database.transaction() as connection:
        sql.event.listen(connection.engine, "before_execute", refuse_writing)
    set_clock(HOUR)
    assert rooms.present(room, host) == {0}
    assert names(rooms, code) == ["Teacher"]


def damaged_class(where, which):
    live = Class(where)
    live.ask()
    for name in ("Aino", "Eero"):
        vote(live.join(name), "0")
    run_sql(rooms_at(where), f"UPDATE pore_log SET event = '{{' WHERE {which}")
    as_if_another_copy(live.teacher)
    return live


def test_a_damaged_answer_costs_only_itself(where):
    live = damaged_class(where, "name = 'PupilAnswered' AND member = 1")
    assert "an answer may be missing" in live.desk().text()
    vote(live.join("Ilta"), "0")
    assert [row[1] for row in csv_rows(live.desk())[1:]] == ["0", "1", "1"]


def test_a_class_that_cannot_go_on_still_gives_its_results_and_can_be_deleted(where):
    live = damaged_class(where, "event LIKE '%Eero%'")
    assert "damaged" in live.join("Ilta").text(part="notice")
    desk = live.teacher.go("./teach").tap("Pupils and results")
    assert "results from before the damage" in desk.text()
    assert [row[:2] for row in csv_rows(desk)[1:]] == [["Aino", "1"]]
    desk.tap("Delete the class").tap("Delete for good")
    assert live.room is None


def test_a_class_that_cannot_be_read_at_all_leaves_the_teachers_others(where):
    live = damaged_class(where, "number = 0")
    Class(where, storage=live.teacher.storage)
    assert "damaged" in live.teacher.go("./teach").text()
    assert "0 pupils in the class" in live.teacher.tap("Pupils and results").text()


def test_a_deleted_file_is_called_deleted_and_can_be_put_back(path):
    live = Class(str(path))
    aino = live.join("Aino")
    backup = path.read_bytes()
    path.unlink()
    assert "has been deleted or moved" in live.teacher.go("./teach").text()
    assert "has been deleted or moved" in aino.send().text()
    path.write_bytes(backup)
    live.join("Eero")
    as_if_another_copy(live.teacher)
    assert "2 pupils" in live.teacher.text("teach-resume")


@pytest.mark.parametrize("restore", [shutil.copyfile, shutil.move])
def test_a_file_restored_under_a_running_server_goes_on_from_the_backup(path, restore):
    rooms = Rooms(str(path))
    code = rooms.open(HOST, "class", "Teacher", "tap").code
    backup = shutil.copyfile(path, path.with_name("backup"))
    rooms.join(AINO, code, "Aino")
    restore(backup, path)
    rooms.join(Caller("Eero"), code, "Eero")
    assert names(rooms, code) == names(Rooms(str(path)), code) == ["Teacher", "Eero"]


@pytest.mark.parametrize("since", [[], ["Eero"], ["Eero", "Ilta"]])
def test_a_log_that_is_put_back_gets_no_gap_whatever_another_copy_adds(rooms, where, code, since):
    outdated = rooms.join(AINO, code, "Aino")
    other = Rooms(where)
    run_sql(other, "DELETE FROM pore_log WHERE number > 0")
    run_sql(other, "UPDATE pore_rooms SET length = 1, length_for_all = 1")
    for name in since:
        other.join(Caller(name), code, name)
    assert rooms.log.append(outdated, [Counted(member=0)], 0) is None
    room = rooms.act(HOST, code, once)
    assert names(rooms, code) == ["Teacher", *since]
    assert Rooms(where).find(HOST, code)[0] == room


def test_a_log_that_is_longer_than_its_room_says_goes_on(rooms, where, code):
    rooms.join(AINO, code, "Aino")
    run_sql(rooms, "UPDATE pore_rooms SET length = 1")
    Rooms(where).join(Caller("Eero"), code, "Eero")
    assert names(rooms, code) == ["Teacher", "Aino", "Eero"]
