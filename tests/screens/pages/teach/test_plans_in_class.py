"""A lesson plan that is given to a live class."""

import pytest

from pore.content.plans import plans
from tests.screens.pages.teach.test_class_tables import follow
from tests.screens.pages.teach.test_live_class import Class
from tests.screens.pages.teach.test_plans import press


@pytest.fixture
def live(tmp_path):
    return Class(str(tmp_path / "rooms.sqlite"))


def test_the_slide_after_the_tables_calls_the_players_back_though_it_asks_nothing(live):
    aino = live.join("Aino")
    live.teacher.go("./teach?view=share&open=table&plan=45&part=10")
    live.forward()
    assert follow(aino.send()).blocks(style="hand")
    live.teacher.tap("Ranking").send("close")
    assert follow(aino.send()).blocks(style="hand")
    live.forward()
    assert "The Karnöffel family" in live.teacher.text()
    assert "Watch the big screen" in follow(aino.send()).text()


@pytest.mark.parametrize("key", ["PageUp", "PageDown"])
def test_either_key_leads_from_the_classs_code_to_the_slide_and_not_to_the_notes(live, key):
    live.teacher.go("./teach?view=present&lesson=trumps&plan=45&part=3")
    live.ask()
    slide = live.teacher.text("aside")
    press(press(live.teacher, "q"), key)
    assert plans()["45"].steps[2].say.en not in live.teacher.text()
    assert live.teacher.text("aside") == slide
