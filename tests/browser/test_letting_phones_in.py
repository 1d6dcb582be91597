"""The network's address is 127.0.0.2 here, so nothing listens beyond loopback."""

import json
import socket
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from pore.web.files import folder
from tests.browser.harness import LAPTOP, NETWORK, RUN_ON_LOOPBACK, Learner, Server
from tests.tab import blocks_in

pytestmark = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has no 127.0.0.2")

STARTS = {
    "pore": ("pore", "--no-browser", "--port"),
    "streamlit": ("streamlit", "run", "app.py", "--server.headless=true", "--server.port"),
}


def started(how):
    return Server([*RUN_ON_LOOPBACK, *STARTS[how]])


@pytest.fixture(scope="module")
def running():
    with started("streamlit") as server:
        yield server


def is_open(server):
    with socket.socket() as probe:
        return probe.connect_ex((NETWORK, server.port)) == 0


def line_to(server, address="127.0.0.1", **headers):
    home = f"{address}:{server.port}"
    options = {"origin": f"http://{home}", "additional_headers": headers, "proxy": None}
    return connect(f"ws://{home}/socket/taps?files={folder()}", max_size=None, **options)


def switch(line, is_on, knock_from=None):
    """Gives the notice that follows."""
    first = json.loads(line.recv(20))
    message = {"session": first["session"], "number": 1, "seen": 1, "address": "./", "changes": {}}
    line.send(json.dumps(message | {"action": ["switch-phones", is_on]}))
    if "knock" in (heard := json.loads(line.recv(20))):
        door = urlsplit(heard["knock"])
        knock = HTTPConnection(door.netloc)
        knock.request("POST", door.path, headers={"Origin": knock_from})
        knock.getresponse().close()
        heard = json.loads(line.recv(20))
    return " ".join(each.get("text", "") for each in blocks_in(heard["screen"]["notice"]))


def test_one_tap_gives_a_link_that_a_phone_opens_and_another_shuts_it(browser):
    with started("pore") as server, browser.new_context(viewport=LAPTOP) as context:
        teacher = Learner(context, server.url).open("/teach?view=share&theme=sevens")
        assert not is_open(server)
        teacher.tap("Let phones in")
        link = teacher.text(".p-share-address")
        assert link.startswith(f"http://{NETWORK}:{server.port}/teach?")
        assert Learner(context, "").open(link).cards(".p-felt")
        teacher.tap("Shut phones out")
        assert not is_open(server)
        teacher.tap("Let phones in")
        assert is_open(server)
        assert teacher.errors == []


def test_after_a_restart_the_slide_says_that_phones_are_out_and_one_tap_brings_them_back(browser):
    with (
        started("pore") as server,
        browser.new_context(viewport=LAPTOP, permissions=["clipboard-read"]) as laptop,
        browser.new_context() as pocket,
    ):
        teacher = Learner(laptop, server.url).open("/teach?view=present&trick=7D-JC")
        for label in ("Live class", "Let phones in", "Copy link"):
            teacher.tap(label)
        expect(teacher.find(".p-share input")).to_have_css("clip-path", "inset(50%)")
        phone = Learner(pocket, "").open(teacher.page.evaluate("navigator.clipboard.readText()"))
        phone.find(".p-entry input").fill("Aino")
        phone.tap("Join")
        teacher.tap("Continue")
        expect(phone.find('.p-felt [data-card="7D"]')).to_be_visible()
        server.stop()
        server.start()
        expect(teacher.find(".p-cut-off")).to_be_in_viewport(ratio=1)
        assert not is_open(server)
        teacher.tap("Let phones in")
        expect(teacher.find(".p-cut-off")).to_have_count(0)
        teacher.tap("Next")
        expect(phone.find('.p-felt [data-card="JC"]')).to_be_visible()


def test_a_proxy_cannot_let_phones_in_even_if_it_adds_no_header(running):
    with line_to(running, **{"X-Forwarded-For": "127.0.0.1"}) as line:
        assert "only in a browser on the computer" in switch(line, True, running.url)
    with line_to(running) as line:
        assert "only in a browser on the computer" in switch(line, True, "http://other.example")
    assert not is_open(running)


def test_a_phone_meets_the_host_guard_cannot_switch_and_is_cut_off(running):
    with line_to(running) as line:
        assert switch(line, True, running.url) == ""
    page = HTTPConnection(NETWORK, running.port)
    page.request("GET", "/", headers={"Host": "other.example"})
    assert page.getresponse().status == 403
    page.close()
    with line_to(running, NETWORK) as phone, line_to(running) as line:
        assert "only in a browser on the computer" in switch(phone, False)
        assert is_open(running)
        assert switch(line, False, running.url) == ""
        with pytest.raises(ConnectionClosed):
            phone.recv(5)
    assert not is_open(running)
