"""The format-1 samples, opened by a pretended release whose format is 2."""

import json
from datetime import date
from pathlib import Path

import pytest

from pore.storage import store as storage
from pore.storage.store import Record, Store
from pore.training.progress import file
from pore.training.progress.file import ProgressFileError, export_progress, import_progress

SAMPLES = Path(__file__).parents[1] / "samples"
STORED = json.loads((SAMPLES / "storage-1.json").read_text("utf-8"))
PROGRESS = (SAMPLES / "progress-1.yaml").read_bytes()


class Streak(Record):
    """In format 2, `days` is called `length`."""

    day: date
    length: int

    def merged(self, other):
        return other


def to_format_2(kind, fields):
    return {"day": fields["day"], "length": fields["days"]} if kind is Streak else fields


def pretend_format_2(monkeypatch):
    monkeypatch.setattr(storage, "FORMAT", 2)
    monkeypatch.setitem(storage.MIGRATIONS, 1, to_format_2)
    monkeypatch.setitem(file._KINDS, "daily", Streak)


def imported(raw):
    import_progress(store := Store(), raw)
    return store


def progress_in(store):
    kinds = {key: file._kind_of(key) for key in store.entries}
    return {key: store.read(key, kind) for key, kind in kinds.items() if kind}


@pytest.mark.parametrize("opened", [lambda: Store(STORED), lambda: imported(PROGRESS)])
def test_a_sample_of_format_1_is_migrated_whole(opened, monkeypatch):
    before = progress_in(opened())
    pretend_format_2(monkeypatch)
    after = progress_in(store := opened())
    assert len(before) > 20
    assert after == before | {"daily": Streak(day=date(2026, 12, 25), length=1)}
    assert store.troubles == []
    exported = export_progress(store, date(2027, 1, 1))
    assert b"format: 2" in exported
    assert imported(exported).read("daily", Streak) == after["daily"]


def test_a_record_is_migrated_only_once(monkeypatch):
    pretend_format_2(monkeypatch)
    store = Store(STORED)
    store.write("daily", Streak(day=date(2026, 12, 26), length=2))
    assert Store(store.entries).read("daily", Streak).length == 2


@pytest.mark.parametrize(("version", "trouble"), [(0, "damaged"), (1, "damaged"), (3, "newer")])
def test_what_cannot_be_migrated_is_set_aside(version, trouble, monkeypatch):
    pretend_format_2(monkeypatch)
    store = Store({"daily": (text := json.dumps({"format": version, "day": "2026-12-25"}))})
    assert (store.read("daily", Streak), store.troubles) == (None, [trouble])
    assert list(store.entries.values()) == [text]


def test_a_file_that_cannot_be_migrated_is_refused_with_its_line(monkeypatch):
    pretend_format_2(monkeypatch)
    with pytest.raises(ProgressFileError, match="Line 4: “daily”"):
        imported(b"pore: progress\nformat: 1\nrecords:\n- {key: daily}\n")


def test_every_earlier_format_has_its_migration():
    assert sorted(storage.MIGRATIONS) == list(range(1, storage.FORMAT))
