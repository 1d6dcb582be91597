"""Opening the app to a network, without listening on one."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from socket import AF_INET, AF_INET6
from types import SimpleNamespace

import pytest
from streamlit.testing.v1.util import patch_config_options

from pore.server import network, server, site, start_up
from tests.screens.pages.teach.test_pupils import shared_link
from tests.tab import Tab

CODE = "./teach?view=share&lesson=sevens"


@pytest.fixture
def interfaces(monkeypatch):
    """This machine's, by name. Asking the routing table instead is a failure."""
    found = {"lo": "127.0.0.1"}

    def listed():
        return {
            name: [SimpleNamespace(family=AF_INET6 if ":" in address else AF_INET, address=address)]
            for name, address in found.items()
        }

    monkeypatch.setattr(network.psutil, "net_if_addrs", listed)
    monkeypatch.setattr(server.net_util, "get_internal_ip", pytest.fail)
    return found


def teacher_at(host, monkeypatch):
    monkeypatch.setattr(
        site.config, "get_option", {"server.address": host, "server.port": 8501}.get
    )
    made = site._site.__wrapped__()
    return Tab(CODE, host=made.host, addresses=made.addresses)


@pytest.mark.parametrize(
    ("host", "found", "expected"),
    [
        ("0.0.0.0", {"wlan0": "10.42.0.1"}, "10.42.0.1"),  # its own hotspot, with no route out
        ("0.0.0.0", {"docker0": "172.17.0.1", "wlan0": "10.42.0.1"}, "10.42.0.1"),
        ("0.0.0.0", {"utun3": "10.8.0.6", "en0": "172.20.10.2"}, "172.20.10.2"),
        ("0.0.0.0", {"Ethernet 2": "192.168.56.1", "Wi-Fi": "10.1.2.3"}, "10.1.2.3"),
        ("0.0.0.0", {"Bluetooth": "169.254.3.4", "Local Area": "192.168.137.1"}, "192.168.137.1"),
        ("::", {"eth0": "fe80::1%eth0", "eth1": "192.168.1.20"}, "192.168.1.20"),
        ("192.168.1.7", {"eth0": "10.1.2.3", "wlan0": "192.168.1.7"}, "192.168.1.7"),
        ("127.0.0.1", {"wlan0": "192.168.1.7"}, None),
        ("localhost", {"wlan0": "192.168.1.7"}, None),
    ],
)
def test_the_address_that_a_classroom_gets(interfaces, monkeypatch, host, found, expected):
    interfaces.update(found)
    link = expected and f"http://{expected}:8501/teach?view=task&lesson=sevens&lang=en"
    assert shared_link(teacher_at(host, monkeypatch)) == link


def test_a_hotspot_that_is_joined_later_needs_no_restart(interfaces, monkeypatch):
    teacher = teacher_at("0.0.0.0", monkeypatch)
    assert "on one hotspot" in teacher.tap("Let phones in").text(part="dialog")
    assert "still no network" in teacher.tap("Look again").text(part="dialog")
    interfaces["wlan0"] = "172.20.10.2"
    assert shared_link(teacher.tap("Look again")).startswith("http://172.20.10.2:8501/")
    assert "Another address" not in teacher.text()


def test_another_address_holds_for_every_code_while_it_exists(interfaces, monkeypatch):
    interfaces.update(eth0="10.1.2.3", wlan0="10.42.0.1")
    teacher = teacher_at("0.0.0.0", monkeypatch).tap("Another address").tap("10.42.0.1")
    assert "//10.42.0.1:" in shared_link(teacher.go("./teach?view=share&open=table"))
    del interfaces["wlan0"]
    assert "//10.1.2.3:" in shared_link(teacher.go(CODE))


def test_starting_for_a_network_says_what_others_can_open(interfaces, monkeypatch, capsys):
    monkeypatch.setattr(server.cli, "main", lambda flags, **_: None)
    monkeypatch.setattr(server, "stay_offline", lambda: None)
    server.run_server(Path("app.py"), "0.0.0.0", 8501, open_browser=True)
    assert "on no network yet" in capsys.readouterr().out
    interfaces.update(wlan0="10.42.0.1", eth0="10.1.2.3")
    server.run_server(Path("app.py"), "0.0.0.0", 8501, open_browser=True)
    assert "http://10.1.2.3:8501 or http://10.42.0.1:8501" in capsys.readouterr().out


def test_the_command_to_restart_with_keeps_the_port_and_the_content(monkeypatch):
    options = {"server.address": "127.0.0.1", "server.port": 9000}
    monkeypatch.setattr(site.config, "get_option", options.get)
    monkeypatch.setattr(site, "served_library", lambda: None)
    monkeypatch.setenv("PORE_COMMAND", "py go")
    monkeypatch.setenv("PORE_CONTENT", "my lessons")
    assert site._site.__wrapped__().command == 'py go --port 9000 --content "my lessons"'


@pytest.mark.parametrize(
    ("host", "headless", "opened"),
    [
        ("0.0.0.0", False, ["http://127.0.0.1:9000/school"]),
        ("localhost", False, ["http://localhost:9000/school"]),
        ("127.0.0.1", True, []),
    ],
)
def test_starting_opens_a_browser_unless_told_not_to(monkeypatch, host, headless, opened):
    launched = []
    monkeypatch.setattr(start_up.click, "launch", launched.append)
    monkeypatch.setattr(start_up, "Thread", lambda target, daemon: SimpleNamespace(start=target))
    for name in ("stay_offline", "_load_first_page", "_tidy_rooms"):
        monkeypatch.setattr(start_up, name, lambda: None)

    async def start():
        async with start_up.lifespan(None):
            assert launched == opened

    options = {"address": host, "port": 9000, "baseUrlPath": "school", "headless": headless}
    options = {f"server.{name}": value for name, value in options.items()}
    # Playwright may hold this thread's event loop.
    with patch_config_options(options), ThreadPoolExecutor() as pool:
        pool.submit(lambda: asyncio.run(start())).result()
