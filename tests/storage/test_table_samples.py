"""What a browser stored of relatives, the score pad, a passed phone and the table test."""

import json
from pathlib import Path

import pytest

from pore.play.match import Match, Setup
from pore.play.position_draft import Draft
from pore.play.running_score import RunningScore
from pore.play.score_pad import ScorePad
from pore.play.shared_game import PassedGame
from pore.play.table_options import TableOptions
from pore.storage.migrations import FORMAT
from pore.storage.settings import Settings
from pore.storage.store import Store, decode, encode
from pore.training.progress import file
from pore.training.progress.aid import EarnedAid
from pore.training.runs import RunRecord
from tests.carrying import bring
from tests.tab import Tab

SAMPLES = Path(__file__).parents[1] / "samples"
STORED = json.loads((SAMPLES / "storage-1-tables.json").read_text("utf-8"))
NOT_EXPORTED = {
    "aid": EarnedAid,
    "copy": file._Copy,
    "game": Match,
    "passed-game": PassedGame,
    "running-score/alkort-4/deal/own": RunningScore,
    "score-pad": ScorePad,
    "settings": Settings,
    "table-options": TableOptions,
    "table-position": Draft,
    "table-setup": Setup,
    "test-paper": RunRecord,
}


def holds(now, then):
    """A later release may add fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_every_record_opens_whole():
    store = Store(STORED)
    for key, text in store.entries.items():
        record = decode(text, NOT_EXPORTED.get(key) or file.kind_of_progress(key))
        assert holds(json.loads(encode(record)), json.loads(text) | {"format": FORMAT}), key
    assert len(store.entries) == len(STORED)
    assert store.read("settings", Settings) == Settings(
        indices="numbers", aid="pictures", french_suits=True
    )


def test_its_progress_file_brings_the_same_records():
    bring(imported := Store(), (SAMPLES / "progress-1-test.yaml").read_bytes())
    for key in STORED.keys() - NOT_EXPORTED.keys():
        kind = file.kind_of_progress(key)
        assert imported.read(key, kind) == decode(STORED[key], kind), key


@pytest.mark.parametrize(
    ("href", "shown"),
    [
        ("./table", "Karnöffel"),
        ("./table?view=pass", "Pass the phone"),
        ("./cards", "Väinö"),
        ("./cards", "11 counters left"),
        ("./progress", "Alkort"),
        ("./learn?mode=test", "You are ready for a real table"),
    ],
)
def test_each_page_goes_on_from_it(href, shown):
    tab = Tab(href, dict(STORED))
    assert shown in tab.text()
    assert not [key for key in tab.storage if key.startswith("set-aside/")]
