"""What the pages say and load on a site that has no rooms."""

import subprocess
import sys

import pytest

from tests.tab import Tab

SERVER = "https://rooms.example.org/pore/"
NEED_A_ROOM = ["./join", "./join?code=123456789", "./teach", "./teach?view=pick&for=class"]


def links(tab, part="body"):
    return [block["href"] for block in tab.blocks(part) if "href" in block]


@pytest.mark.parametrize("href", [*NEED_A_ROOM, "./teach?view=class&lesson=sevens"])
def test_a_page_that_needs_a_room_says_so(href):
    assert "not available at this address" in Tab(href).text()


@pytest.mark.parametrize("href", NEED_A_ROOM)
def test_it_links_to_the_same_page_of_a_server_that_has_rooms(href):
    tab = Tab(href, rooms_server=SERVER)
    assert "not available" not in tab.text()
    assert f"{SERVER}{href[2:]}{'&' if '?' in href else '?'}lang=en" in links(tab)


def test_inviting_friends_offers_what_does_work():
    tab = Tab("./table", rooms_server=SERVER).tap("Invite friends")
    assert links(tab, "dialog") == [f"{SERVER}table?lang=en", "./table?view=pass", "./cards"]


def test_a_built_folder_never_tells_anyone_to_restart_a_server():
    tab = Tab("./teach?view=share&lesson=sevens", host=None)
    assert "only on this computer" in tab.text()
    assert "Let phones in" not in tab.text() + tab.go("./teach?view=pick").text()


def test_the_learners_pages_load_none_of_the_teachers_nor_the_database():
    script = """
import sys
from tests.tab import Tab
tab = Tab()
for page in ("learn", "puzzles", "table", "rules", "family", "progress", "cards", "join"):
    tab.go(f"./{page}")
unwanted = ("pore.screens.pages.teach", "pore.classroom.editing", "sqlalchemy", "fpdf", "numpy")
print([name for name in sys.modules if name.startswith(unwanted)])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
