import random
from base64 import b64encode

import pytest

from pore.classroom.shelf.items import MAX_PACKED
from pore.classroom.shelf.library import with_shelf
from pore.content.authoring import LESSON_TEMPLATE, STARTERS, starter
from pore.content.library import check_files, shipped_library
from pore.storage.store import Store
from tests.tab import Tab

PAGE = "./teach?view=own"
MINE = "title: Ässät\npuzzles:\n  - id: mine\n    trick: AH 9D\n    answer: 9D\n"
DAMAGED = '{"format":2,"file":"a.yaml","place":0,"%s":"???"}'
WRONG = MINE.replace("answer: 9D", "answer: AH").encode()


@pytest.fixture
def tab():
    return Tab(PAGE).upload("aces.yaml", MINE.encode("cp1252"))


def test_an_upload_can_be_solved_at_once_and_after_a_restart(tab):
    assert "aces.yaml is ready to use" in tab.text()
    tab.restart_server()
    assert "9♦ wins the trick" in tab.tap("Open").answer("1").text()


def test_an_uploaded_lesson_opens_in_its_only_language():
    lesson = b"title: Ysit\nsteps:\n  - {id: a, kind: explain, text: Ysi voittaa., trick: AC 9D}\n"
    assert "Ysi voittaa." in Tab(PAGE).upload("ysit.yml", lesson).tap("Open").text()


@pytest.mark.parametrize("view", ["Present", "Share", "Print"])
def test_an_upload_leads_to_the_teachers_other_tools(tab, view):
    assert tab.tap(view).address.params.items() >= {"view": view.lower(), "theme": "aces"}.items()


def test_an_upload_reaches_this_browsers_tabs_and_no_other_browser(tab):
    assert "Ässät" in Tab(PAGE, storage=tab.storage).text()
    assert "Ässät" not in Tab(PAGE).text() + Tab("./puzzles?theme=aces").text()


def test_a_file_with_mistakes_is_refused_and_the_earlier_one_stays(tab):
    before = dict(tab.storage)
    tab.upload("aces.yaml", WRONG)
    assert "Line 5 The answer is AH, but 9D wins." in tab.text()
    assert (tab.storage, "Ässät" in tab.text()) == (before, True)
    assert "Rivi 5 Vastaukseksi on merkitty AH" in tab.go(PAGE + "&lang=fi").text()


def test_a_download_gives_back_the_very_bytes(tab):
    assert tab.tap("Download").downloads == {"aces.yaml": MINE.encode("cp1252")}


def test_a_replacement_keeps_the_name_and_so_the_link(tab):
    newer = b64encode(MINE.replace("Ässät", "Newer").encode()).decode()
    tab.send(*tab.actions("replace-file")[0], "aces (1).yaml", newer)
    assert ("Newer" in tab.text(), "Ässät" in tab.text()) == (True, False)
    assert tab.tap("Open").address.params == {"theme": "aces"}


def test_a_colleagues_file_of_the_same_name_overwrites_nothing_until_asked(tab):
    tab.upload("aces.yaml", MINE.replace("Ässät", "Theirs").encode())
    assert "both are kept" in tab.text()
    assert "Ässät" in Tab("./teach?view=present&theme=aces", tab.storage).text()
    tab.tap("Replace the earlier one with it")
    assert len(tab.actions("remove-file")) == 1
    assert "Theirs" in Tab("./teach?view=present&theme=aces", tab.storage).text()
    tab.tap("Undo")
    assert "Ässät" in Tab("./teach?view=present&theme=aces", tab.storage).text()


def test_the_same_file_twice_is_kept_once(tab):
    assert len(tab.upload("aces.yaml", MINE.encode("cp1252")).actions("remove-file")) == 1


def test_a_removal_can_be_undone(tab):
    before = dict(tab.storage)
    assert "Ässät" not in tab.tap("Remove").text()
    assert not [key for key in tab.storage if key.startswith("shelf")]
    assert tab.tap("Undo").storage == before


def test_a_clash_with_shipped_content_is_told():
    tab = Tab(PAGE).upload("sevens.yaml", MINE.encode())
    assert "sevens → own-sevens" in tab.text()
    assert tab.tap("Open").address.params == {"theme": "own-sevens"}


def test_the_browsers_storage_is_not_filled(tab):
    noise = b64encode(random.Random(1).randbytes(450_000))
    tab.upload("one.yaml", MINE.encode() + b"#" + noise).upload(
        "two.yaml", MINE.encode() + b"#" + noise
    )
    assert "two.yaml was not added There is no room" in tab.text()
    assert sum(map(len, tab.storage.values())) < MAX_PACKED
    assert "larger than 2 MB" in tab.send("open-file", "big.yaml", "too large!").text()


@pytest.mark.parametrize("stored", ["{", *(DAMAGED % part for part in ("uploaded", "draft"))])
def test_a_damaged_record_spoils_no_other_file(tab, stored):
    tab.storage["shelf/broken"] = stored
    assert "Ässät" in tab.send().text()
    assert stored in tab.storage.values()


def test_files_are_checked_once_until_they_change(tab):
    store, shipped = Store(tab.storage), shipped_library()
    first = with_shelf(shipped, store)
    assert with_shelf(shipped, store) is first is not shipped
    store.learn(dict.fromkeys(tab.storage))
    assert with_shelf(shipped, store) is shipped


def test_the_servers_folder_is_listed_with_its_mistakes_but_not_its_place(tmp_path):
    (tmp_path / "wrong.yaml").write_bytes(WRONG)
    (tmp_path / "good.yaml").write_bytes(starter(LESSON_TEMPLATE))
    text = Tab(PAGE, library=shipped_library().adding(check_files([tmp_path]))).text()
    assert "wrong.yaml is left out Line 5" in text
    assert ("My lesson" in text, str(tmp_path) in text) == (True, False)


def test_the_templates_and_the_guides_example_upload_as_they_are():
    tab = Tab(PAGE)
    for action in tab.actions("starter"):
        tab.send(*action)
    assert list(tab.downloads) == list(STARTERS)
    files = {name: raw for name, raw in tab.downloads.items() if name.endswith(".yaml")}
    files["example.yaml"] = tab.blocks(style="own-code")[0]["text"].encode()
    for name, raw in files.items():
        assert f"{name} is ready to use" in tab.upload(name, raw).text()
