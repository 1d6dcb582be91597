import re
import zlib
from base64 import urlsafe_b64encode
from contextlib import suppress
from random import Random
from urllib.parse import urlsplit

import pytest
import segno

from pore.content.library import shipped_library
from pore.content.links import LinkError
from pore.content.set_links import LONGEST_PACKED, packed, set_from_link, unpacked
from pore.language.words import words_in
from pore.screens.address import Address
from pore.screens.kit.server_address import classroom_url
from pore.screens.visit import Site, Visit
from pore.storage.store import Store
from tests.extras import given, settings, st
from tests.tab import Tab

LIBRARY = shipped_library()
OPEN = {"host": "0.0.0.0", "addresses": lambda: ["192.168.1.20"]}
OWN = "id: mine\ntitle: Ömat <b>\npuzzles:\n  - {id: mine-1, trick: 7H KC, note: '%s'}\n"


def shared_link(tab):
    return next((block["href"] for block in tab.blocks() if block["kind"] == "Share"), None)


def pupil_of(tab):
    link = urlsplit(shared_link(tab))
    return Tab(f".{link.path}?{link.query}")


@pytest.mark.parametrize(
    ("came_by", "address", "expected"),
    [
        ("http://localhost:8501/", None, None),
        ("http://127.0.0.1:8501/", "127.0.1.1", None),
        ("http://0.0.0.0:8502/", "10.0.0.5", "http://10.0.0.5:8502/"),
        ("http://[::1]:8501/pore/", "fd00::5", "http://[fd00::5]:8501/pore/"),
        ("http://app.localhost/", "10.0.0.5", "http://10.0.0.5/"),
        ("https://school.example/pore/", None, "https://school.example/pore/"),
        ("http://192.168.1.20:8501/", "10.0.0.5", "http://192.168.1.20:8501/"),
    ],
)
def test_pupils_get_an_address_that_is_not_the_teachers_own_machine(came_by, address, expected):
    site = Site(LIBRARY, addresses=lambda: [address] if address else [])
    assert classroom_url(Visit(Address("teach"), Store(), site, base_url=came_by)) == expected


@pytest.mark.parametrize(
    ("site", "advice"),
    [
        ({}, "pore --host 0.0.0.0"),
        ({"command": "py go"}, "py go --host 0.0.0.0"),
        ({"host": "0.0.0.0"}, "no network address"),
    ],
)
def test_no_code_is_shown_that_cannot_work(site, advice):
    tab = Tab("./teach?view=share&lesson=sevens", **site)
    assert advice in tab.text() + tab.tap("Let phones in").text("fold", "dialog")
    assert not tab.blocks(style="qr")
    assert shared_link(tab) is None


def test_the_code_is_the_links_modules_in_black_on_white_with_a_quiet_zone():
    tab = Tab("./teach?view=share&trick=8S!-KH!&lang=fi", **OPEN)
    link = "http://192.168.1.20:8501/teach?view=task&trick=8S!-KH!&lang=fi"
    assert shared_link(tab) == link
    _, paper, ink = (block["attributes"] for block in tab.blocks(style="qr"))
    runs = (map(int, run) for run in re.findall(r"M(\d+) (\d+)h(\d+)", ink["d"]))
    drawn = {(x + n, y) for x, y, length in runs for n in range(length)}
    rows = segno.make_qr(link, error="l").matrix
    assert drawn == {(x + 4, y + 4) for y, r in enumerate(rows) for x, dark in enumerate(r) if dark}
    assert (paper["fill"], ink["fill"], paper["width"]) == ("#fff", "#000", len(rows) + 8)


def test_a_pupil_ends_on_first_tries_trick_by_trick_and_a_restart_forgives_nothing():
    pupil = pupil_of(Tab("./teach?view=share&set=7D-JC~7H-KC-KS-JC_chain&title=3B", **OPEN))
    pupil.answer("0").tap("Continue").answer("1")
    pupil.restart_server()
    assert "The king chain is on" in pupil.text()
    pupil.answer("3").tap("See your result")
    pupil.restart_server()
    assert pupil.text("task-banner").startswith("3B 1 / 2")
    assert pupil.text("task-rows") == "1. 7♦ J♣ First try 2. 7♥ K♣ K♠ J♣ Missed"
    assert pupil.storage == {}
    pupil.tap("Try again").answer("0").tap("Continue").answer("3").tap("See your result")
    assert "2 / 2 Right at the first try Attempt 2" in pupil.text()


@pytest.mark.parametrize("lesson_id", ["pack", "trumps", "deal", "origins", "family"])
def test_a_pupil_can_finish_a_lesson(lesson_id):
    lesson = next(each for each in LIBRARY.lessons if each.id == lesson_id)
    pupil = pupil_of(Tab(f"./teach?view=share&lesson={lesson_id}", **OPEN))
    for step in lesson.steps:
        done = ()
        while solutions := step.solutions(done):
            pupil.answer(solutions[0])
            done += solutions[:1]
        pupil.send(*pupil.actions("next-step")[0])
    assert pupil.text("task-score") == f"{lesson.exercises} / {lesson.exercises}"


def test_a_game_is_shared_as_its_moves():
    teacher = Tab("./teach?view=share&demo=62", **OPEN)
    assert "demo" not in shared_link(teacher)
    assert "North** leads" in pupil_of(teacher).tap("Start").text()


def test_an_uploaded_file_travels_in_the_link():
    teacher = Tab("./teach?view=own", **OPEN).upload("mine.yaml", (OWN % "Hyvä!").encode())
    pupil = pupil_of(teacher.go("./teach?view=share&theme=mine")).answer("1")
    assert "Ömat <b>" in pupil.text()
    assert "Hyvä!" in pupil.text()


def test_a_file_too_large_for_a_link_needs_a_content_folder():
    note = Random(1).randbytes(LONGEST_PACKED).hex()
    teacher = Tab("./teach?view=own", **OPEN).upload("mine.yaml", (OWN % note).encode())
    assert "--content" not in teacher.go("./teach?view=share&theme=mine").text()
    assert "pore --content FOLDER" in teacher.tap("Let phones in").text("fold", "dialog")
    assert shared_link(teacher) is None


def test_every_kind_of_step_comes_out_of_a_link_as_it_went_in():
    kinds = {step.kind: (lesson, step) for lesson in LIBRARY.lessons for step in lesson.steps}
    assert len(kinds) >= 10
    for lesson, step in kinds.values():
        short = lesson.model_copy(update={"steps": (step,)})
        (found,) = unpacked(packed(short, "fi")).steps
        assert (found.kind, found.choices(()), found.solutions(())) == (
            step.kind,
            step.choices(()),
            step.solutions(()),
        )
        assert found.question(words_in("fi")) == step.question(words_in("fi"))


@pytest.mark.parametrize(
    "raw", [b" " * 1_000_000 + b"{}", b"[" * 15_000, b'{"steps":[%s0]}' % (b"0," * 99), b"\xff"]
)
def test_packed_content_is_bounded(raw):
    with pytest.raises(LinkError):
        unpacked(urlsafe_b64encode(zlib.compress(raw, 9)).decode())


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["7H", "KC", "8S", *"-.!~_ä", "_chain", "eNr"])).map("".join))
def test_any_link_gives_tricks_or_our_own_error(text):
    with suppress(LinkError):
        assert all(puzzle.verdict.is_complete for puzzle in set_from_link(text))
    with pytest.raises(LinkError):
        unpacked(text)
