"""A class's tables follow the class, on SQLite and on PostgreSQL."""


import pytest

from pore.rooms import limits
from pore.rooms.codes import token_of
from pore.rooms.live_class.seating import seat_class
from pore.rooms.live_class.state import class_in
from pore.rooms.owned import codes_owned_by
from pore.rooms.service import Caller, rooms_at
from pore.storage.store import Store
from tests.screens.pages.join.test_friends import table_of
from tests.screens.pages.teach.test_live_class import Class, offered


@pytest.fixture
def live(where):
    return Class(where)


def follow(phone):
    """Does what the page does by itself when it is told to go somewhere at once."""
    while due := phone.actions("back-to-class") or [
        block["action"]
        for block in phone.blocks()
        if block["kind"] == "Countdown" and block["action"] == ["go-to-table"]
    ]:
        phone.send(*due[0])
    return phone


def seated(live, *names):
    phones = [live.join(name) for name in names]
    live.desk().tap("Seat at tables")
    return [follow(phone.send()) for phone in phones]


def teacher_of(live):
    store = Store()
    store.learn(live.teacher.storage)
    return rooms_at(live.where), Caller(token_of(store))


def test_a_question_calls_the_players_back_at_once_and_only_once(live):
    (aino,) = seated(live, "Aino")
    table, code = aino.href, aino.address.params["code"]
    length = rooms_at(live.where).log.read(code).length
    live.ask()
    assert rooms_at(live.where).log.read(code).length > length  # This is what nudges the phones.
    assert offered(follow(aino.send()), "vote")
    assert follow(aino.go(table)).blocks(style="hand")


def test_seating_again_moves_those_who_are_seated(live):
    (aino,) = seated(live, "Aino")
    first = aino.address.params["code"]
    live.desk().tap("Seat at new tables")
    assert follow(aino.send()).address.params["code"] == class_in(live.room).tables[1] != first


def test_renaming_and_removing_reach_the_table_and_the_game_goes_on(live):
    aino, rude, eino = seated(live, "Aino", "Rude", "Eino")
    live.desk().send("rename-pupil", 2, "Onni").send("remove-pupil", 3)
    assert "Onni" in aino.tap("Seats").text(part="dialog")
    assert "Rude" not in str(aino.send("close").screen)
    assert not eino.send().blocks(style="hand")
    assert "Onni" in rude.send("rename-self", "Rude").tap("Seats").text(part="dialog")
    assert table_of(aino).players == (1, 2, None, None)


def test_forty_seatings_of_a_class_meet_no_limit_and_leave_a_bounded_store(live):
    for number in range(5):
        live.join(f"Pupil {number}")
    rooms, teacher = teacher_of(live)
    for seatings in range(40):
        seat_class(rooms, teacher, live.code, seatings)
    kept = codes_owned_by(rooms.database, live.room.channel)
    assert (class_in(live.room).seatings, len(kept)) == (40, limits.MOST_TABLES_KEPT)
    assert set(class_in(live.room).tables.values()) <= set(kept)
