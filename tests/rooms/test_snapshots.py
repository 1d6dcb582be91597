"""A class's stored fold only saves time. The log stays the truth."""

import pytest

from pore.rooms import log, snapshots
from pore.rooms.service import Rooms, rooms_at
from tests.rooms.helpers import run_sql, stored
from tests.screens.pages.teach.test_class_term import home_of, set_homework
from tests.screens.pages.teach.test_live_class import Class, vote


@pytest.fixture
def live(where, monkeypatch):
    monkeypatch.setattr(snapshots, "EVENTS_BETWEEN", 3)
    live = Class(where)
    aino = live.join("Aino")
    live.ask()
    vote(aino, "1")
    set_homework(live, "open=checkup")
    home_of(aino).tap("Homework: The check-up").answer("0").answer("0")
    return live


def after_restart(live, monkeypatch):
    folded, fold = [], log.with_entry
    monkeypatch.setattr(log, "with_entry", lambda *given: folded.append(1) or fold(*given))
    return Rooms(live.where).log.read(live.code), len(folded)


def test_a_restart_folds_only_the_latest_events_into_the_same_class(live, monkeypatch):
    room, folded = after_restart(live, monkeypatch)
    assert room == live.room
    assert folded < 3 < room.length


@pytest.mark.parametrize("change", ["shape = 'other'", "fold = substr(fold, 1, 9)"])
def test_a_snapshot_that_cannot_be_used_is_made_again_from_the_log(live, monkeypatch, change):
    run_sql(rooms_at(live.where), f"UPDATE pore_snapshots SET {change}")
    assert after_restart(live, monkeypatch) == (live.room, live.room.length)
    assert after_restart(live, monkeypatch) == (live.room, 0)


def test_it_is_deleted_with_its_class(live):
    assert any("shape" in row._fields for row in stored(rooms_at(live.where)))
    live.desk().tap("Delete the class").tap("Delete for good")
    assert stored(rooms_at(live.where)) == []
