"""A class whose pupils' phones cannot reach it, as after a restart."""

from dataclasses import replace

import pytest

from tests.screens.pages.teach.test_live_class import SEVEN, Class

WARNING = "The pupils' phones cannot reach the class."
SCREENS = [
    "./teach",
    "./join?code={code}",
    "./join?code={code}&view=grid",
    f"./teach?view=present&{SEVEN}",
    "./teach?view=present&trick=7D-JC",
    "./teach?view=family&slide=map",
    "./teach?view=plan&plan=45&part=11",
]


@pytest.fixture
def live(tmp_path):
    return Class(str(tmp_path / "rooms.sqlite"))


@pytest.mark.parametrize("screen", SCREENS)
def test_the_teacher_is_told_and_one_tap_lets_the_phones_in(live, screen):
    teacher, addresses, href = live.teacher, [], screen.format(code=live.code)
    assert WARNING not in teacher.go(href).text()  # Nobody has joined yet.
    live.join("Aino")
    teacher.site = replace(teacher.site, let_in_at=lambda: addresses)
    teacher.restart_server()
    teacher.session.offer(lambda is_on: addresses.append("192.168.1.20") or "")
    assert WARNING in teacher.send().text()
    assert addresses == []
    assert WARNING not in teacher.tap("Let phones in").text()


@pytest.mark.parametrize("screen", SCREENS[:4])
def test_a_computer_that_has_lost_its_network_is_asked_to_look_again(live, screen):
    teacher, addresses = live.teacher, []
    live.join("Aino")
    teacher.site = replace(teacher.site, host="0.0.0.0", addresses=lambda: addresses)
    teacher.restart_server()
    teacher.go(screen.format(code=live.code)).tap("Let phones in")
    assert "still no network" in teacher.tap("Look again").text(part="dialog")
    addresses.append("192.168.1.20")
    assert WARNING not in teacher.tap("Look again").text()
    assert teacher.screen["dialog"] is None
