"""Format 1, as the release wrote it, opened in format 2. And format 2's own samples."""

import json
from pathlib import Path

import pytest

from pore.classroom.shelf.contents import length_of
from pore.classroom.shelf.drafts import draft_at
from pore.classroom.shelf.items import items_on
from pore.classroom.shelf.library import with_shelf
from pore.content.library import shipped_library
from pore.play.score_pad import ScorePad
from pore.storage.packing import unpack
from pore.storage.settings import Settings
from pore.storage.store import Store
from tests.carrying import bring
from tests.tab import Tab

SAMPLES = Path(__file__).parents[1] / "samples"
# By title, the id and the length of all that the release made of drafts-1-mixed.json.
RELEASED = {
    "Newer": ("both", 1),
    "Mine": ("mine", 1),
    "Half done": ("my-9c65e7", 1),
    "Emptied": ("my-a6bcbe", 1),
    "Second copy": ("own-sevens", 12),
    "First copy": ("own-sevens-2", 12),
    "Ässät": ("ässät", 1),
}


def sample(name):
    return json.loads((SAMPLES / name).read_text("utf-8"))


def in_use(store):
    contents = (each.content for each in with_shelf(shipped_library(), store).additions)
    return {each.title.en: (each.id, length_of(each)) for each in contents}


@pytest.mark.parametrize("name", ["drafts-1.json", "drafts-1-mixed.json"])
def test_every_draft_and_uploaded_file_is_on_the_shelf_whole(name):
    old = {key: json.loads(text) for key, text in sample(name).items()}
    store = Store(sample(name))
    uploads = [item.uploaded for item in items_on(store).values()]
    drafts = {key[6:]: fields for key, fields in old.items() if key.startswith("draft/")}
    for key, fields in drafts.items():
        draft = draft_at(store, key)
        assert draft.data == json.loads(unpack(fields["packed"], 10**6))
        assert draft.item.is_bilingual == fields["is_bilingual"]
        assert draft.item.uploaded == (fields["original"] or {"packed": ""})["packed"]
    drafted = {"own/" + fields["file"] for fields in drafts.values()}
    for key in old.keys() - drafted:
        assert not key.startswith("own/") or old[key]["packed"] in uploads
    assert not [key for key in store.entries if key.startswith(("own/", "draft/", "lab", "set-"))]


@pytest.mark.parametrize("name", ["drafts-1-mixed.json", "storage-2.json"])
def test_the_other_pages_get_what_the_release_gave_them_under_the_same_ids(name):
    assert in_use(Store(sample(name))) == RELEASED | {"Older": ("own-both", 1)}
    tab = Tab("./teach?view=own", sample(name))
    assert all(title in tab.text() for title in (*RELEASED, "Never ready", "Older"))
    assert tab.text(part="notice") == ""


def test_a_damaged_draft_is_set_aside_and_its_file_stays():
    old = sample("drafts-1.json")
    old["draft/aa83f2"] = old["draft/aa83f2"].replace('"packed":"eJ', '"packed":"xx')
    store = Store(old)
    assert old["draft/aa83f2"] in store.entries.values()
    assert (store.troubles, "My lesson" in in_use(store)) == (["damaged"], True)


@pytest.mark.parametrize(
    ("stored", "now"),
    [
        ({"indices": "letters", "badges": True}, {}),
        ({"indices": "letters", "chose_indices": True}, {"indices": "letters"}),
        ({"indices": "numbers", "badges": False}, {"indices": "numbers", "aid": "pictures"}),
        ({"badges": False, "aid": "auto", "language": "fi"}, {"language": "fi"}),
    ],
)
def test_settings_mean_what_they_meant(stored, now):
    store = Store({"settings": json.dumps({"format": 1} | stored)})
    assert store.read("settings", Settings) == Settings(**now)


def test_a_score_pad_with_half_an_emoji_is_rescued():
    store = Store({"score-pad": json.dumps({"format": 1, "names": ["Aino\ud83d", "", "", ""]})})
    assert store.read("score-pad", ScorePad).names[0] == "Aino"


def test_a_guests_mark_is_not_written_anew_since_that_would_erase_their_work():
    assert Store({"tab/guest": '{"format":1}'}).take_writes() == {}


def test_a_progress_file_of_format_2_brings_what_its_twin_of_format_1_does():
    stores = Store(), Store()
    for version, store in enumerate(stores, 1):
        assert bring(store, (SAMPLES / f"progress-{version}.yaml").read_bytes()) > 20
    assert stores[0].entries == stores[1].entries
