import re

import pytest

from pore.content.library import shipped_library
from pore.content.plans import plans
from pore.screens.pages.teach.picker import SHELVES
from tests.tab import Tab

PICK = "./teach?view=pick"
OWN = b"id: mine\ntitle: My tricks\npuzzles:\n  - {id: mine-1, trick: 7H KC}\n"
COMMAND = re.compile(r"--(host|content)|Ctrl\+C")


@pytest.fixture
def rooms(tmp_path):
    return f"sqlite:///{tmp_path / 'rooms.db'}"


def test_everything_is_on_one_shelf_and_can_be_presented_and_shared():
    tab, library, keys = Tab(PICK), shipped_library(), []
    for shelf in SHELVES:
        here = f"{PICK}&shelf={shelf}"
        for action in (a for a in tab.go(here).actions("open") if a[1] == "picked"):
            keys.append(action[2])
            for way in ("Present", "Share"):
                title = tab.go(here).send(*action).screen["dialog"]["label"]
                assert title in tab.tap(way).text("projector")
    lessons = (f"lesson={each.id}" for each in library.all_lessons)
    themes = (f"theme={each.id}" for each in library.puzzle_sets)
    assert sorted(keys) == sorted([*lessons, *themes, "demo", "room"])


def test_an_uploaded_file_is_on_the_own_shelf_until_it_is_removed(rooms):
    tab = Tab(PICK, rooms=rooms).tap("Your own").tap("Upload a file").upload("mine.yaml", OWN)
    assert "My tricks" not in tab.go(PICK).tap("Puzzles").text()
    assert "My tricks" in tab.tap("Your own").tap("My tricks").tap("Live class").text("class-lobby")
    tab.go(PICK).tap("Your own").tap("My tricks")
    tab.storage.clear()
    assert "no longer" in tab.send().text(part="dialog")


@pytest.mark.parametrize(("start", "first"), [("Present or share", "Present"), ("Live class",) * 2])
def test_the_start_decides_which_way_comes_first(rooms, start, first):
    tab = Tab("./teach", rooms=rooms).tap(start).tap("Puzzles").tap("Sevens")
    assert tab.text("primary", "dialog") == first


@pytest.mark.parametrize(("subject", "is_counted"), [("demo=62", True), ("demo=62&room=1", False)])
def test_the_way_back_to_a_rooms_deal_does_not_tell_its_length(subject, is_counted):
    tab = Tab(f"./teach?view=present&{subject}").send("present", "next")
    resume = tab.go("./teach").text("teach-resume")
    assert resume
    assert bool(re.search(r"\d+ of \d+", resume)) == is_counted


@pytest.mark.parametrize("has_class", [False, True])
def test_no_projected_view_shows_a_command(rooms, has_class):
    tab = Tab("./teach", rooms=rooms)
    links = [f"./teach?view=share&{s}" for s in ("lesson=pack", "demo=3", "open=table")]
    for plan in plans():
        steps = tab.go(f"./teach?view=plan&plan={plan}").blocks()
        links += [block["href"] for block in steps if "part=" in block.get("href", "")]
    if has_class:
        links.append(tab.go("./teach").tap("Live class").tap("A 45-minute lesson").href)
    asked = 0
    for link in links:
        assert not COMMAND.search(tab.go(link).text()), link
        if "Let phones in" in tab.text():
            asked += 1
            shown = tab.tap("Let phones in").text(part="dialog")
            assert shown.count("--host") == tab.text("fold", "dialog").count("--host") == 1
    assert asked >= 4
