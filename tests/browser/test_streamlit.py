"""Each place where we rely on Streamlit's insides. A failure here means that they have changed.

test_connection.py covers the dialog of a long outage.
"""

import subprocess
import sys
import tomllib

import click
import pytest
from playwright.sync_api import expect
from streamlit import config, net_util
from streamlit.web.server.server_util import is_url_from_allowed_origins

from pore.server import routes
from pore.server.server import stay_offline
from tests.browser.harness import ROOT, Server

REPORTS_COLLECTIONS = """
import gc, streamlit as st
gc.collect = lambda *_: setattr(gc, "was_asked", True)
st.text(f"Again: {st.button('Again')}. Collected: {hasattr(gc, 'was_asked')}")
"""
COUNT_MESSAGES = """
window.sent = 0;
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (message) { window.sent++; send.call(this, message); };
"""


def options_in(table, prefix=""):
    for name, value in table.items():
        if isinstance(value, dict):
            yield from options_in(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


OURS = dict(options_in(tomllib.loads((ROOT / ".streamlit/config.toml").read_text("utf-8"))))


def test_streamlit_knows_each_of_our_settings():
    assert set(OURS) - set(config.get_config_options()) == set()


@pytest.mark.parametrize(("flags", "collects"), [([], False), (["--runner.postScriptGC=1"], True)])
def test_our_setting_spares_each_click_a_garbage_collection(new_learner, tmp_path, flags, collects):
    (script := tmp_path / "script.py").write_text(REPORTS_COLLECTIONS)
    command = [sys.executable, "-m", "streamlit", "run", str(script), "--server.headless=true"]
    with Server([*command, *flags, "--server.port"]) as server:
        learner = new_learner(url=server.url)
        learner.page.goto(server.url)
        learner.page.wait_for_selector('[data-test-script-state="notRunning"]:has-text("Again")')
        learner.page.get_by_role("button", name="Again").click()
        expect(learner.page.get_by_text(f"Again: True. Collected: {collects}")).to_be_visible()


def test_after_the_warm_up_a_collection_has_little_to_look_through():
    script = (
        "import gc, streamlit; from pore.server.warm_up import warm_up;"
        "before = len(gc.get_objects()); warm_up(); print(before, len(gc.get_objects()))"
    )
    before, after = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).split()
    assert int(after) < int(before) / 100


def test_a_foreign_origin_makes_streamlit_ask_no_outside_service(monkeypatch):
    asked = []
    monkeypatch.setattr(net_util, "_make_blocking_http_get", lambda url, **_: asked.append(url))
    monkeypatch.setattr(net_util, "get_internal_ip", lambda: "127.0.0.1")
    monkeypatch.setattr(net_util, "get_external_ip", net_util.get_external_ip)  # to be put back
    is_url_from_allowed_origins("http://elsewhere.invalid")
    assert asked, "Streamlit no longer asks, so stay_offline can go"
    asked.clear()
    stay_offline()
    assert not is_url_from_allowed_origins("http://elsewhere.invalid")
    assert asked == []


def test_without_streamlits_scripts_the_server_does_not_start(monkeypatch, tmp_path):
    (tmp_path / "index.html").write_text("<html></html>")
    monkeypatch.setattr(routes, "_STREAMLIT", tmp_path)
    routes._streamlits_scripts.cache_clear()
    with pytest.raises(click.ClickException, match=r"cannot find Streamlit .* scripts"):
        routes.routes()


def test_a_rerun_leaves_the_page_and_its_title(learner):
    lines = []
    learner.page.route_web_socket(
        "**/_stcore/stream", lambda line: lines.append(line) or line.connect_to_server()
    )
    learner.open("/rules")
    with learner.page.expect_request("**/_stcore/health"):
        lines[0].close()
    learner.page.wait_for_selector('[data-test-connection-state="CONNECTED"]')
    learner.page.wait_for_timeout(500)
    assert (learner.page.title(), learner.text("h1")) == ("Rules · Pore", "The rules of Pore")


@pytest.fixture
def counting(learner):
    learner.page.add_init_script(COUNT_MESSAGES)
    return learner.open("/")


def test_back_sends_our_message_and_no_rerun(counting):
    counting.tap("Rules")
    counting.page.evaluate("window.sent = 0")
    counting.page.go_back()
    expect(counting.find("h1")).to_contain_text("a six beats a king")
    assert counting.page.evaluate("window.sent") == 1


def test_the_pointer_changes_no_style_of_a_page_that_it_enters(learner):
    colour = "(node) => getComputedStyle(node).scrollbarColor"
    title = learner.open("/rules").find("h1")
    before = title.evaluate(colour)
    title.hover()
    assert title.evaluate(colour) == before
