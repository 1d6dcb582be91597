"""The one file: what it carries, and what an import does to a browser that has things already."""

import json
from datetime import date
from pathlib import Path

import pytest
import yaml

from pore.belongings.carrying import export_file
from pore.belongings.file import carried
from pore.classroom.shelf.items import items_on, new_item, packed_draft, put_item
from pore.play.score_pad import PAD_KEY, Entry, ScorePad
from pore.rooms.codes import token_of
from pore.rooms.keys import imported_tokens
from pore.rooms.service import Caller, Rooms
from pore.storage.store import Store, encode
from pore.training.progress.aid import AID_KEY, CARD_RULES, EarnedAid, earned_aid
from pore.training.progress.past_games import past_games
from pore.training.progress.review import RULE
from tests.carrying import bring
from tests.seated import match_of, played_out, seated
from tests.tab import Tab

SAMPLES = Path(__file__).parents[1] / "samples"
TODAY = date(2027, 1, 1)


def sample(name):
    return Store(json.loads((SAMPLES / name).read_text("utf-8")))


def file_of(entries):
    return export_file(Store(entries), TODAY)


def fields_of(store):
    return {key: json.loads(text) | {"format": 0} for key, text in carried(store.entries).items()}


def shelved(title):
    store = Store()
    draft = packed_draft({"title": title, "steps": []})
    put_item(store, "key", new_item(store, "mine.yaml", draft=draft))
    return store


@pytest.mark.parametrize(
    "name", ["storage-1.json", "storage-1-tables.json", "drafts-1.json", "drafts-1-mixed.json"]
)
def test_every_lasting_record_arrives_and_a_second_import_changes_nothing(name):
    there, here = sample(name), Store()
    bring(here, raw := export_file(there, TODAY))
    assert fields_of(here).keys() == fields_of(there).keys() != set()
    for key, record in here._records.items():
        sent = there.read(key, type(record))
        assert record == (sent.merged(sent) if hasattr(sent, "merged") else sent), key
    here.take_writes()
    bring(here, raw)
    assert here.take_writes() == {}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_sample_opens_however_it_was_saved(encoding):
    text = (SAMPLES / "everything-2.json").read_text("utf-8")
    bring(store := Store(), text.replace("\n", "\r\n").encode(encoding))
    assert store.entries.keys() == json.loads(text)["records"].keys()
    assert Tab("./teach?view=own", store.entries).go("./table").screen["notice"] is None


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("\n}}", "", "damaged or cut short"),
        ('"format": 2', '"format": 99', "newer version"),
        ('"finished":true', '"finished":"perhaps"', "“lesson/pack” in it is damaged"),
        ('"rating":', '"tab/guest":', "“tab/guest” in it is damaged"),
        ('"rating":', '"daily":', "“daily” is there twice"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(old, new, cause):
    text = file_of(sample("storage-1.json").entries).decode()
    tab = Tab("./progress").upload("pore.json", text.replace(old, new).encode())
    assert cause in tab.text(part="notice")
    assert tab.storage == tab.own_storage == {}


def test_the_level_of_aid_comes_along_and_the_later_one_wins():
    earlier, later = (
        {AID_KEY: encode(EarnedAid(aid=aid, since=date(2026, 12, day)))}
        for aid, day in (("ordinary", 1), ("pictures", 2))
    )
    for own, imported in (({}, later), (earlier, later), (later, earlier)):
        bring(store := Store(own), file_of(imported))
        assert earned_aid(store).aid == "pictures"


def test_a_progress_file_gives_the_level_of_aid_that_its_mastery_earned():
    old = yaml.safe_load((SAMPLES / "progress-1.yaml").read_text("utf-8"))
    memory = next(each for each in old["records"] if each["key"].startswith("rule/"))
    learnt = memory | {"stability": 30, "was_right": True}
    old["records"] = [learnt | {"key": RULE + rule.value} for rule in CARD_RULES]
    bring(store := Store(), yaml.safe_dump(old).encode())
    assert earned_aid(store).aid != "badges"


def test_an_undone_game_stays_undone_whichever_way_the_file_goes():
    tab = played_out(seated(3))
    ended = dict(tab.storage)
    undone = dict(tab.tap("Undo").storage)
    for own, imported in ((ended, undone), (undone, ended)):
        bring(store := Store(own), file_of(imported))
        assert (past_games(store).games, store.entries["game"]) == ((), undone["game"])
    bring(store := Store(undone), file_of(played_out(tab).storage))
    assert len(past_games(store).games) == 1


def test_a_game_goes_on_from_where_it_got_furthest_and_another_is_not_replaced():
    phone = seated(3)
    laptop = Tab("./table", dict(phone.storage))
    laptop.send(*laptop.actions("play")[0])
    assert match_of(phone) != match_of(laptop)
    phone.go("./progress").upload("pore.json", file_of(laptop.storage))
    assert match_of(phone) == match_of(laptop)
    phone.upload("pore.json", file_of(seated(4).storage))
    assert match_of(phone) == match_of(laptop)
    assert "another game in progress here" in phone.text(part="notice")


def test_the_longer_score_of_one_evening_wins():
    short = ScorePad().entering(Entry(what="deal"))
    long = short.entering(Entry(what="bark"))
    for own, imported in ((short, long), (long, short)):
        bring(store := Store({PAD_KEY: encode(own)}), file_of({PAD_KEY: encode(imported)}))
        assert store.read(PAD_KEY, ScorePad) == long


def test_both_versions_of_a_draft_are_kept_once():
    store, raw = shelved("Here"), file_of(shelved("There").entries)
    bring(store, raw)
    bring(store, raw)
    titles = {item.file: item.parts[""].data["title"] for item in items_on(store).values()}
    assert titles == {"mine.yaml": "Here", "mine-2.yaml": "There"}


def test_a_browser_leads_its_own_class_and_the_imported_one_even_if_it_was_a_pupil_there(where):
    rooms, old, new = Rooms(where), Store(), Store()
    codes = [rooms.open(Caller(token_of(each)), "class", "T", "tap").code for each in (old, new)]
    rooms.join(Caller(token_of(new)), codes[0], "Aino")
    bring(new, file_of(old.entries))
    bring(third := Store(), file_of(new.entries))
    for store in (new, third):
        caller = Caller(token_of(store), "", imported_tokens(store))
        assert [rooms.find(caller, code)[1].id for code in codes] == [0, 0]


def test_saving_says_that_the_file_holds_keys_and_the_other_browser_has_made_no_copy():
    token_of(store := Store())
    tab = Tab("./progress", store.entries).tap("Export to a file")
    assert "keys to your classes" in tab.text(part="notice")
    assert "copy" in tab.storage
    assert "copy" not in Tab("./progress").upload("pore.json", *tab.downloads.values()).storage


def test_an_iphone_saves_a_file_even_if_it_holds_only_a_draft():
    tab = Tab("./", shelved("Mine").entries)
    tab.own_storage["tab/device"] = "ios-browser"
    tab.send().tap("Add to Home Screen").tap("Save my progress")
    bring(store := Store(), *tab.downloads.values())
    assert list(items_on(store)) == ["key"]
