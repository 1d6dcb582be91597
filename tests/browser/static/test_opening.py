"""The static edition's first visit: what shows while Python loads, and what a bad line costs."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from pore.language.words import words_in
from tests.browser.file_server import FileServer
from tests.browser.metered_line import MeteredLine

LAST_OF_THE_RUNTIME = "runtime-9"


def test_the_rules_and_the_family_can_be_read_under_a_true_progress_bar(learner, hold_back):
    release = hold_back(LAST_OF_THE_RUNTIME)
    page = learner.page
    page.goto(f"{learner.url}/rules")
    expect(page.locator("h1")).to_have_text("The rules of Pore")
    page.wait_for_function("document.querySelector('progress').value > 0.9")
    assert page.locator("progress").evaluate("bar => bar.value") < 1
    page.get_by_role("link", name="Family").click()
    page.locator('a[href="./family?game=alkort"]').last.click()
    expect(page.locator("h1")).to_have_text("Alkort")
    drawn = page.locator(".p-main").first.inner_text()
    page.mouse.wheel(0, 500)
    page.wait_for_function("scrollY === 500")
    release()
    learner.wait()
    assert (learner.text(".p-main"), page.evaluate("scrollY")) == (drawn.replace("\ufe0e", ""), 500)
    assert page.locator("progress").count() == 0


def test_a_link_tapped_while_python_loads_is_kept_in_finnish(new_learner, hold_back):
    release, learner = hold_back(LAST_OF_THE_RUNTIME), new_learner(locale="fi-FI")
    learner.page.goto(f"{learner.url}/")
    expect(learner.find("h1")).to_contain_text(words_in("fi")("home.title"))
    button = learner.find(".p-primary")
    assert button.bounding_box()["y"] + 44 < learner.find(".p-loading").bounding_box()["y"]
    button.click()
    expect(learner.find(".p-loading")).to_contain_text("Pore latautuu")
    release()
    learner.wait()
    assert learner.find(".p-stage").count() == 1


def test_a_search_made_while_python_loads_is_kept(learner, hold_back):
    release = hold_back(LAST_OF_THE_RUNTIME)
    learner.page.goto(f"{learner.url}/rules")
    learner.find(".p-entry input").fill("forest")
    learner.page.keyboard.press("Enter")
    expect(learner.find(".p-loading")).to_contain_text("No need to tap again")
    release()
    expect(learner.find("h1")).to_contain_text("Rules found")
    assert learner.page.url.endswith("/rules?q=forest")


def test_without_scripts_every_chapter_is_there_to_read(new_learner):
    learner = new_learner(java_script_enabled=False)
    for path, words in (("/rules", "went into the forest"), ("/family", "Stýrivolt")):
        learner.page.goto(learner.url + path)
        assert words.split()[-1] in learner.text(".p-prose")


def test_a_failed_download_says_so_and_goes_on_after_a_reload(learner, site):
    site.interfere = lambda path: 503 if "runtime-5" in path else None
    learner.page.goto(f"{learner.url}/table")
    expect(learner.find(".p-loading")).to_contain_text("Waiting for the network")
    learner.page.reload()
    expect(learner.find(".p-loading")).to_contain_text("Waiting for the network")
    site.interfere = lambda path: None
    learner.wait()
    parts = Counter(path for path in site.sent if "runtime-" in path)
    assert set(parts.values()) == {1}


def test_a_damaged_part_is_never_used(learner, site, tmp_path):
    (tmp_path / "portal.bin").write_bytes(b"Log in to the hotel's network")
    find = site.find
    site.find = lambda path: tmp_path / "portal.bin" if "pore-1" in path else find(path)
    learner.page.goto(f"{learner.url}/rules")
    expect(learner.find(".p-loading")).to_contain_text("Waiting for the network")
    site.find = find
    learner.wait()


def test_a_tap_that_needs_a_later_bundle_waits_for_it_and_counts_once(learner, hold_back):
    release = hold_back("numpy-")
    learner.open("/table")
    for name in ("Master", "Four"):
        learner.tap(name)
    learner.page.get_by_role("button", name="Deal the cards").click()
    learner.page.wait_for_timeout(500)
    release()
    learner.wait()
    learner.move()
    assert learner.find(".p-notice").count() == 0
    assert len(learner.cards(".p-hand")) < 3


def test_a_browser_without_webassembly_is_told_why(learner):
    learner.page.add_init_script("delete globalThis.WebAssembly")
    learner.page.goto(f"{learner.url}/learn")
    expect(learner.page.get_by_role("alert").last).to_contain_text("WebAssembly is switched off")


@pytest.mark.parametrize("path", ["", "/a/b"])
def test_a_server_that_knows_nothing_of_html_files_opens_every_address(new_learner, built, path):
    with FileServer(built, path, is_bare=True) as bare:
        learner = new_learner(url=bare.url, service_workers="block")
        learner.open("/rules?chapter=sevens#seven-led")
        assert learner.page.url == f"{bare.url}/rules?chapter=sevens#seven-led"
        assert learner.find("#seven-led[data-anchored]").count() == 1
        assert learner.open("/index.html").page.url == f"{bare.url}/"


def test_a_mistyped_address_opens_as_it_does_on_the_server(learner):
    assert learner.open("/Rules.").text("h1") == "The rules of Pore"
    assert "no page at this address" in learner.open("/nowhere").text(".p-notice")


def test_the_first_tap_needs_under_10_mb_and_all_of_it_under_16(new_learner, site, hold_back):
    site.compresses, release = True, hold_back("numpy-")
    with MeteredLine(site) as line:
        learner = new_learner(url=line.url + site.path).open("/")
        assert 7e6 < line.bytes.total() < 10e6
        release()
        expect(learner.page.get_by_text("Works without a network")).to_be_visible()
        assert 12e6 < line.bytes.total() < 16e6
