"""The format-1 samples, opened by a pretended release whose format is the next one."""

import json
from datetime import date
from pathlib import Path

import pytest

from pore.belongings.carrying import export_file
from pore.storage import migrations
from pore.storage import store as storage
from pore.storage.store import Record, Store
from pore.training.progress import file
from pore.training.progress.file import ProgressFileError
from tests.carrying import bring

NEXT = migrations.FORMAT + 1
SAMPLES = Path(__file__).parents[1] / "samples"
STORED = json.loads((SAMPLES / "storage-1.json").read_text("utf-8"))
PROGRESS = (SAMPLES / "progress-1.yaml").read_bytes()


class Streak(Record):
    """In the next format, `days` is called `length`."""

    day: date
    length: int

    def merged(self, other):
        return other


def rename_days(records):
    for key in records.keys_like("daily"):
        with records.taking(key) as streak:
            records[key] = {"day": streak["day"], "length": streak["days"]}


def pretend_next_format(monkeypatch, step=rename_days):
    monkeypatch.setitem(migrations.MIGRATIONS, NEXT - 1, [step])
    monkeypatch.setattr(migrations, "FORMAT", NEXT)
    monkeypatch.setattr(storage, "FORMAT", NEXT)
    monkeypatch.setattr(storage, "_TODAYS_START", f'{{"format":{NEXT},')
    monkeypatch.setitem(file._KINDS, "daily", Streak)


def imported(raw):
    bring(store := Store(), raw)
    return store


def progress_in(store):
    kinds = {key: file.kind_of_progress(key) for key in store.entries}
    return {key: store.read(key, kind) for key, kind in kinds.items() if kind}


@pytest.mark.parametrize("opened", [lambda: Store(STORED), lambda: imported(PROGRESS)])
def test_a_sample_of_format_1_is_migrated_whole(opened, monkeypatch):
    before = progress_in(opened())
    pretend_next_format(monkeypatch)
    after = progress_in(store := opened())
    assert len(before) > 20
    assert after == before | {"daily": Streak(day=date(2026, 12, 25), length=1)}
    assert store.troubles == []
    exported = export_file(store, date(2027, 1, 1))
    assert f'"format": {NEXT}'.encode() in exported
    assert imported(exported).read("daily", Streak) == after["daily"]


def test_a_record_is_migrated_only_once(monkeypatch):
    pretend_next_format(monkeypatch)
    store = Store(STORED)
    store.write("daily", Streak(day=date(2026, 12, 26), length=2))
    assert Store(store.entries).read("daily", Streak).length == 2


@pytest.mark.parametrize(("version", "trouble"), [(0, "damaged"), (1, "damaged"), (9, "newer")])
def test_what_cannot_be_migrated_is_set_aside(version, trouble, monkeypatch):
    pretend_next_format(monkeypatch)
    store = Store({"daily": (text := json.dumps({"format": version, "day": "2026-12-25"}))})
    assert (store.read("daily", Streak), store.troubles) == (None, [trouble])
    assert list(store.entries.values()) == [text]


def test_a_file_that_cannot_be_migrated_is_refused_with_its_line(monkeypatch):
    pretend_next_format(monkeypatch)
    with pytest.raises(ProgressFileError, match="Line 4: “daily”"):
        imported(b"pore: progress\nformat: 1\nrecords:\n- {key: daily}\n")


def test_a_step_can_rename_merge_and_drop_keys(monkeypatch):
    def add_up(records):
        for key in records.keys_like("a"):
            with records.taking(key) as first:
                records["sum"] = {"n": first["n"] + records.pop("b")["n"]}
        records.drop("old/*")

    pretend_next_format(monkeypatch, add_up)
    old = dict.fromkeys(("a", "b", "old/1", "other", "set-aside/a/1"), '{"format":1,"n":2}')
    store, total = Store(old), f'{{"format":{NEXT},"n":4}}'
    writes = [("sum", total), ("a", None), ("b", None), ("old/1", None)]
    assert list(store.take_writes().items()) == writes
    assert Store(store.entries).take_writes() == {}
    newer = Store({"sum": "newer"} | old)
    assert (newer.entries["sum"], total in newer.entries.values()) == ("newer", True)


def test_every_earlier_format_has_its_migration():
    assert sorted(migrations.MIGRATIONS) == list(range(1, migrations.FORMAT))
