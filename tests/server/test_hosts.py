"""Whom the server answers. The headers are judged here, and sent in test_running.py."""

import pytest
from starlette.requests import HTTPConnection
from streamlit.testing.v1.util import patch_config_options

from pore.server import hosts

OPEN = {"server.address": "0.0.0.0"}


@pytest.fixture(autouse=True)
def machine(monkeypatch):
    monkeypatch.setattr(hosts.socket, "gethostname", lambda: "Opettaja")
    monkeypatch.setattr(hosts, "_full_name", lambda: "opettaja.school.example")


def is_let_in(host, options, origin=None, **more):
    headers = {"host": host, "origin": origin or f"http://{host}", **more}
    pairs = [(name.replace("_", "-").encode(), text.encode()) for name, text in headers.items()]
    request = HTTPConnection({"type": "websocket", "scheme": "ws", "headers": pairs})
    with patch_config_options({"server.address": "127.0.0.1", **options}):
        return hosts.is_our_host(request) and hosts.is_our_origin(request)


@pytest.mark.parametrize(
    ("host", "options"),
    [
        *((host, {}) for host in ("127.0.0.1:8501", "localhost:8501", "[::1]:8501", "opettaja")),
        *((host, OPEN) for host in ("192.168.1.7:8501", "OPETTAJA:8501", "Ainos-Mac.local.:8501")),
        *((host, OPEN) for host in ("opettaja.school.example:8501", "opettaja.lan", "room-12")),
        ("pore.streamlit.app", {}),
        ("pore.school.example", {"server.allowedHosts": ["*.school.example"]}),
    ],
)
def test_the_names_of_the_recipes_are_let_in(host, options):
    assert is_let_in(host, options)


@pytest.mark.parametrize("options", [{}, OPEN, {"server.enableCORS": False}])
@pytest.mark.parametrize(
    "host",
    ["other.example:8501", "127.0.0.1.other.example", "opettaja.other.example", "a.milan", "", "["],
)
def test_a_foreign_name_is_refused_though_its_origin_matches(host, options):
    assert not is_let_in(host, options)


def test_a_proxy_vouches_for_its_name_unless_the_names_are_listed():
    assert is_let_in("pore.example", {}, x_forwarded_for="192.0.2.1")
    listed = {"server.allowedHosts": ["school.example"]}
    assert not is_let_in("pore.example", listed, x_forwarded_for="192.0.2.1")


def test_another_origin_needs_streamlits_option():
    origin = "https://school.example"
    assert not is_let_in("127.0.0.1", {}, origin)
    assert is_let_in("127.0.0.1", {"server.corsAllowedOrigins": [origin]}, origin)
    assert is_let_in("127.0.0.1", {"server.enableCORS": False}, origin)
