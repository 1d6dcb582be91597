"""A real server with few files to spare: whom it refuses, and what it tells them."""

import json
import os
import socket
from contextlib import ExitStack
from http.client import HTTPConnection
from importlib import import_module

import pytest
from click.testing import CliRunner
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from pore.cli import main
from pore.web.files import folder
from tests.browser.harness import PORE, Server
from tests.tab import blocks_in

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows has no ulimit")

serve = import_module("pore.cli.serve")  # In its package, a function has taken this name.

MOST_TABS = 16  # what 128 files allow
TAPS = f"/socket/taps?files={folder()}&shown_language=fi"


@pytest.fixture(scope="module")
def server():
    limits = 'ulimit -Sn 32 && ulimit -Hn 128 && exec "$@"'
    with Server(["sh", "-c", limits, "sh", *PORE]) as running:
        yield running


def open_socket(server, path=TAPS, host="127.0.0.1", **options):
    """The name is only a header: the connection always goes to our own server."""
    line = socket.create_connection(("127.0.0.1", server.port))
    options = {"origin": f"http://{host}", "max_size": None, **options}
    return connect(f"ws://{host}{path}", sock=line, **options)


def first_page(server, **headers):
    connection = HTTPConnection("127.0.0.1", server.port)
    connection.request("GET", "/?lang=fi", headers=headers)
    with connection.getresponse() as response:
        answer = response.status, response.read().decode()
    connection.close()
    return answer


def hear(line):
    return json.loads(line.recv(20))


def say(line, last, **fields):
    message = {"session": last["session"], "number": last["number"], "seen": last["number"]}
    line.send(json.dumps({**message, "address": "./rules", "changes": {}, **fields}))
    return hear(line)


@pytest.mark.parametrize("path", [TAPS, "/_stcore/stream"])
def test_a_foreign_host_or_origin_gets_no_socket_but_a_proxy_does(server, path):
    for options in ({"host": "other.example"}, {"origin": "http://other.example"}):
        with pytest.raises(InvalidStatus, match="403"):
            open_socket(server, path, **options)
    proxied = {"X-Forwarded-For": "192.0.2.1", "X-Forwarded-Proto": "http"}
    with open_socket(server, path, "pore.example", additional_headers=proxied) as line:
        assert line.response.status_code == 101


def test_the_page_at_a_foreign_name_says_why_it_does_not_open(server):
    status, text = first_page(server, Host="other.example")
    assert (status, "ei voi avata osoitteessa other.example" in text) == (403, True)


def test_a_message_past_the_limit_is_not_read(server):
    with open_socket(server) as line, pytest.raises(ConnectionClosed):
        say(line, hear(line), changes={"a": "x" * 26_000_000})
    with open_socket(server, f"{TAPS}&was_too_large=1") as line:
        assert "kerralla yli 24 Mt" in hear(line)["refusal"]


def test_a_mirror_holds_all_that_a_browser_can_and_no_more(server):
    with open_socket(server) as line:
        reply = say(line, hear(line), changes={f"a/{n}": "x" * 200 for n in range(50_000)})
        assert reply["screen"]["title"] == "Rules · Pore"
        refused = say(line, reply, changes={"b": "x" * 10_000_000})
    assert ("yli 24 Mt Poreen tietoja" in refused["refusal"], refused["is_final"]) == (True, True)
    with open_socket(server, subprotocols=[reply["session"]]) as line:
        assert hear(line)["session"] != reply["session"]


def test_a_rooms_nudges_come_down_the_same_socket(server):
    def enter(line, reply, address, label):
        reply = say(line, reply, address=address)
        blocks = blocks_in(reply["screen"]["body"])
        button = next(each for each in blocks if label in (each.get("label"), each.get("submit")))
        return say(line, reply, address=address, action=button["action"])

    with open_socket(server) as host, open_socket(server) as friend:
        reply = enter(host, hear(host), "./table", "Invite friends")
        link = reply["screen"]["goto"]["href"]
        body = say(host, reply, address=link)["screen"]["body"]
        watch = next(block for block in blocks_in(body) if block["kind"] == "Watch")
        host.send(f"watch {watch['channel']} shared")
        assert hear(host) == {"nudge": watch["channel"], "length": watch["length"]}
        enter(friend, hear(friend), link, "Join")
        assert hear(host)["length"] > watch["length"]


def test_the_file_limit_is_raised_and_a_tab_too_many_is_told(server):
    with ExitStack() as tabs:
        for _ in range(MOST_TABS):
            tabs.enter_context(open_socket(server, "/_stcore/stream"))
            assert "session" in hear(tabs.enter_context(open_socket(server)))
        with open_socket(server) as line:
            refused = hear(line)
        assert f"{MOST_TABS} välilehteä" in refused["refusal"]
        status, text = first_page(server)
        assert (status, refused["refusal"] in text, refused["is_final"]) == (503, True, False)
    with open_socket(server) as line:
        assert "session" in hear(line)


@pytest.fixture
def launched(server, monkeypatch):
    opened = []
    monkeypatch.setattr(serve, "USUAL_PORTS", [server.port])
    monkeypatch.setattr(serve.click, "launch", opened.append)
    monkeypatch.setenv("PORE_ROOMS", "")
    return opened


def test_a_second_pore_opens_the_running_copy(server, launched):
    result = CliRunner().invoke(main, [])
    assert (result.exit_code, launched) == (0, [server.url])
    assert f"already running at {server.url}" in result.stdout


def test_a_second_pore_with_options_says_that_the_first_must_stop(launched):
    result = CliRunner().invoke(main, ["--rooms", "off"])
    assert (result.exit_code, launched, "Stop it with Ctrl+C" in result.stderr) == (1, [], True)


def test_taking_another_port_is_said(monkeypatch, capsys):
    started = []
    monkeypatch.setattr("pore.server.server.run_server", lambda *args, **_: started.append(args[2]))
    monkeypatch.setattr("pore.cli.ports._ANSWER_SECONDS", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as other:
        ports = [other.getsockname()[1], Server().port]
        monkeypatch.setattr(serve, "USUAL_PORTS", ports)
        serve.serve("127.0.0.1", None, None, open_browser=False)
    assert started == ports[1:]
    assert f"Another program has port {ports[0]}" in capsys.readouterr().out
