"""A database of version 1, opened by the browsers that were in its rooms."""

import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from pore.rooms.live_class.state import class_in
from pore.rooms.service import rooms_at
from pore.rooms.tables import table_in
from tests.rooms.helpers import bytes_in, stored
from tests.screens.pages.join.test_friends import catch_up, play_out
from tests.screens.pages.teach.test_live_class import csv_rows
from tests.tab import Tab

SAMPLES = Path(__file__).parents[1] / "samples"
BROWSERS = json.loads((SAMPLES / "rooms-1-browsers.json").read_text("utf-8"))
FRIENDS, CLASS, CLASS_TABLE = "240077157", "157200944", "317325543"


@pytest.fixture
def database(where):
    """Its last event is of this moment, so that nothing has expired."""
    script = (SAMPLES / "rooms-1.sql").read_text("utf-8")
    script += f"UPDATE pore_rooms SET changed = {time.time()};"
    if where.endswith(".sqlite"):
        script = f"PRAGMA journal_mode=WAL; {script}"  # as that release left its file
    else:  # The dump has the log before the rooms that it refers to.
        key = "FOREIGN KEY(room) REFERENCES pore_rooms (channel) ON DELETE CASCADE"
        script = script.replace(f", \n\t{key}", "").replace("DOUBLE", "DOUBLE PRECISION")
        script += f"ALTER TABLE pore_log ADD {key}; ALTER TABLE pore_presence ADD {key};"
    run_script(where, script)
    return where


def run_script(where, script):
    if where.endswith(".sqlite"):
        with closing(sqlite3.connect(where)) as connection:
            connection.executescript(script)
    else:
        with psycopg.connect(where, autocommit=True) as connection:
            connection.execute(script)


def visit(database, who, href):
    return Tab(href, dict(BROWSERS[who]), rooms=database)


def hand_of(tab):
    return {block["card"] for block in catch_up(tab).blocks(style="own-hand") if "card" in block}


def test_every_event_is_read(database):
    log = rooms_at(database).log
    assert [log.read(code).length for code in (FRIENDS, CLASS, CLASS_TABLE)] == [41, 43, 7]


def test_friends_get_their_cards_back_and_finish_the_rematch(database):
    pair = [visit(database, who, f"./join?code={FRIENDS}") for who in ("host", "guest")]
    assert list(map(hand_of, pair)) == [{"8H", "8D", "5S"}, {"8S", "AS", "6S"}]
    play_out(pair)
    table = table_in(rooms_at(database).log.read(FRIENDS))
    assert (table.is_playing, [each.game.score for each in table.earlier]) == (False, [(2, 1)])


def test_the_last_friends_table_is_still_offered(database):
    tab = visit(database, "guest", "./table")
    assert f"./join?code={FRIENDS}" in [block.get("href") for block in tab.blocks()]


def test_the_teacher_finds_the_class_and_its_results(database):
    desk = visit(database, "teacher", "./teach").tap("Pupils and results")
    assert "My quiz" in desk.text()
    assert "Aces rank above nines" in desk.text()
    assert [row[:3] for row in csv_rows(desk)[1:]] == [["Ilta", "9", "13"], ["Väinö", "1", "1"]]


def test_old_answers_get_their_lessons_and_dates_and_the_class_goes_on(database):
    desk = visit(database, "teacher", f"./join?code={CLASS}&view=grid")
    assert "**25 Dec 2026** The check-up **25 Dec 2026** My quiz" in desk.text("grid")
    assert "Question 1 1 of 2 right" in desk.tap("My quiz").text()
    desk.send("set-homework", "h1", "lesson=sevens")
    pupil = visit(database, "pupil", f"./join?code={CLASS}")
    assert "Homework" in pupil.go("./").text()


def test_a_pupils_checkup_is_kept_as_a_run(database):
    room = rooms_at(database).log.read(CLASS)
    run = class_in(room).runs["checkup"][1]
    assert (run.passed, run.missed, run.is_done, room.has_lost_events) == (12, 3, True, False)
    assert (run.asked[0].kept.link, run.asked[0].answer) == ("trick=QS-JD-6C-7H", "1")


def test_a_pupils_place_in_a_task_is_kept_as_a_run(database):
    attempt = {"done": [], "wrong": "1", "misses": 1, "replay": None}
    work = {"step": 3, "attempt": attempt, "missed": 1, "judged": [], "found": [], "is_done": False}
    event = json.dumps({"member": 2, "task": "set", "work": work})
    channel = "e638a5f8a8696ef83f65ece7"
    run_script(
        database,
        f"""INSERT INTO pore_log VALUES ('{channel}', 43, 1798216100, 2, 'PupilWorked', '{event}');
        UPDATE pore_rooms SET length = 44 WHERE channel = '{channel}';""",
    )
    run = class_in(rooms_at(database).log.read(CLASS)).runs["set"][2]
    assert (run.passed, run.missed, run.attempt.wrong) == (3, 1, "1")


def test_a_pupil_is_led_to_their_table_and_the_door_stays_closed(database):
    pupil = visit(database, "pupil", f"./join?code={CLASS}").tap("Go to your table")
    assert hand_of(pupil) == {"KH", "AH", "QD"}
    late = Tab(f"./join?code={CLASS}", rooms=database).send("join", "Late")
    assert "Nobody new can join" in late.text()


def test_a_table_of_that_release_follows_its_class(database):
    desk = visit(database, "teacher", f"./join?code={CLASS}").send("rename-pupil", 2, "Onni")
    pupil = visit(database, "pupil", f"./join?code={CLASS_TABLE}")
    assert "Onni" in pupil.tap("Seats").text(part="dialog")
    desk.tap("Seat at new tables")
    assert pupil.send("close").actions("back-to-class")


def test_a_class_takes_the_table_that_it_was_seated_at_with_it(database, tmp_path):
    desk = visit(database, "teacher", f"./join?code={CLASS}")
    assert [each.name for each in rooms_at(database).log.read(CLASS_TABLE).current_members] == [
        "Ilta",
        "Väinö",
    ]
    desk.tap("Delete the class").tap("Delete for good")
    assert "Ilta" not in str(stored(rooms_at(database)))
    assert b"Ilta" not in bytes_in(tmp_path)
    assert rooms_at(database).log.read(FRIENDS).length == 41


def test_a_friend_whose_seat_was_given_away_is_let_back_in(database):
    channel = "c688d86f3eeea7561e3bb084"
    run_script(
        database,
        f"""INSERT INTO pore_log VALUES
            ('{channel}', 41, 1798216100, 0, 'Reseated', '{{"seating":[0,null,null,null]}}'),
            ('{channel}', 42, 1798216100, NULL, 'Removed', '{{"member":1}}');
        UPDATE pore_rooms SET length = 43 WHERE channel = '{channel}';""",
    )
    assert "A game is under way" in visit(database, "guest", f"./join?code={FRIENDS}").text()
