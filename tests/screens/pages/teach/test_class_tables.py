"""A class's tables follow the class, on SQLite and on PostgreSQL."""

import time

import pytest

from pore.rooms import limits
from pore.rooms.claims import answering, waiting_claims
from pore.rooms.codes import token_of
from pore.rooms.live_class.seating import seat_class
from pore.rooms.live_class.state import class_in
from pore.rooms.owned import codes_owned_by
from pore.rooms.service import Caller, rooms_at
from pore.rooms.tables import Said, table_in
from pore.storage.store import Store
from tests.screens.pages.join.test_friends import play_out, table_of
from tests.screens.pages.teach.test_class_term import SEVEN, set_homework
from tests.screens.pages.teach.test_live_class import Class, offered
from tests.tab import Tab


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


def test_a_seating_calls_a_pupil_from_homework_once_but_not_that_evening(live, monkeypatch):
    aino, absent = live.join("Aino"), live.join("Eero")
    set_homework(live, SEVEN)
    homework = f"./join?code={live.code}&homework=h1"
    aino.go(homework).answer("1").answer("0").tap("Continue")
    question = aino.text("felt")
    for label in ("Seat at tables", "Seat at new tables"):
        live.desk().tap(label)
        assert follow(aino.send()).address.params["code"] == class_in(live.room).tables[1]
        assert follow(aino.go(homework)).text("felt") == question
        later = time.time() + 3600
        monkeypatch.setattr(time, "time", lambda later=later: later)
    assert follow(absent.go(homework)).actions("answer")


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


def test_the_desk_shows_who_plays_where_and_who_won(live, monkeypatch):
    phones = seated(live, "Aino", "Eino", "Onni", "Ilona", "Veikko")
    live.join("Late")
    later = time.time() + limits.AWAY_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    for phone in phones[1:]:
        phone.send()
    shown = live.desk().text("class-tables").replace("\u2068", "").replace("\u2069", "")
    assert "Aino (away) and Onni" in shown
    assert "Eino and Ilona" in shown
    assert shown.count("Deal 1 is under way") == 2
    assert "Without a table" in live.desk().text()
    play_out(phones[4:])
    assert live.desk().text("class-tables").count("**won**") == 1


def test_a_pupil_who_is_let_in_from_a_new_browser_has_their_seat(live):
    (aino,) = seated(live, "Aino")
    new = Tab(f"./join?code={live.code}", rooms=live.where).send("claim-place", 1)
    assert not Tab(aino.href, new.storage, rooms=live.where).blocks(style="hand")
    (rooms, teacher), (claim,) = teacher_of(live), waiting_claims(live.room)
    rooms.act(
        teacher,
        live.code,
        lambda room, _: answering(room, claim.id, is_granted=True, keeps_others=False),
    )
    assert follow(new.send()).blocks(style="hand")
    assert not aino.send().blocks(style="hand")


def test_forty_seatings_of_a_class_meet_no_limit_and_leave_a_bounded_store(live):
    for number in range(5):
        live.join(f"Pupil {number}")
    rooms, teacher = teacher_of(live)
    for seatings in range(40):
        seat_class(rooms, teacher, live.code, seatings)
    kept = codes_owned_by(rooms.database, live.room.channel)
    assert (class_in(live.room).seatings, len(kept)) == (40, limits.MOST_TABLES_KEPT)
    assert set(class_in(live.room).tables.values()) <= set(kept)


@pytest.mark.parametrize("is_overtaken", [False, True])
def test_every_table_is_called_back_even_if_one_moves_meanwhile(live, monkeypatch, is_overtaken):
    seated(live, "Aino", "Eero", "Ilona", "Otso", "Unto")
    rooms = rooms_at(live.where)
    codes = set(class_in(rooms.log.read(live.code)).tables.values())
    append_together, batches = rooms.log.append_together, []

    def overtaken(changes, member):
        if len(changes) == len(codes) == 2:
            if is_overtaken:
                append_together([(changes[1][0], [Said(member=1, phrase="bark", at=0)])], 1)
            batches.append(append_together(changes, member))
            return batches[-1]
        return append_together(changes, member)

    monkeypatch.setattr(rooms.log, "append_together", overtaken)
    live.ask()
    assert [len(batch) for batch in batches] == [0 if is_overtaken else 2]
    assert all(table_in(rooms.log.read(code)).is_called_back for code in codes)
